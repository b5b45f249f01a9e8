// The sounds that go on: machines, things in flight, and the mall's ambiences.
#ifndef MALL_SOUND_LOOPS_H
#define MALL_SOUND_LOOPS_H

#include "rules/run.h"
#include "sound/hearing.h"

enum { MOST_LOOPS = 10 };

typedef struct loop {
    const asc_sound *sound;
    int32_t owner; // an actor, or for an ambience a part
    asc_vec3 position;
    float girth, claim;
    bus on;
    held_sound held;
    float muffle;
} loop;

// Starts as all zeroes.
typedef struct loops {
    loop playing[MOST_LOOPS]; // the strongest claim first
    int32_t count;
} loops;

// Keeps the loops that matter most playing, each at its owner's place.
void loops_follow(loops *all, const hearing *heard, const run *played);

#endif
