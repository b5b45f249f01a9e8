// It looks one block ahead. The gain at each end of a block is low enough for that block's peak, so
// the straight ramp between them is too.
#include "audio/limiter.h"

#define CEILING 0.899F // under 0.9 by more than rounding can add
#define RECOVERY_SECONDS 0.15F

void asc_limit(limiter_state *limiter, float mix[CHANNELS][BLOCK], float *restrict frames) {
    const float peak = fmaxf(block_peak(mix[LEFT]), block_peak(mix[RIGHT]));
    const float allowed = CEILING / fmaxf(fmaxf(peak, limiter->held_peak), CEILING);
    const float from = limiter->gain;
    limiter->gain = fminf(ease_towards(from, 1, RECOVERY_SECONDS), allowed);
    for (int32_t index = 0; index < BLOCK; index++, frames += SIDES) {
        const float gain = ramp_at(from, limiter->gain, index);
        frames[LEFT] = limiter->held[LEFT][index] * gain;
        frames[RIGHT] = limiter->held[RIGHT][index] * gain;
    }
    memcpy(limiter->held, mix, sizeof limiter->held);
    limiter->held_peak = peak;
}
