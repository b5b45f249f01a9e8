// The machine at the bottom, which plays the mall's muzak too slowly until its tape is taken.
#ifndef MALL_SOUND_NIGHT_TAPE_H
#define MALL_SOUND_NIGHT_TAPE_H

#include "rules/model/state.h"
#include "sound/hearing.h"

typedef struct tape {
    int32_t part;    // that is the tape, or ASC_NONE
    float reel;      // its share of full speed
    float closeness; // from 0 in the mall to 1 beside it
} tape;

tape tape_start(const run *played);
void tape_tick(tape *machine, const hearing *heard, const run *played);

// Gives the muzak's bus the dullness and echo of the distance.
void tape_shape(const tape *machine, asc_bus *shape);

#endif
