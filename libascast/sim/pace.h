// The length of a tick, and how the player and actors alike change speed in one.
#ifndef ASC_SIM_PACE_H
#define ASC_SIM_PACE_H

#include "base/vector.h"

#include <ascast/command.h>

#define TICK (1.0F / ASC_TICKS_PER_SECOND)

// Closer than this to the speed asked for, in m/s, is on it: so a body comes fully to rest.
#define SPEED_SNAP 0.05F

// A velocity after a tick of striving for another.
static inline asc_vec3 gripped(asc_vec3 velocity, asc_vec3 wanted, float grip) {
    const asc_vec3 lacking = vec3_subtract(wanted, velocity);
    const float kept = vec3_length(lacking) < SPEED_SNAP ? 0 : 1 - grip * TICK;
    return vec3_subtract(wanted, vec3_scale(lacking, kept));
}

// The nearest whole number of ticks, and at least 1 for any time at all.
static inline int32_t ticks_in(float seconds) {
    return seconds > 0 ? (int32_t)glm_max(seconds * ASC_TICKS_PER_SECOND + 0.5F, 1) : 0;
}

// The longest time, in seconds, that a door or a projectile may be given: a day.
#define LONGEST_TIME 86400.0F

#endif
