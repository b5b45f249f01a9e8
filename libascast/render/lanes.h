// The vector types and the few operations that C's operators cannot spell well.
//
// The kernel is written once over this header and shuffles.h, and compiled for 4 lanes and, on
// x86-64, for AVX2's 8. Every operation gives the same bits on every path, so every build draws the
// same picture.
#ifndef ASC_RENDER_LANES_H
#define ASC_RENDER_LANES_H

#include <stdbool.h>
#include <stdint.h>
#include <string.h>

// KERNEL() gives each build's functions their own names. X86() names the build's intrinsic.
#ifdef ASC_KERNEL_AVX2
#define LANES 8
#define KERNEL(name) asc_##name##_avx2
#define X86(name) _mm256_##name
#else
#define LANES 4
#define KERNEL(name) asc_##name##_baseline
#ifdef __SSE2__
#define X86(name) _mm_##name
#endif
#endif

#ifdef X86
#include <immintrin.h>
#endif

#define ALWAYS_INLINE static inline __attribute__((always_inline))

typedef float floats __attribute__((vector_size(4 * LANES)));
typedef int32_t ints __attribute__((vector_size(4 * LANES))); // also masks: each lane 0 or -1
typedef uint32_t words __attribute__((vector_size(4 * LANES)));
typedef uint16_t halves __attribute__((vector_size(4 * LANES))); // two to a lane
typedef long long raw_bits __attribute__((vector_size(4 * LANES)));

#if LANES == 8
#define EVERY_LANE(value)                                                                          \
    { value, value, value, value, value, value, value, value }
#define LANE_NUMBERS ((ints){0, 1, 2, 3, 4, 5, 6, 7})
#else
#define EVERY_LANE(value)                                                                          \
    { value, value, value, value }
#define LANE_NUMBERS ((ints){0, 1, 2, 3})
#endif

ALWAYS_INLINE floats splat(float value) {
    return (floats)EVERY_LANE(value);
}

ALWAYS_INLINE ints splat_int(int32_t value) {
    return (ints)EVERY_LANE(value);
}

ALWAYS_INLINE words splat_word(uint32_t value) {
    return (words)EVERY_LANE(value);
}

ALWAYS_INLINE floats to_floats(ints value) {
    return __builtin_convertvector(value, floats);
}

// Rounds towards zero. A value that does not fit gives some number, which callers mask or ignore.
ALWAYS_INLINE ints to_ints(floats value) {
#ifdef X86
    return (ints)X86(cvttps_epi32)(value);
#else
    return __builtin_convertvector(value, ints);
#endif
}

// Chooses by each lane's top bit, so that a flag there needs no comparison first.
ALWAYS_INLINE words pick_by_top_bit(words flagged, words yes, words no) {
#if LANES == 8
    return (words)_mm256_blendv_ps((floats)no, (floats)yes, (floats)flagged);
#else
    const words mask = (words)((ints)flagged >> 31);
    return (mask & yes) | (~mask & no);
#endif
}

ALWAYS_INLINE floats pick(ints mask, floats yes, floats no) {
#if LANES == 8
    return _mm256_blendv_ps(no, yes, (floats)mask);
#else
    return (floats)((mask & (ints)yes) | (~mask & (ints)no));
#endif
}

ALWAYS_INLINE words pick_words(ints mask, words yes, words no) {
    return (words)pick(mask, (floats)yes, (floats)no);
}

ALWAYS_INLINE ints pick_ints(ints mask, ints yes, ints no) {
    return (ints)pick(mask, (floats)yes, (floats)no);
}

// With a NaN in `a`, these two give `b`.
ALWAYS_INLINE floats least(floats a, floats b) {
#ifdef X86
    return X86(min_ps)(a, b);
#else
    return pick(a < b, a, b);
#endif
}

ALWAYS_INLINE floats most(floats a, floats b) {
#ifdef X86
    return X86(max_ps)(a, b);
#else
    return pick(a > b, a, b);
#endif
}

ALWAYS_INLINE floats held(floats value, float low, float high) {
    return least(most(value, splat(low)), splat(high));
}

ALWAYS_INLINE floats magnitude(floats value) {
    return (floats)((ints)value & INT32_MAX);
}

// The nearest whole number, for magnitudes under 2^22: adding 1.5 * 2^23 leaves no fraction bits.
ALWAYS_INLINE floats nearest_whole(floats value) {
    const floats shifted = value + 0x1.8p23F;
    return shifted - 0x1.8p23F;
}

ALWAYS_INLINE floats square_root(floats value) {
#ifdef X86
    return X86(sqrt_ps)(value);
#else
    for (int32_t lane = 0; lane < LANES; lane++) {
        value[lane] = __builtin_sqrtf(value[lane]);
    }
    return value;
#endif
}

