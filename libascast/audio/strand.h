// A strand: one layer of a sound while it plays.
#ifndef ASC_AUDIO_STRAND_H
#define ASC_AUDIO_STRAND_H

#include "audio/filter.h"
#include "audio/oscillator.h"

typedef struct strand {
    oscillator source;
    filter_state filter;
    uint32_t seed;
    float gain; // at the end of the last block
    bool is_over;
} strand;

strand asc_strand_start(const asc_sound_layer *layer, uint32_t seed);

// Adds the block that ends `age` seconds into its voice to `sum`, or with NULL only keeps time.
// `pitch` multiplies its frequencies.
void asc_strand_add(strand *state, const asc_sound_layer *layer, double age, float pitch,
                    float *sum);

#endif
