#include "look/wits.h"

#include <math.h>

// A step's damage sets in over this much sanity, which is quickly enough to be noticed.
#define ONSET 0.02F

static const struct {
    const char *name;
    float below;       // the sanity
    float first, last; // the damage after its onset, and with no sanity left
} steps[WITS_COUNT] = {
    [WITS_STEADY] = {"STEADY", 1, 0, 0},
    [WITS_STRIPES] = {"UNEASY", 0.78F, 0.12F, 0.3F},
    [WITS_SWAPS] = {"SHAKEN", 0.58F, 0.25F, 0.55F},
    [WITS_DECAY] = {"SLIPPING", 0.4F, 0.2F, 0.4F},
    [WITS_INTRUSION] = {"BREAKING", 0.25F, 0.33F, 0.62F},
};

wits_step wits_step_at(float sanity) {
    wits_step reached = WITS_STEADY;
    for (wits_step step = WITS_STRIPES; step < WITS_COUNT; step++) {
        reached = sanity < steps[step].below ? step : reached;
    }
    return reached;
}

const char *wits_name(wits_step step) {
    return steps[step].name;
}

float wits_damage(wits_step step, float sanity) {
    const float lost = fmaxf(steps[step].below - sanity, 0);
    return steps[step].first * fminf(lost / ONSET, 1) +
           (steps[step].last - steps[step].first) * lost / steps[step].below;
}
