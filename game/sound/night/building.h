// What the empty building does by itself: its air, its water, and noises from far off.
#ifndef MALL_SOUND_NIGHT_BUILDING_H
#define MALL_SOUND_NIGHT_BUILDING_H

#include "rules/model/state.h"
#include "sound/hearing.h"

// Starts as all zeroes.
typedef struct building {
    held_sound wind, rumble, lapping;
} building;

// `random` is the sound's own stream, never the run's.
void building_tick(building *around, const hearing *heard, const night *dark, uint64_t *random);

#endif
