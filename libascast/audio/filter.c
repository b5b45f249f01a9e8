// A state-variable filter with trapezoidal integrators. Each state follows from the last, and the
// length of that chain sets the speed, so it goes four samples at a step: the filter is linear, and
// what it does over four is a sum of what it does for its band and for each change of the input.
#include "audio/filter.h"

#include "base/trig.h"

#include <cglm/util.h>

#define LOWEST_CUTOFF_HZ 10.0F
#define FLAT_RESONANCE 0.70710678F
#define LEAST_RESONANCE 0.1F

enum { STRIDE = 4 };
enum { BAND_LANE, LOW_LANE }; // of a state in a vector

_Static_assert(BLOCK % STRIDE == 0, "a block is whole strides");

typedef float four __attribute__((vector_size(STRIDE * sizeof(float))));

typedef struct design {
    float keep, cross, feed;                  // of the step from one state to the next
    float whole_share, low_share, band_share; // of the output
} design;

static design design_for(int32_t kind, float cutoff, float resonance) {
    const float slope =
        tanf(glm_clamp(cutoff, LOWEST_CUTOFF_HZ, HIGHEST_HZ) * (ASC_PI / ASC_SOUND_RATE));
    const float damping = 1 / (resonance > 0 ? fmaxf(resonance, LEAST_RESONANCE) : FLAT_RESONANCE);
    const float scale = 2 / (1 + slope * (slope + damping));
    // What is neither low nor in the band is high.
    const float whole_share = kind == ASC_FILTER_HIGH_PASS ? 1 : 0;
    return (design){.keep = scale - 1,
                    .cross = scale * slope,
                    .feed = scale * slope * slope,
                    .whole_share = whole_share,
                    .low_share = (kind == ASC_FILTER_LOW_PASS ? 1.0F : 0) - whole_share,
                    .band_share =
                        ((kind == ASC_FILTER_BAND_PASS ? 1.0F : 0) - whole_share) * damping};
}

// Its outputs over a stride, and its state after each, from a low of 0 and for a steady input. An
// integrator's output is the mean of its state before and after a sample.
static inline void respond(const design *filter, float band, float input, four *outputs,
                           four states[STRIDE]) {
    float low = 0;
    for (int32_t index = 0; index < STRIDE; index++) {
        const float gap = input - low;
        const float next_low = low + filter->cross * band + filter->feed * gap;
        const float next_band = filter->keep * band + filter->cross * gap;
        (*outputs)[index] = filter->whole_share * input + filter->low_share * (low + next_low) / 2 +
                            filter->band_share * (band + next_band) / 2;
        band = next_band;
        low = next_low;
        states[index] = (four){band, low, 0, 0};
    }
}

#define EVERYWHERE(vector, lane) __builtin_shufflevector(vector, vector, lane, lane, lane, lane)

// An input that stays at `low` changes nothing, so only its changes from there count. That keeps a
// steady level exact, however low the cutoff.
void asc_filter_block(filter_state *state, int32_t kind, float cutoff, float resonance,
                      float *samples) {
    const design filter = design_for(kind, cutoff, resonance);
    const four none = {0};
    four ringing = none, rung[STRIDE], rising = none, risen[STRIDE];
    respond(&filter, 1, 0, &ringing, rung);
    respond(&filter, 0, 1, &rising, risen);
    const four later[] = {__builtin_shufflevector(none, rising, 0, 4, 5, 6),
                          __builtin_shufflevector(none, rising, 0, 0, 4, 5),
                          __builtin_shufflevector(none, rising, 0, 0, 0, 4)};
    const float steady_share = filter.whole_share + filter.low_share;
    four now = {state->band, state->low, 0, 0};
    for (int32_t index = 0; index < BLOCK; index += STRIDE) {
        four input;
        memcpy(&input, samples + index, sizeof input);
        input += (four){DENORMAL_GUARD, 0, DENORMAL_GUARD, 0};
        const four band = EVERYWHERE(now, BAND_LANE), low = EVERYWHERE(now, LOW_LANE);
        const four changes = input - __builtin_shufflevector(input, input, 0, 0, 1, 2);
        const four first = EVERYWHERE(input, 0) - low, second = EVERYWHERE(changes, 1);
        const four third = EVERYWHERE(changes, 2), fourth = EVERYWHERE(changes, 3);
        const four output = second * later[0] + third * later[1] + fourth * later[2] +
                            low * steady_share + band * ringing + first * rising;
        memcpy(samples + index, &output, sizeof output);
        now = second * risen[2] + third * risen[1] + fourth * risen[0] + band * rung[STRIDE - 1] +
              (now * (four){0, 1, 0, 0} + first * risen[STRIDE - 1]);
    }
    *state = (filter_state){now[BAND_LANE], now[LOW_LANE]};
}
