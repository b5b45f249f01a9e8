// A resonant two-pole filter, which stays stable however fast its cutoff moves.
#ifndef ASC_AUDIO_FILTER_H
#define ASC_AUDIO_FILTER_H

#include "audio/block.h"

// All zeroes is one at rest.
typedef struct filter_state {
    float band, low;
} filter_state;

// Filters a block in place. `kind` is an ASC_FILTER value, and a `resonance` of 0 is flat.
void asc_filter_block(filter_state *state, int32_t kind, float cutoff, float resonance,
                      float *samples);

#endif
