// A jump or corner in a wave would alias, so each is rounded off over the sample on either side by
// a polynomial. Here a phase is a position from -1 to 1, and a step is one sample's worth of it.
#include "audio/oscillator.h"

#include "base/trig.h"

#include <ascast/random.h>

#define TURN 4294967296.0F
#define HALF_TURN 0x80000000U
#define QUARTER_TURN 0x40000000U

// Keeps the step above zero, to be divided by.
#define LOWEST_HZ 0.01F

// A full-period linear congruential generator, from Numerical Recipes.
#define NOISE_MULTIPLIER 1664525U
#define NOISE_INCREMENT 1013904223U

static inline float position_of(uint32_t phase) {
    return (float)(int32_t)phase * (2 / TURN);
}

// 1 on an edge, and falling to 0 a step from it.
static inline float nearness(float distance, float step) {
    const float share = 1 - distance * (1 / step);
    return (share + fabsf(share)) / 2;
}

static inline float sharp_triangle(uint32_t phase) {
    return 1 - 2 * fabsf(position_of(phase - QUARTER_TURN));
}

// An odd polynomial bends the triangle to within 1e-4 of a sine.
static inline float sine(uint32_t phase) {
    const float x = sharp_triangle(phase);
    return x * (1.57032F + x * x * (-0.642113F + x * x * 0.071861F));
}

static inline float triangle(uint32_t phase, float step) {
    const float from_top = fabsf(position_of(phase - QUARTER_TURN));
    const float top = nearness(from_top, step);
    const float bottom = nearness(1 - from_top, step);
    return sharp_triangle(phase) + (bottom * bottom * bottom - top * top * top) * (step * 2 / 3);
}

static inline float saw(uint32_t phase, float step) {
    const float position = position_of(phase);
    const float edge = nearness(1 - fabsf(position), step);
    return position - copysignf(edge * edge, position);
}

static inline float square(uint32_t phase, float step) {
    return saw(phase, step) - saw(phase + HALF_TURN, step);
}

static uint32_t stride_of(float pitch) {
    return (uint32_t)(fminf(fmaxf(pitch, LOWEST_HZ), HIGHEST_HZ) * (TURN / ASC_SOUND_RATE));
}

static void bend_sine(oscillator *state, uint32_t stride, uint32_t fm_stride, float depth,
                      float *restrict samples) {
    // The bend may be several turns, so it is scaled to fit an integer and shifted back.
    enum { HEADROOM_BITS = 4 };
    const float scale = depth * (TURN / (2 * ASC_PI) / (1 << HEADROOM_BITS));
    uint32_t phase = state->phase;
    uint32_t fm_phase = state->fm_phase;
    for (int32_t index = 0; index < BLOCK; index++, phase += stride, fm_phase += fm_stride) {
        const uint32_t bend = (uint32_t)(int32_t)(sine(fm_phase) * scale) << HEADROOM_BITS;
        samples[index] = sine(phase + bend);
    }
    state->fm_phase = fm_phase;
}

static void make_noise(oscillator *state, float *restrict samples) {
    uint32_t bits = state->phase;
    for (int32_t index = 0; index < BLOCK; index++) {
        bits = bits * NOISE_MULTIPLIER + NOISE_INCREMENT;
        samples[index] = position_of(bits);
    }
    state->phase = bits;
}

#define FILL_WITH(sample)                                                                          \
    for (int32_t index = 0; index < BLOCK; index++, phase += stride) {                             \
        samples[index] = (sample);                                                                 \
    }

void asc_oscillate(oscillator *state, int32_t wave, float pitch, float fm_ratio, float fm_depth,
                   float *restrict samples) {
    if (wave == ASC_WAVE_NOISE) {
        make_noise(state, samples);
        return;
    }
    const uint32_t stride = stride_of(pitch);
    const float step = position_of(stride);
    uint32_t phase = state->phase;
    if (wave == ASC_WAVE_TRIANGLE) {
        FILL_WITH(triangle(phase, step))
    } else if (wave == ASC_WAVE_SAW) {
        FILL_WITH(saw(phase, step))
    } else if (wave == ASC_WAVE_SQUARE) {
        FILL_WITH(square(phase, step))
    } else if (fm_depth > 0) {
        bend_sine(state, stride, stride_of(pitch * fm_ratio), fm_depth, samples);
    } else {
        FILL_WITH(sine(phase))
    }
    state->phase += stride * BLOCK;
}

float asc_wobble(int32_t wave, double cycles, uint64_t seed) {
    const uint64_t whole = (uint64_t)cycles;
    const uint32_t phase = (uint32_t)((cycles - (double)whole) * (double)TURN);
    uint64_t stream = seed + whole;
    switch (wave) {
    case ASC_WAVE_TRIANGLE:
        return sharp_triangle(phase);
    case ASC_WAVE_SAW:
        return position_of(phase + HALF_TURN);
    case ASC_WAVE_SQUARE:
        return phase < HALF_TURN ? 1 : -1;
    case ASC_WAVE_NOISE:
        return asc_random_between(&stream, -1, 1);
    default:
        return sine(phase);
    }
}
