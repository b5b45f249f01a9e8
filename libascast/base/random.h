// The SplitMix64 generator, for loops that cannot afford a call: a counter passed through a mixing
// function.
#ifndef ASC_BASE_RANDOM_H
#define ASC_BASE_RANDOM_H

#include <stdint.h>

static inline uint32_t random_bits(uint64_t *stream) {
    *stream += 0x9E3779B97F4A7C15U;
    uint64_t mixed = *stream;
    mixed = (mixed ^ (mixed >> 30)) * 0xBF58476D1CE4E5B9U;
    mixed = (mixed ^ (mixed >> 27)) * 0x94D049BB133111EBU;
    return (uint32_t)((mixed ^ (mixed >> 31)) >> 32);
}

// These two turn its bits into a number.
static inline float bits_between(uint32_t bits, float low, float high) {
    return low + (high - low) * (float)(bits >> 8) * 0x1p-24F;
}

static inline int32_t bits_below(uint32_t bits, int32_t count) {
    return count > 0 ? (int32_t)((bits * (uint64_t)count) >> 32) : 0;
}

#endif
