// How the cat looks. It is one entity with a sprite for each part, so any face goes with any pose.
#ifndef CAT_LOOKS_H
#define CAT_LOOKS_H

#include "world.h"

// From back to front.
enum {
    TAIL_PART,
    BODY_PART,
    HEAD_PART,
    EYES_PART,
    LIDS_PART,
    SHADES_PART,
    FORK_PART,
    MEAL_PART,
    PART_COUNT
};

typedef struct looks {
    asc_id parts[PART_COUNT];
    clip pose;
    asc_vec2 gaze; // Each way is -1, 0 or 1, on the screen.
    bool wears_shades;
} looks;

void dress(looks *look, world *town, asc_id cat);

// Once a tick: suits each part to what the cat is doing. `face` is BLINK, DELIGHT or DISMAY.
void pose(looks *look, world *town, const asc_entity *cat, clip face);

// Turns the eyes and head to a point of the stage or, for NULL, ahead.
void watch(looks *look, world *town, const asc_entity *cat, const asc_vec2 *point);

#endif
