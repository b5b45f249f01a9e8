// What every part of the game shares: the stage, its art, and the tally.
#ifndef CAT_WORLD_H
#define CAT_WORLD_H

#include "clips.h"

// In cells. A window has SCREEN_ROWS rows, and as many columns as its shape gives.
enum { SCREEN_ROWS = 45, WORLD_ROWS = 52 };

enum { STRIP_COUNT = 8 };

// In rows a second, each second.
enum { GRAVITY = 150 };

// The bits of asc_entity::groups.
enum { GROUND = 1, TARGETS = 2, PESTS = 4 };

// The values of asc_entity::tag.
enum { NOTHING, FOOD, BALLOON, CLOCKWORK, BIRD, SUPPER, TAG_COUNT, BUILDING, SHUTTLE };

typedef struct world {
    asc_stage *stage;
    asc_mixer *mixer;
    clips clips;
    asc_id front_layer;              // At the depth of the street, and over it.
    asc_entity *strips[STRIP_COUNT]; // Of scenery.
    uint64_t random;
    int32_t placed[TAG_COUNT], stabbed[TAG_COUNT];
    int32_t street_columns;
    asc_vec2 start, supper;
    asc_error error; // Any call may fill it, and the tick then fails.
} world;

#endif
