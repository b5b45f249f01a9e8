// Seeded random numbers that are the same on every platform.
#ifndef ASC_BASE_RANDOM_H
#define ASC_BASE_RANDOM_H

#include <stdint.h>

// The next 32 bits of the stream whose state, at first the seed, is `*state`.
uint32_t asc_random_bits(uint64_t *state);

// A number from `low` up to `high`.
float asc_random_between(uint64_t *state, float low, float high);

// A whole number from 0 to `count` - 1.
int32_t asc_random_below(uint64_t *state, int32_t count);

#endif
