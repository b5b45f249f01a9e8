// Arithmetic on shares, which run from 0 to 1.
#ifndef MALL_BASE_SHARES_H
#define MALL_BASE_SHARES_H

#include <ascast/vector.h>

static inline float held_share(float share) {
    return asc_clamp(share, 0, 1);
}

static inline float partway(float from, float to, float share) {
    return from + (to - from) * share;
}

// From 0 to 1 as `value` goes from `start` to `end`, with no corners.
static inline float rising(float value, float start, float end) {
    const float share = held_share((value - start) / (end - start));
    return share * share * (3 - 2 * share);
}

#endif
