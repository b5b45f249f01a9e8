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

typedef struct weapon_size {
    asc_weapon given; // without its art and sequences
    weapon_part parts[ASC_WEAPON_MAX_PARTS];
    int32_t part_count;
    int32_t height; // rows from its top to the bottom of the screen
    int32_t right;  // columns from the middle of the screen to its right side, at rest
} weapon_size;

typedef struct kept_weapon {
    weapon_size sizes[ASC_WEAPON_MAX_SIZES];
    int32_t size_count;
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

// The cell that stands for the art in a box, given in the frame's cells; glyph 0 if it is mostly
// empty. The box may reach outside the frame.
asc_cell asc_reduce_art(const asc_cells *frame, asc_rect box);

#endif
