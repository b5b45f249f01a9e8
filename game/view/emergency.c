// It comes on quickly, holds through the lull between two waves, and goes off slowly.
#include "view/emergency.h"

#include "base/shares.h"

#include <math.h>

enum {
    RISING_TICKS = ASC_TICKS_PER_SECOND / 2,
    HOLD_TICKS = 3 * ASC_TICKS_PER_SECOND,
    FALLING_TICKS = 2 * ASC_TICKS_PER_SECOND,
};

// Cold, since all that is hostile is hot.
static const asc_colour full_mute = {150, 200, 255, 92};

static bool is_fighting(const run *played) {
    bool is_found = played->state.hunters > 0;
    for (asc_id id = run_next(played, FAMILY_MACHINE, ASC_NONE); id != ASC_NONE;
         id = run_next(played, FAMILY_MACHINE, id)) {
        is_found = is_found || run_mind(played, id)->mood == MOOD_ARRIVING;
    }
    return is_found && played->state.outcome != OUTCOME_WON;
}

void emergency_tick(emergency *lighting, const run *played) {
    if (modes[played->setup.mode].mutes_fights && is_fighting(played)) {
        lighting->hold_ticks = HOLD_TICKS;
    } else if (lighting->hold_ticks > 0) {
        lighting->hold_ticks--;
    }
    lighting->level = lighting->hold_ticks > 0 ? fminf(lighting->level + 1.0F / RISING_TICKS, 1)
                                               : fmaxf(lighting->level - 1.0F / FALLING_TICKS, 0);
}

asc_colour emergency_mute(const emergency *lighting) {
    return asc_colour_fade(full_mute, rising(lighting->level, 0, 1));
}
