// Looking about with a pointer that cannot be captured. Places are shares of the screen, from 0, 0
// at the top left to 1, 1; results are in a mouse's counts, and times in seconds.
#ifndef ASC_PLATFORM_TERMINAL_AIM_H
#define ASC_PLATFORM_TERMINAL_AIM_H

#include <ascast/base.h>

// Starts as all zeroes, and is zeroed again to forget the pointer.
typedef struct pointer_aim {
    bool knows_place;
    asc_vec2 place;
    double moved_time, pushed_time;
} pointer_aim;

// The motion for a pointer that is now here.
asc_vec2 asc_aim_move(pointer_aim *aim, asc_vec2 place, double now);

// The motion since the last call from a pointer that rests near the left or right edge.
asc_vec2 asc_aim_push(pointer_aim *aim, double now);

#endif
