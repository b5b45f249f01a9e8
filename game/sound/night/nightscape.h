// What After Hours adds to the soundscape, and how it sets the buses.
#ifndef MALL_SOUND_NIGHT_NIGHTSCAPE_H
#define MALL_SOUND_NIGHT_NIGHTSCAPE_H

#include "sound/desk.h"
#include "sound/effects.h"
#include "sound/music.h"
#include "sound/night/building.h"
#include "sound/night/dread.h"
#include "sound/night/receiver.h"
#include "sound/night/tape.h"

typedef struct nightscape {
    receiver radio;
    tape machine;
    dread felt;
    building around;
    held_sound buzz;
    uint64_t random;
    uint32_t layers; // the MUSIC_ bits that are called for
    float shelter;   // from 0 to 1, as the sanctuary closes over the ears
    bool is_hushed, is_over;
} nightscape;

extern const bus_row night_desk[BUS_COUNT];

// The mode's own sounds for events, which come before those that all modes have.
extern const effect_table night_effects;

// Starts afresh, with every layer of the music at its first bar.
void nightscape_begin(nightscape *scape, const hearing *heard, const music *band,
                      const run *played);

void nightscape_tick(nightscape *scape, const hearing *heard, const music *band, const run *played);

// Changes a bus that has been set from `night_desk`.
void nightscape_shape(const nightscape *scape, bus which, sound_scene scene, asc_bus *shape);

#endif
