// The sounds of a run's events.
#ifndef MALL_SOUND_EFFECTS_H
#define MALL_SOUND_EFFECTS_H

#include "rules/run.h"
#include "sound/hearing.h"

// Plays those of the last tick.
void effects_play(const hearing *heard, const run *played);

#endif
