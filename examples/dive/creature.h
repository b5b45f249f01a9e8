// The creatures. They cannot swim: each throws strands at the rock and hauls itself along them.
// In the dark they creep up to look at the submersible, and from its lamp they flee.
#ifndef DIVE_CREATURE_H
#define DIVE_CREATURE_H

#include "submersible.h"

enum { STRANDS = 6 };

typedef enum call { CALL_NONE, CALL_CHIRP, CALL_HOWL } call;

typedef struct strand {
    asc_vec3 hold; // on the rock
    float reach;   // the share of the way there that it has got; it pulls at 1
} strand;

// All zeroes is a creature that is yet to appear. Times are in seconds.
typedef struct creature {
    asc_vec3 position, velocity;
    asc_vec3 wish; // the unit vector along which it wants to go
    strand strands[STRANDS];
    float presence;    // from 0, not there, to 1
    float fright;      // time left
    float until_blink; // Its eyes are shut while this is below 0.
    float until_call;
    float voice; // time for which its last call still sounds
} creature;

// Puts a creature at a point, if there is room, and rock to hold on to along a slice of this yaw.
bool creature_place(creature *beast, cave *world, asc_vec3 point, float yaw, uint64_t *chance);

// Has a creature edge away from another that is too close.
void creature_give_room(creature *beast, const creature *other);

// Moves it for a tick, and returns the call that it makes. One left far behind reappears ahead.
call creature_step(creature *beast, cave *world, const submersible *sub, uint64_t *chance);

#endif
