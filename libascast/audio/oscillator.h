// The waves, a block at a time.
#ifndef ASC_AUDIO_OSCILLATOR_H
#define ASC_AUDIO_OSCILLATOR_H

#include "audio/block.h"

// A whole turn of a phase is 2^32. For noise, `phase` is the generator's state.
typedef struct oscillator {
    uint32_t phase, fm_phase;
} oscillator;

// `fm_depth` is in radians.
void asc_oscillate(oscillator *state, int32_t wave, float pitch, float fm_ratio, float fm_depth,
                   float *restrict samples);

// A slow wave's value after `cycles`. Noise takes its steps from `seed`.
float asc_wobble(int32_t wave, double cycles, uint64_t seed);

#endif
