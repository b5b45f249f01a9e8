// The last stage, which turns the mix down just before it would clip.
#ifndef ASC_AUDIO_LIMITER_H
#define ASC_AUDIO_LIMITER_H

#include "audio/block.h"

// At rest its gain is 1, and the rest is zeroes.
typedef struct limiter_state {
    float held[SIDES][BLOCK];
    float held_peak;
    float gain;
} limiter_state;

// Takes in a block, and writes the one before it to `frames`, left then right.
void asc_limit(limiter_state *limiter, float mix[CHANNELS][BLOCK], float *restrict frames);

#endif
