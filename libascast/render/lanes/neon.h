// The lane operations in AArch64's NEON. lanes.h says what each does.
#ifndef ASC_RENDER_LANES_NEON_H
#define ASC_RENDER_LANES_NEON_H

#include "render/lanes/types.h"

#include <arm_neon.h>

#define KEEP(vector) (void)(vector)
#define KEEP_IN_MEMORY(object) (void)(object)

ALWAYS_INLINE ints to_ints(floats value) {
    return (ints)vcvtq_s32_f32((float32x4_t)value);
}

ALWAYS_INLINE floats pick(ints mask, floats yes, floats no) {
    return (floats)vbslq_f32((uint32x4_t)mask, (float32x4_t)yes, (float32x4_t)no);
}

// NEON's own minimum and maximum treat NaN and -0 otherwise.
ALWAYS_INLINE floats least(floats a, floats b) {
    return pick(a < b, a, b);
}

ALWAYS_INLINE floats most(floats a, floats b) {
    return pick(a > b, a, b);
}

ALWAYS_INLINE floats square_root(floats value) {
    return (floats)vsqrtq_f32((float32x4_t)value);
}

ALWAYS_INLINE uint32_t lane_bits(ints mask) {
    return vaddvq_u32((uint32x4_t)(mask & 1 << LANE_NUMBERS));
}

ALWAYS_INLINE halves high_product(halves a, halves b) {
    const uint32x4_t first = vmull_u16(vget_low_u16((uint16x8_t)a), vget_low_u16((uint16x8_t)b));
    const uint32x4_t last = vmull_high_u16((uint16x8_t)a, (uint16x8_t)b);
    return (halves)vuzp2q_u16((uint16x8_t)first, (uint16x8_t)last);
}

ALWAYS_INLINE ints small_product(ints a, ints b) {
    return a * b;
}

ALWAYS_INLINE halves least_halves(halves a, halves b) {
    return (halves)vminq_u16((uint16x8_t)a, (uint16x8_t)b);
}

ALWAYS_INLINE halves most_halves(halves a, halves b) {
    return (halves)vmaxq_u16((uint16x8_t)a, (uint16x8_t)b);
}

ALWAYS_INLINE widened widen(words bytes) {
    return (widened){(halves)vshll_n_u8(vget_low_u8((uint8x16_t)bytes), 8),
                     (halves)vshll_high_n_u8((uint8x16_t)bytes, 8)};
}

ALWAYS_INLINE words narrowed(halves low, halves high) {
    return (words)vqmovn_high_u16(vqmovn_u16((uint16x8_t)low), (uint16x8_t)high);
}

ALWAYS_INLINE words byte_sum(words a, words b) {
    return (words)vqaddq_u8((uint8x16_t)a, (uint8x16_t)b);
}

#endif
