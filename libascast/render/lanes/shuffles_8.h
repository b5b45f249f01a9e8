// The shuffles of AVX2's 8 lanes. kernel/shuffles.h says what each does.
#ifndef ASC_RENDER_LANES_SHUFFLES_8_H
#define ASC_RENDER_LANES_SHUFFLES_8_H

#include "render/lanes/spilled.h"

#define EVEN_LANES(a, b) (words) _mm256_shuffle_ps(a, b, 0x88)
#define ODD_LANES(a, b) (words) _mm256_shuffle_ps(a, b, 0xDD)

ALWAYS_INLINE words look_up(const uint32_t *table, const spilled *at) {
#define FROM_LANE(number) (__m256i) _mm256_broadcast_ss((const float *)&table[at->lane[number]])
#define FROM_FOUR(first)                                                                           \
    _mm256_blend_epi32(_mm256_blend_epi32(FROM_LANE(first), FROM_LANE((first) + 1), 0x22),         \
                       _mm256_blend_epi32(FROM_LANE((first) + 2), FROM_LANE((first) + 3), 0x88),   \
                       0xCC)
    return (words)_mm256_blend_epi32(FROM_FOUR(0), FROM_FOUR(4), 0xF0);
#undef FROM_FOUR
#undef FROM_LANE
}

ALWAYS_INLINE words look_up_in_run(const uint32_t run[RUN_LENGTH], words index) {
    const __m256i low = _mm256_loadu_si256((const void *)run);
    const __m256i high = _mm256_loadu_si256((const void *)(run + LANES));
    return pick_by_top_bit(index << __builtin_clz(LANES),
                           (words)_mm256_permutevar8x32_epi32(high, (raw_bits)index),
                           (words)_mm256_permutevar8x32_epi32(low, (raw_bits)index));
}

ALWAYS_INLINE word_pairs look_up_two_words(const void *table, size_t step, const spilled *at) {
#define FROM_LANE(number) _mm256_set1_epi64x(pair_at(table, step, at->lane[number]))
#define FROM_FOUR(a, b, c, d)                                                                      \
    (floats) _mm256_blend_epi32(_mm256_blend_epi32(FROM_LANE(a), FROM_LANE(b), 0x0C),              \
                                _mm256_blend_epi32(FROM_LANE(c), FROM_LANE(d), 0xC0), 0xF0)
    const floats a = FROM_FOUR(0, 1, 4, 5);
    const floats b = FROM_FOUR(2, 3, 6, 7);
#undef FROM_FOUR
#undef FROM_LANE
    return (word_pairs){EVEN_LANES(a, b), ODD_LANES(a, b)};
}

ALWAYS_INLINE floats quads_at(const void *table, const spilled *at, int32_t lane) {
    return _mm256_loadu2_m128(item_at(table, at, lane + 4), item_at(table, at, lane));
}

ALWAYS_INLINE words from_left(words before, words value) {
    return __builtin_shufflevector(before, value, EACH_LANE(COUNTED_FROM, LANES - 1));
}

ALWAYS_INLINE triples triples_of(words a, words b, words c) {
    a = __builtin_shufflevector(a, a, 0, 3, 6, 1, 4, 7, 2, 5);
    b = __builtin_shufflevector(b, b, 5, 0, 3, 6, 1, 4, 7, 2);
    c = __builtin_shufflevector(c, c, 2, 5, 0, 3, 6, 1, 4, 7);
#define WEAVE(x, y, z)                                                                             \
    (words) _mm256_blend_epi32(_mm256_blend_epi32((__m256i)(x), (__m256i)(y), 0x92), (__m256i)(z), \
                               0x24)
    return (triples){WEAVE(a, b, c), WEAVE(c, a, b), WEAVE(b, c, a)};
#undef WEAVE
}

#endif
