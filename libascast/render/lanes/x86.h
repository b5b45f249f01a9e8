// The lane operations in SSE2, AVX2 and AVX-512. lanes.h says what each does.
#ifndef ASC_RENDER_LANES_X86_H
#define ASC_RENDER_LANES_X86_H

#include "render/lanes/types.h"

#include <immintrin.h>

// The build's intrinsic.
#if LANES == 16
#define X86(name) _mm512_##name
#elif LANES == 8
#define X86(name) _mm256_##name
#else
#define X86(name) _mm_##name
#endif

// GCC rebuilds an integer constant on every turn of a loop that is short of registers, with three
// instructions; one that it cannot see through, it keeps or reloads.
#define KEEP(vector) __asm__("" : "+v"(vector))

// Reading lanes back from memory is cheaper than extracting each from its register, which compilers
// do unless they are stopped.
#define KEEP_IN_MEMORY(object) __asm__("" : "+m"(object))

ALWAYS_INLINE ints to_ints(floats value) {
    return (ints)X86(cvttps_epi32)(value);
}

ALWAYS_INLINE floats pick(ints mask, floats yes, floats no) {
#if LANES == 16
    enum { FIRST_CHOOSES = 0xCA };
    return (floats)_mm512_ternarylogic_epi32((raw_bits)mask, (raw_bits)yes, (raw_bits)no,
                                             FIRST_CHOOSES);
#elif LANES == 8
    return _mm256_blendv_ps(no, yes, (floats)mask);
#else
    return (floats)((mask & (ints)yes) | (~mask & (ints)no));
#endif
}

ALWAYS_INLINE floats least(floats a, floats b) {
    return X86(min_ps)(a, b);
}

ALWAYS_INLINE floats most(floats a, floats b) {
    return X86(max_ps)(a, b);
}

ALWAYS_INLINE floats square_root(floats value) {
    return X86(sqrt_ps)(value);
}

ALWAYS_INLINE uint32_t lane_bits(ints mask) {
#if LANES == 16
    return _mm512_movepi32_mask((raw_bits)mask);
#else
    return (uint32_t)X86(movemask_ps)((floats)mask);
#endif
}

ALWAYS_INLINE halves high_product(halves a, halves b) {
    return (halves)X86(mulhi_epu16)((raw_bits)a, (raw_bits)b);
}

ALWAYS_INLINE ints small_product(ints a, ints b) {
    return (ints)X86(madd_epi16)((raw_bits)a, (raw_bits)b);
}

ALWAYS_INLINE halves least_halves(halves a, halves b) {
    return (halves)X86(min_epi16)((raw_bits)a, (raw_bits)b);
}

ALWAYS_INLINE halves most_halves(halves a, halves b) {
    return (halves)X86(max_epi16)((raw_bits)a, (raw_bits)b);
}

ALWAYS_INLINE widened widen(words bytes) {
    const raw_bits zero = {0};
    return (widened){(halves)X86(unpacklo_epi8)(zero, (raw_bits)bytes),
                     (halves)X86(unpackhi_epi8)(zero, (raw_bits)bytes)};
}

ALWAYS_INLINE words narrowed(halves low, halves high) {
    return (words)X86(packus_epi16)((raw_bits)low, (raw_bits)high);
}

ALWAYS_INLINE words byte_sum(words a, words b) {
    return (words)X86(adds_epu8)((raw_bits)a, (raw_bits)b);
}

#endif
