// How much sound to keep queued: as little as will last from one feed to the next.
#ifndef ASC_PLATFORM_SOUND_PACING_H
#define ASC_PLATFORM_SOUND_PACING_H

#include "platform/sound/device.h"

// Starts as all zeroes.
typedef struct pacing {
    int32_t queued; // chunks, after the last feed
    float appetite; // the most chunks played between two feeds of late
    int32_t underruns;
} pacing;

// How many chunks to add now, `seconds` after the last feed.
int32_t asc_pace(pacing *pace, device_state device, double seconds);

#endif
