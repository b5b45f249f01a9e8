// The few pieces of arithmetic that every part of the game leans on.
#ifndef DIVE_NUMBERS_H
#define DIVE_NUMBERS_H

#include <ascast/ascast.h>

#include <math.h>

#define PI 3.14159265F

// fminf, fmaxf and floorf are calls into libm on plain x86-64, and these run for every cell.
static inline float least(float a, float b) {
    return a < b ? a : b;
}

static inline float most(float a, float b) {
    return a > b ? a : b;
}

static inline int32_t round_down(float value) {
    const int32_t whole = (int32_t)value;
    return whole - ((float)whole > value);
}

static inline float clamp(float value, float low, float high) {
    return least(most(value, low), high);
}

static inline float mix(float a, float b, float share) {
    return a + (b - a) * share;
}

// 0 at `from` and before it, 1 at `to` and beyond it, and a smooth curve between.
static inline float fade(float value, float from, float to) {
    const float share = clamp((value - from) / (to - from), 0, 1);
    return share * share * (3 - 2 * share);
}

#endif
