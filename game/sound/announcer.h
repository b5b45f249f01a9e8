// MALLWATCH on the loudspeakers: a chime, and then a chirpy babble in the rhythm of its words.
#ifndef MALL_SOUND_ANNOUNCER_H
#define MALL_SOUND_ANNOUNCER_H

#include "sound/hearing.h"

// Starts as all zeroes.
typedef struct announcer {
    const char *unsaid; // or NULL
    int32_t wait_ticks;
} announcer;

// Starts on a text, which must last while it is said.
void announcer_say(announcer *speaker, const hearing *heard, const char *text);

void announcer_tick(announcer *speaker, const hearing *heard);

#endif
