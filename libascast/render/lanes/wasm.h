// The lane operations in WebAssembly's SIMD, whose one vector type is `ints`. lanes.h says what
// each does.
#ifndef ASC_RENDER_LANES_WASM_H
#define ASC_RENDER_LANES_WASM_H

#include "render/lanes/types.h"

#include <wasm_simd128.h>

// Clang 14 never finishes with some vectors of which only a few lanes are used. To this, all are.
#define KEEP(vector) __asm__("" : "+r"(vector))
#define KEEP_IN_MEMORY(object) (void)(object)

ALWAYS_INLINE ints to_ints(floats value) {
    return wasm_i32x4_trunc_sat_f32x4((ints)value);
}

ALWAYS_INLINE floats pick(ints mask, floats yes, floats no) {
    return (floats)wasm_v128_bitselect((ints)yes, (ints)no, mask);
}

// The "pseudo" minimum and maximum give their first operand unless the second passes it.
ALWAYS_INLINE floats least(floats a, floats b) {
    return (floats)wasm_f32x4_pmin((ints)b, (ints)a);
}

ALWAYS_INLINE floats most(floats a, floats b) {
    return (floats)wasm_f32x4_pmax((ints)b, (ints)a);
}

ALWAYS_INLINE floats square_root(floats value) {
    return (floats)wasm_f32x4_sqrt((ints)value);
}

ALWAYS_INLINE uint32_t lane_bits(ints mask) {
    return wasm_i32x4_bitmask(mask);
}

ALWAYS_INLINE halves high_product(halves a, halves b) {
    const halves first = (halves)wasm_u32x4_extmul_low_u16x8((ints)a, (ints)b);
    const halves last = (halves)wasm_u32x4_extmul_high_u16x8((ints)a, (ints)b);
    return __builtin_shufflevector(first, last, 1, 3, 5, 7, 9, 11, 13, 15);
}

ALWAYS_INLINE ints small_product(ints a, ints b) {
    return wasm_i32x4_dot_i16x8(a, b);
}

ALWAYS_INLINE halves least_halves(halves a, halves b) {
    return (halves)wasm_i16x8_min((ints)a, (ints)b);
}

ALWAYS_INLINE halves most_halves(halves a, halves b) {
    return (halves)wasm_i16x8_max((ints)a, (ints)b);
}

ALWAYS_INLINE widened widen(words bytes) {
    return (widened){(halves)wasm_u16x8_extend_low_u8x16((ints)bytes) << 8,
                     (halves)wasm_u16x8_extend_high_u8x16((ints)bytes) << 8};
}

ALWAYS_INLINE words narrowed(halves low, halves high) {
    return (words)wasm_u8x16_narrow_i16x8((ints)low, (ints)high);
}

ALWAYS_INLINE words byte_sum(words a, words b) {
    return (words)wasm_u8x16_add_sat((ints)a, (ints)b);
}

#endif
