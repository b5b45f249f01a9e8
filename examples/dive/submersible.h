// The submersible. It moves only within the slice: the upright plane through it, along its yaw.
#ifndef DIVE_SUBMERSIBLE_H
#define DIVE_SUBMERSIBLE_H

#include "cave.h"

#include <ascast/command.h>

// Half its length and half its height, in metres.
#define HULL_LENGTH 2.0F
#define HULL_HEIGHT 1.0F

// An asc_vec2 here lies in the slice: x to the right of the screen, and y up.
typedef struct submersible {
    asc_vec3 position;
    float yaw;         // of the screen's right
    float travel;      // Metres that it has moved to the right, in all.
    asc_vec2 velocity; // metres a second
    asc_vec2 thrust;   // up to a length of 1
    float facing;      // 1 for right, -1 for left
    float lamp_pitch;  // up from the way that it faces
    bool is_lit;
} submersible;

// Moves it for a tick; `forward` rises. Returns the speed at which it struck rock, or 0.
float submersible_step(submersible *sub, cave *world, const asc_command *command);

// The point so many metres to its right and above it.
asc_vec3 submersible_point(const submersible *sub, asc_vec2 offset);

// Where a point is from it: x to the right, y behind the slice, and z up.
asc_vec3 submersible_offset(const submersible *sub, asc_vec3 point);

#endif
