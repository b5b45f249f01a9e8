// The lane operations for any processor, in the compilers' vector extensions alone. lanes.h says
// what each does.
#ifndef ASC_RENDER_LANES_PLAIN_H
#define ASC_RENDER_LANES_PLAIN_H

#include "render/lanes/types.h"

#define KEEP(vector) (void)(vector)
#define KEEP_IN_MEMORY(object) (void)(object)

ALWAYS_INLINE ints to_ints(floats value) {
    return __builtin_convertvector(value, ints);
}

ALWAYS_INLINE floats pick(ints mask, floats yes, floats no) {
    return (floats)((mask & (ints)yes) | (~mask & (ints)no));
}

ALWAYS_INLINE floats least(floats a, floats b) {
    return pick(a < b, a, b);
}

ALWAYS_INLINE floats most(floats a, floats b) {
    return pick(a > b, a, b);
}

ALWAYS_INLINE floats square_root(floats value) {
    for (int32_t lane = 0; lane < LANES; lane++) {
        value[lane] = __builtin_sqrtf(value[lane]);
    }
    return value;
}

ALWAYS_INLINE uint32_t lane_bits(ints mask) {
    const ints bits = mask & 1 << LANE_NUMBERS;
    return (uint32_t)(bits[0] | bits[1] | bits[2] | bits[3]);
}

ALWAYS_INLINE halves high_product(halves a, halves b) {
    typedef uint32_t wide __attribute__((vector_size(8 * LANES)));
    return __builtin_convertvector(
        (__builtin_convertvector(a, wide) * __builtin_convertvector(b, wide)) >> 16, halves);
}

ALWAYS_INLINE ints small_product(ints a, ints b) {
    return a * b;
}

ALWAYS_INLINE halves least_halves(halves a, halves b) {
    return b ^ ((a ^ b) & (halves)(a < b));
}

ALWAYS_INLINE halves most_halves(halves a, halves b) {
    return a ^ ((a ^ b) & (halves)(a < b));
}

ALWAYS_INLINE widened widen(words bytes) {
    return (widened){(halves)bytes << 8, (halves)bytes & 0xFF00};
}

ALWAYS_INLINE words narrowed(halves low, halves high) {
    const halves full = (halves)splat_word(0x00FF00FF);
    return (words)(least_halves(low, full) | least_halves(high, full) << 8);
}

ALWAYS_INLINE words byte_sum(words a, words b) {
    return narrowed(((halves)a & UINT8_MAX) + ((halves)b & UINT8_MAX),
                    ((halves)a >> 8) + ((halves)b >> 8));
}

#endif
