// The cat: running, jumping, stabbing, eating and falling off things.
#ifndef CAT_CAT_H
#define CAT_CAT_H

#include "looks.h"

// What the player asks for in a tick.
typedef struct wishes {
    float run; // From -1, left, to 1.
    bool jumps, holds_jump, stabs, swaps_shades;
} wishes;

typedef struct hero {
    world *town;
    asc_entity *body, *tines;
    looks look;
    asc_id lift; // The impulse that a held jump goes on giving.
    asc_id meal; // The timer for eating what is on the fork.
    asc_vec2 safe_place;
    int32_t coyote_ticks, jump_ticks, stab_ticks, hurt_ticks, happy_ticks; // Each counts down.
    int32_t tumbles;
    bool was_airborne;
} hero;

// False on failure.
bool add_cat(hero *cat, world *town);

// Before the stage's step.
void steer_cat(hero *cat, wishes wish);

// After it: deals with what the cat and its fork have met.
void settle_cat(hero *cat);

#endif
