// The lesser and the greater of whole numbers, and one held between two others.
#ifndef ASC_BASE_INTEGERS_H
#define ASC_BASE_INTEGERS_H

#include <stdint.h>

static inline int32_t int_min(int32_t a, int32_t b) {
    return a < b ? a : b;
}

static inline int32_t int_max(int32_t a, int32_t b) {
    return a > b ? a : b;
}

// `least` wins if it is above `most`.
static inline int32_t int_clamp(int64_t value, int32_t least, int32_t most) {
    const int64_t capped = value < most ? value : most;
    return (int32_t)(capped > least ? capped : least);
}

#endif
