// The radio in the player's hand: a voice that keeps step with the subtitles, over static.
#ifndef MALL_SOUND_NIGHT_RECEIVER_H
#define MALL_SOUND_NIGHT_RECEIVER_H

#include "rules/model/state.h"
#include "sound/hearing.h"

// Starts as all zeroes.
typedef struct receiver {
    const char *text, *unsaid; // the last line, and the rest of it
    int32_t syllables;         // since its last sentence began
    int32_t open_ticks;        // until the squelch closes
    float trouble;             // with the reception, from 0 to 1
    held_sound hiss;
} receiver;

void receiver_tick(receiver *set, const hearing *heard, const run *played);

// Gives the voice's bus its filters and distortion.
void receiver_shape(const receiver *set, asc_bus *shape);

#endif
