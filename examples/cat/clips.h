// Every piece of art in the .level files, each with its animation.
#ifndef CAT_CLIPS_H
#define CAT_CLIPS_H

#include <ascast/ascast.h>

// clang-format off
typedef enum clip {
    HEAD, EYES, BLINK, DELIGHT, DISMAY, SHADES, IDLE, RUN, RISE, FALL, TAIL, STREAMING_TAIL, FORK,
    STAB,
    FISH, SAUSAGE, DOUGHNUT, CHEESE, PIZZA, GOLD_BALLOON, GREEN_BALLOON, BLUE_BALLOON, MOUSE, PIGEON,
    DINNER, TABLE, STEAM, SPARK, DUST, HEART, NOM, POP, CLANK, COO, OW, TUMBLE,
    SKY, STARS, SUN, CLOUDS, FAR_CITY, NEAR_CITY, TREES, LEAVES, RED_WALL, BLUE_WALL, GREEN_WALL,
    ROOF, BRICKS, PLANK, GIRDER, AERIAL, TANK, WASHING, POT, JUMP_SIGN, BALLOON_SIGN, DINNER_SIGN,
    TITLE, FIN, STREET,
    CLIP_COUNT,
} clip;
// clang-format on

typedef struct clips {
    const asc_art *art[CLIP_COUNT];
    asc_id animation[CLIP_COUNT];
} clips;

// Finds the art in a level, and adds the animations to a stage.
asc_status load_clips(clips *loaded, const asc_map *level, asc_stage *stage, asc_error *error);

#endif
