// The public face of base/random.h.
#include "base/random.h"

#include <ascast/random.h>

uint32_t asc_random_bits(uint64_t *stream) {
    return stream != NULL ? random_bits(stream) : 0;
}

float asc_random_between(uint64_t *stream, float low, float high) {
    return bits_between(asc_random_bits(stream), low, high);
}

int32_t asc_random_below(uint64_t *stream, int32_t count) {
    return bits_below(asc_random_bits(stream), count);
}
