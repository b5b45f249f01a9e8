// The steps by which sanity falls in After Hours. Each brings one more kind of damage to what the
// player sees, and has a name on the HUD, so that the picture can be read.
#ifndef MALL_LOOK_WITS_H
#define MALL_LOOK_WITS_H

typedef enum wits_step {
    WITS_STEADY,
    WITS_STRIPES,
    WITS_SWAPS,
    WITS_DECAY,
    WITS_INTRUSION,
    WITS_COUNT,
} wits_step;

// The last step that this sanity has reached.
wits_step wits_step_at(float sanity);

const char *wits_name(wits_step step);

// The strength of a step's damage, for asc_corruption: 0 until that step, and never overwhelming.
float wits_damage(wits_step step, float sanity);

#endif
