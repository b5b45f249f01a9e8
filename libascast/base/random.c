// The SplitMix64 generator: a counter passed through a mixing function.
#include "base/random.h"

uint32_t asc_random_bits(uint64_t *state) {
    *state += 0x9E3779B97F4A7C15U;
    uint64_t mixed = *state;
    mixed = (mixed ^ (mixed >> 30)) * 0xBF58476D1CE4E5B9U;
    mixed = (mixed ^ (mixed >> 27)) * 0x94D049BB133111EBU;
    return (uint32_t)((mixed ^ (mixed >> 31)) >> 32);
}

float asc_random_between(uint64_t *state, float low, float high) {
    return low + (high - low) * (float)(asc_random_bits(state) >> 8) * 0x1p-24F;
}

int32_t asc_random_below(uint64_t *state, int32_t count) {
    return (int32_t)(((uint64_t)asc_random_bits(state) * (uint64_t)count) >> 32);
}
