// The inside of a hand.
#ifndef ASC_RENDER_HAND_H
#define ASC_RENDER_HAND_H

#include "base/memory.h"

#include <ascast/hand.h>

typedef struct sequence {
    int32_t length;
    int8_t frames[ASC_WEAPON_MAX_STEPS]; // ASC_NONE for nothing
} sequence;

typedef struct weapon_part {
    asc_art *art;
    sequence idle, firing;
} weapon_part;

typedef struct kept_weapon {
    asc_weapon given; // without its art and sequences
    weapon_part parts[ASC_WEAPON_MAX_PARTS];
    int32_t part_count;
    int32_t height; // rows from its top to the bottom of the screen
} kept_weapon;

// What is drawn between steps. Offsets are in columns and rows.
typedef struct pose {
    asc_vec2 recoil, sway, bob;
    float lowered; // from 0 to 1
} pose;

struct asc_hand {
    asc_allocator allocator;
    ASC_ARRAY(kept_weapon) weapons;
    asc_id held, wanted;
    pose now, before;
    asc_vec2 recoil_speed, sway_speed;
    double idle_seconds, shot_seconds; // since it was raised, and since it fired

    bool has_followed; // whether the next four are a player's, from the last step
    asc_vec2 facing;
    float pitch, stride;
    bool is_left_foot;
    float pace; // from 0, standing, to 1, walking
};

#endif
