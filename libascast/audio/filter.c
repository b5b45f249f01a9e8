// A state-variable filter with trapezoidal integrators. Each new state is written directly in terms
// of the last, because the length of that chain sets the speed.
#include "audio/filter.h"

#include "base/trig.h"

#include <cglm/util.h>

#define LOWEST_CUTOFF_HZ 10.0F
#define FLAT_RESONANCE 0.70710678F
#define LEAST_RESONANCE 0.1F

void asc_filter_block(filter_state *state, int32_t kind, float cutoff, float resonance,
                      float *samples) {
    const float slope =
        tanf(glm_clamp(cutoff, LOWEST_CUTOFF_HZ, HIGHEST_HZ) * (ASC_PI / ASC_SOUND_RATE));
    const float damping = 1 / (resonance > 0 ? fmaxf(resonance, LEAST_RESONANCE) : FLAT_RESONANCE);
    const float scale = 2 / (1 + slope * (slope + damping));
    const float keep = scale - 1;
    const float cross = scale * slope;
    const float feed = cross * slope;

    // An integrator's output is the mean of its state before and after a sample.
    float bands[BLOCK + 1];
    float lows[BLOCK + 1];
    float band = bands[0] = state->band;
    float low = lows[0] = state->low;
    for (int32_t index = 0; index < BLOCK; index += 2) {
        samples[index] += DENORMAL_GUARD;
    }
    for (int32_t index = 0; index < BLOCK; index++) {
        const float gap = samples[index] - low;
        lows[index + 1] = low = (low + cross * band) + feed * gap;
        bands[index + 1] = band = keep * band + cross * gap;
    }
    *state = (filter_state){band, low};

    // What is neither low nor in the band is high.
    const float whole_share = kind == ASC_FILTER_HIGH_PASS ? 1 : 0;
    const float low_share = ((kind == ASC_FILTER_LOW_PASS ? 1.0F : 0) - whole_share) / 2;
    const float band_share =
        ((kind == ASC_FILTER_BAND_PASS ? 1.0F : 0) - whole_share) * damping / 2;
    for (int32_t index = 0; index < BLOCK; index++) {
        samples[index] = whole_share * samples[index] +
                         low_share * (lows[index] + lows[index + 1]) +
                         band_share * (bands[index] + bands[index + 1]);
    }
}
