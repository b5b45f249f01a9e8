// What the player feels in After Hours. Each follows the rules' state at its own pace, so that
// nothing in the picture jumps. All are from 0 to 1 unless they say otherwise.
#ifndef MALL_VIEW_NIGHT_FEELINGS_H
#define MALL_VIEW_NIGHT_FEELINGS_H

#include "base/shares.h"
#include "rules/run.h"

typedef struct feelings {
    int32_t is_lit, lit_ticks; // the torch as it is shown, which cannot be made to strobe
    float glow, slow_glow;     // of its bulb, at a flash setting of 1 and of 0
    asc_vec2 look;             // the player's yaw and pitch
    asc_vec2 lag, last_lag;    // the radians by which the beam trails them
    float warmth;              // of the bulb, since it was last switched
    float adjustment;          // of the eyes to the dark
    float crouch;
    float calm;    // of a sanctuary
    float dread;   // of the presence
    float writing; // how far it has spread
} feelings;

void feelings_tick(feelings *felt, const run *played);

// What each part of the picture is given for a frame.
typedef struct moment {
    const run *played;
    const feelings *felt;
    asc_renderer *renderer;
    asc_cells *grid; // the 3D view's
    double seconds;  // of the run
    float blend;
    float flash, bob; // the settings
    float ending;     // how far the last moments have gone, once the player is dead
} moment;

static inline bool is_ending_in(const moment *now, doom met) {
    return now->played->state.outcome == OUTCOME_DEAD && now->played->night.doom == (int32_t)met;
}

#endif
