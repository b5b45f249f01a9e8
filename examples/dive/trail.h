// What the submersible leaves behind it: a tether back to the boat, and bubbles.
#ifndef DIVE_TRAIL_H
#define DIVE_TRAIL_H

#include "submersible.h"

enum { MAX_KNOTS = 1024, MAX_BUBBLES = 128 };

typedef struct bubble {
    asc_vec3 position, velocity;
    float life; // seconds left; 0 once it has burst
} bubble;

typedef struct trail {
    asc_vec3 knots[MAX_KNOTS]; // from the boat to the submersible
    int32_t knot_count;
    bubble bubbles[MAX_BUBBLES];
    int32_t next_bubble;
} trail;

// Pays the tether out as far as a point, or reels it in.
void trail_tow(trail *wake, asc_vec3 end);

// Lets out a bubble, in place of the oldest.
void trail_blow(trail *wake, const submersible *sub, uint64_t *chance);

void trail_step(trail *wake, cave *world, const submersible *sub, uint64_t *chance);

#endif
