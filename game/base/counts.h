// The lesser and the greater of two counts.
#ifndef MALL_BASE_COUNTS_H
#define MALL_BASE_COUNTS_H

#include <stdint.h>

static inline int32_t least(int32_t a, int32_t b) {
    return a < b ? a : b;
}

static inline int32_t most(int32_t a, int32_t b) {
    return a > b ? a : b;
}

#endif