// A bit for each lane of a mask.
ALWAYS_INLINE uint32_t lane_bits(ints mask) {
#ifdef X86
    return (uint32_t)X86(movemask_ps)((floats)mask);
#else
    const ints bits = mask & 1 << LANE_NUMBERS;
    return (uint32_t)(bits[0] | bits[1] | bits[2] | bits[3]);
#endif
}

ALWAYS_INLINE ints lane_mask(uint32_t bits) {
    return (splat_int((int32_t)bits) & 1 << LANE_NUMBERS) != 0;
}

ALWAYS_INLINE bool any(ints mask) {
    return lane_bits(mask) != 0;
}

// The top 16 bits of each product.
ALWAYS_INLINE halves high_product(halves a, halves b) {
#ifdef X86
    return (halves)X86(mulhi_epu16)((raw_bits)a, (raw_bits)b);
#else
    typedef uint32_t wide __attribute__((vector_size(8 * LANES)));
    return __builtin_convertvector(
        (__builtin_convertvector(a, wide) * __builtin_convertvector(b, wide)) >> 16, halves);
#endif
}

// The product of values from 0 to under 2^15.
ALWAYS_INLINE ints small_product(ints a, ints b) {
#ifdef X86
    return (ints)X86(madd_epi16)((raw_bits)a, (raw_bits)b);
#else
    return a * b;
#endif
}

// These two take values under 2^15.
ALWAYS_INLINE halves least_halves(halves a, halves b) {
#ifdef X86
    return (halves)X86(min_epi16)((raw_bits)a, (raw_bits)b);
#else
    return b ^ ((a ^ b) & (halves)(a < b));
#endif
}

ALWAYS_INLINE halves most_halves(halves a, halves b) {
#ifdef X86
    return (halves)X86(max_epi16)((raw_bits)a, (raw_bits)b);
#else
    return a ^ ((a ^ b) & (halves)(a < b));
#endif
}

// The largest value in any lane, for each of the two halves. It takes values under 2^15.
ALWAYS_INLINE uint32_t most_across(halves value) {
    words all = (words)value;
#if LANES == 8
    all = (words)most_halves(value,
                             (halves)__builtin_shufflevector(all, all, 4, 5, 6, 7, 0, 1, 2, 3));
    all = (words)most_halves((halves)all,
                             (halves)__builtin_shufflevector(all, all, 2, 3, 0, 1, 6, 7, 4, 5));
    all = (words)most_halves((halves)all,
                             (halves)__builtin_shufflevector(all, all, 1, 0, 3, 2, 5, 4, 7, 6));
#else
    all = (words)most_halves(value, (halves)__builtin_shufflevector(all, all, 2, 3, 0, 1));
    all = (words)most_halves((halves)all, (halves)__builtin_shufflevector(all, all, 1, 0, 3, 2));
#endif
    return all[0];
}

// Hides where a value came from. GCC rebuilds an integer constant on every turn of a loop that is
// short of registers, with three instructions; one that it cannot see through, it keeps or reloads.
#ifdef X86
#define KEEP(vector) __asm__("" : "+x"(vector))
#else
#define KEEP(vector) (void)(vector)
#endif

// Each byte as the top of a half, in an order that only narrowed() undoes.
typedef struct widened {
    halves low, high;
} widened;

ALWAYS_INLINE widened widen(words bytes) {
#ifdef X86
    const raw_bits zero = {0};
    return (widened){(halves)X86(unpacklo_epi8)(zero, (raw_bits)bytes),
                     (halves)X86(unpackhi_epi8)(zero, (raw_bits)bytes)};
#else
    return (widened){(halves)bytes << 8, (halves)bytes & 0xFF00};
#endif
}

// Back to bytes, each held to 255. It takes values under 2^15.
ALWAYS_INLINE words narrowed(halves low, halves high) {
#ifdef X86
    return (words)X86(packus_epi16)((raw_bits)low, (raw_bits)high);
#else
    const halves full = (halves)splat_word(0x00FF00FF);
    return (words)(least_halves(low, full) | least_halves(high, full) << 8);
#endif
}

// Adds bytes, each held to 255.
ALWAYS_INLINE words byte_sum(words a, words b) {
#ifdef X86
    return (words)X86(adds_epu8)((raw_bits)a, (raw_bits)b);
#else
    return narrowed(((halves)a & UINT8_MAX) + ((halves)b & UINT8_MAX),
                    ((halves)a >> 8) + ((halves)b >> 8));
#endif
}

#endif
