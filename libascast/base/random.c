// The SplitMix64 generator: a counter passed through a mixing function.
#include <ascast/random.h>

uint32_t asc_random_bits(uint64_t *stream) {
    if (stream == NULL) {
        return 0;
    }
    *stream += 0x9E3779B97F4A7C15U;
    uint64_t mixed = *stream;
    mixed = (mixed ^ (mixed >> 30)) * 0xBF58476D1CE4E5B9U;
    mixed = (mixed ^ (mixed >> 27)) * 0x94D049BB133111EBU;
    return (uint32_t)((mixed ^ (mixed >> 31)) >> 32);
}

float asc_random_between(uint64_t *stream, float low, float high) {
    return low + (high - low) * (float)(asc_random_bits(stream) >> 8) * 0x1p-24F;
}

int32_t asc_random_below(uint64_t *stream, int32_t count) {
    const uint64_t bits = asc_random_bits(stream);
    return count > 0 ? (int32_t)((bits * (uint64_t)count) >> 32) : 0;
}
