// The few operations on vectors that C's operators cannot spell well.
//
// The kernel is written once over this header and shuffles.h, and compiled for 4 lanes and, on
// x86-64, for AVX2's 8 and AVX-512's 16. Every operation gives the same bits on every path, so
// every build draws the same picture. Each instruction set has a header in lanes/, which defines
// these:
//
//     to_ints          rounds towards zero; what does not fit gives a number to mask or ignore
//     pick             `yes` in the lanes of a mask, and `no` in the others
//     least, most      as a < b ? a : b and a > b ? a : b, so a NaN in `a` gives `b`
//     square_root      correctly rounded
//     lane_bits        a bit for each lane of a mask
//     high_product     the top 16 bits of each product
//     small_product    the product of a value within 2^15 of 0 and one from 0 to under 2^15
//     least_halves,
//     most_halves      of values under 2^15
//     widen            each byte as the top of a half, in an order that only narrowed() undoes
//     narrowed         values under 2^15 back to bytes, each held to 255
//     byte_sum         adds bytes, each held to 255
//     KEEP             hides from the compiler where a vector came from, if that is faster
//     KEEP_IN_MEMORY   has an object's parts read from memory, if that is faster
#ifndef ASC_RENDER_LANES_H
#define ASC_RENDER_LANES_H

#if defined(__SSE2__)
#include "render/lanes/x86.h"
#elif defined(__aarch64__)
#include "render/lanes/neon.h"
#elif defined(__wasm_simd128__)
#include "render/lanes/wasm.h"
#else
#include "render/lanes/plain.h"
#endif

// Chooses by each lane's top bit, so that a flag there needs no comparison first.
ALWAYS_INLINE words pick_by_top_bit(words flagged, words yes, words no) {
#if LANES == 8
    return (words)pick((ints)flagged, (floats)yes, (floats)no);
#else
    return (words)pick((ints)flagged >> 31, (floats)yes, (floats)no);
#endif
}

// Chooses by one flag of each lane.
ALWAYS_INLINE words pick_by_flag(words flags, uint32_t flag, words yes, words no) {
    return pick_by_top_bit(flags << __builtin_clz(flag), yes, no);
}

// In each half, the sum of its two bytes times those of `weights`, which add up to 64 at most.
ALWAYS_INLINE halves weighed_pairs(words bytes, halves weights) {
#if LANES > 4
    return (halves)X86(maddubs_epi16)((raw_bits)bytes, (raw_bits)weights);
#else
    return ((halves)bytes & UINT8_MAX) * (weights & UINT8_MAX) +
           ((halves)bytes >> 8) * (weights >> 8);
#endif
}

// In each lane, the sum of its two halves times those of `weights`. It takes values under 2^15.
ALWAYS_INLINE ints weighed_halves(halves value, halves weights) {
#if defined(__SSE2__) || defined(__wasm_simd128__)
    return small_product((ints)value, (ints)weights);
#else
    return ((ints)value & UINT16_MAX) * ((ints)weights & UINT16_MAX) +
           ((ints)value >> 16) * ((ints)weights >> 16);
#endif
}

#define HALF_TWICE(lane, half) 2 * (lane) + (half), 2 * (lane) + (half)

// The low half of each lane, in both halves.
ALWAYS_INLINE halves low_halves(words value) {
    return __builtin_shufflevector((halves)value, (halves)value, EACH_LANE(HALF_TWICE, 0));
}

ALWAYS_INLINE halves high_halves(words value) {
    return __builtin_shufflevector((halves)value, (halves)value, EACH_LANE(HALF_TWICE, 1));
}

// The first lane's value.
ALWAYS_INLINE words in_every_lane(words value) {
    return __builtin_shufflevector(value, value, EACH_LANE(SAME_IN, 0));
}

// The low half of each lane of `low`, under that of `high`.
ALWAYS_INLINE halves halves_of(ints low, ints high) {
#if LANES == 16
    return (halves)_mm512_mask_blend_epi16(0xAAAAAAAA, (raw_bits)low,
                                           (raw_bits)((words)high << 16));
#elif LANES == 8
    return (halves)_mm256_blend_epi16((raw_bits)low, (raw_bits)((words)high << 16), 0xAA);
#else
    return (halves)(((words)low & UINT16_MAX) | (words)high << 16);
#endif
}

#define PACKED_HALVES(lane, unused) (lane) / 4 * 8 + (lane) % 4, (lane) / 4 * 8 + (lane) % 4 + 4

// As halves_of(), with the whole part of each held between 0 and its half of `last`.
ALWAYS_INLINE halves held_halves_of(floats low, floats high, halves last) {
#if defined(__SSE2__)
    const halves both = (halves)X86(packs_epi32)((raw_bits)to_ints(low), (raw_bits)to_ints(high));
#if LANES == 4
    const halves paired = (halves)_mm_unpacklo_epi16(
        (raw_bits)both, _mm_unpackhi_epi64((raw_bits)both, (raw_bits)both));
#else
    const halves paired = __builtin_shufflevector(both, both, EACH_LANE(PACKED_HALVES, 0));
#endif
    return least_halves(most_halves(paired, (halves){0}), last);
#else
    return least_halves(halves_of(to_ints(least(most(low, splat(0)), splat(INT16_MAX))),
                                  to_ints(least(most(high, splat(0)), splat(INT16_MAX)))),
                        last);
#endif
}

// Read the lanes of colours through this, or Clang 14 may never finish them for WebAssembly.
ALWAYS_INLINE uint32_t word_at(words value, int32_t lane) {
    KEEP(value);
    return value[lane];
}

ALWAYS_INLINE words pick_words(ints mask, words yes, words no) {
    return (words)pick(mask, (floats)yes, (floats)no);
}

ALWAYS_INLINE ints pick_ints(ints mask, ints yes, ints no) {
    return (ints)pick(mask, (floats)yes, (floats)no);
}

// Each half of the mask is all ones or none.
ALWAYS_INLINE halves pick_halves(halves mask, halves yes, halves no) {
#if LANES == 8
    return (halves)_mm256_blendv_epi8((raw_bits)no, (raw_bits)yes, (raw_bits)mask);
#else
    return (halves)pick((ints)mask, (floats)yes, (floats)no);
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

ALWAYS_INLINE ints lane_mask(uint32_t bits) {
    return (splat_int((int32_t)bits) & 1 << LANE_NUMBERS) != 0;
}

// A bit for each lane whose top bit is set.
ALWAYS_INLINE uint32_t top_bits(words flagged) {
#if defined(__SSE2__) || defined(__wasm_simd128__)
    return lane_bits((ints)flagged);
#else
    return lane_bits((ints)flagged >> 31);
#endif
}

enum { ALL_LANE_BITS = (1 << LANES) - 1 };

ALWAYS_INLINE bool any(ints mask) {
    return lane_bits(mask) != 0;
}

#define OTHER_LANE(lane, bit) ((lane) ^ (bit))
#define MOST_WITH(all, bit)                                                                        \
    (words) most_halves((halves)(all), (halves)__builtin_shufflevector(                            \
                                           all, all, EACH_LANE(OTHER_LANE, (bit) % LANES)))

// In every lane, the largest value of any, for each of the two halves. It takes values under 2^15.
ALWAYS_INLINE words most_across(halves value) {
    words all = (words)value;
    all = LANES > 8 ? MOST_WITH(all, 8) : all;
    all = LANES > 4 ? MOST_WITH(all, 4) : all;
    all = MOST_WITH(all, 2);
    return MOST_WITH(all, 1);
}

#endif
