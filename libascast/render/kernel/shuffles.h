// Moving values between lanes and memory: looking up tables, and writing cells.
#ifndef ASC_RENDER_SHUFFLES_H
#define ASC_RENDER_SHUFFLES_H

#include "render/lanes.h"

// A vector's lanes as numbers to read one by one.
typedef union spilled {
    ints all;
    uint32_t lane[LANES];
} spilled;

#define SPILL(name, vector)                                                                        \
    spilled name = {(ints)(vector)};                                                               \
    KEEP_IN_MEMORY(name)

// Plain loads, because the gather instruction is slower on AMD and on Intel's newer microcode.
ALWAYS_INLINE words look_up(const uint32_t *table, const spilled *at) {
#if LANES == 8
#define FROM_LANE(number) (__m256i) _mm256_broadcast_ss((const float *)&table[at->lane[number]])
#define FROM_FOUR(first)                                                                           \
    _mm256_blend_epi32(_mm256_blend_epi32(FROM_LANE(first), FROM_LANE((first) + 1), 0x22),         \
                       _mm256_blend_epi32(FROM_LANE((first) + 2), FROM_LANE((first) + 3), 0x88),   \
                       0xCC)
    return (words)_mm256_blend_epi32(FROM_FOUR(0), FROM_FOUR(4), 0xF0);
#undef FROM_FOUR
#undef FROM_LANE
#else
    return (words){table[at->lane[0]], table[at->lane[1]], table[at->lane[2]], table[at->lane[3]]};
#endif
}

// The first and third, or the second and fourth, of each four lanes of `a`, then the same of `b`.
#if LANES == 8
#define EVEN_LANES(a, b) (words) _mm256_shuffle_ps(a, b, 0x88)
#define ODD_LANES(a, b) (words) _mm256_shuffle_ps(a, b, 0xDD)
#else
#define EVEN_LANES(a, b) (words) __builtin_shufflevector(a, b, 0, 2, 4, 6)
#define ODD_LANES(a, b) (words) __builtin_shufflevector(a, b, 1, 3, 5, 7)
#endif

typedef struct word_pairs {
    words first, second;
} word_pairs;

ALWAYS_INLINE long long pair_at(const void *table, size_t step, uint32_t index) {
    long long pair = 0;
    memcpy(&pair, (const char *)table + index * step, sizeof pair);
    return pair;
}

// Two words for each lane, from a table whose items are `step` bytes apart.
ALWAYS_INLINE word_pairs look_up_two_words(const void *table, size_t step, const spilled *at) {
#if LANES == 8
#define FROM_LANE(number) _mm256_set1_epi64x(pair_at(table, step, at->lane[number]))
#define FROM_FOUR(a, b, c, d)                                                                      \
    (floats) _mm256_blend_epi32(_mm256_blend_epi32(FROM_LANE(a), FROM_LANE(b), 0x0C),              \
                                _mm256_blend_epi32(FROM_LANE(c), FROM_LANE(d), 0xC0), 0xF0)
    const floats a = FROM_FOUR(0, 1, 4, 5);
    const floats b = FROM_FOUR(2, 3, 6, 7);
#undef FROM_FOUR
#undef FROM_LANE
#else
    const floats a =
        (floats)(raw_bits){pair_at(table, step, at->lane[0]), pair_at(table, step, at->lane[1])};
    const floats b =
        (floats)(raw_bits){pair_at(table, step, at->lane[2]), pair_at(table, step, at->lane[3])};
#endif
    return (word_pairs){EVEN_LANES(a, b), ODD_LANES(a, b)};
}

// Both words of an item, for each lane, from a table of 8-byte items.
ALWAYS_INLINE word_pairs look_up_pairs(const void *table, const spilled *at) {
    return look_up_two_words(table, 2 * sizeof(uint32_t), at);
}

// Each lane's item and the one after it.
ALWAYS_INLINE word_pairs look_up_neighbours(const float *table, const spilled *at) {
    return look_up_two_words(table, sizeof *table, at);
}

// The four words that start at one lane's 8-byte item, and with 8 lanes those of the lane 4 on.
ALWAYS_INLINE floats quads_at(const void *table, const spilled *at, int32_t lane) {
    const char *bytes = table;
#if LANES == 8
    return _mm256_loadu2_m128((const float *)(bytes + (size_t)at->lane[lane + 4] * 8),
                              (const float *)(bytes + (size_t)at->lane[lane] * 8));
#else
    floats quad;
    memcpy(&quad, bytes + (size_t)at->lane[lane] * 8, sizeof quad);
    return quad;
#endif
}

// As look_up_pairs(), for each lane's item and the one after it.
ALWAYS_INLINE void look_up_two_pairs(const void *table, const spilled *at, word_pairs *item,
                                     word_pairs *next) {
    const floats quads[] = {quads_at(table, at, 0), quads_at(table, at, 1), quads_at(table, at, 2),
                            quads_at(table, at, 3)};
    const floats firsts[] = {(floats)EVEN_LANES(quads[0], quads[1]),
                             (floats)EVEN_LANES(quads[2], quads[3])};
    const floats seconds[] = {(floats)ODD_LANES(quads[0], quads[1]),
                              (floats)ODD_LANES(quads[2], quads[3])};
    *item = (word_pairs){EVEN_LANES(firsts[0], firsts[1]), EVEN_LANES(seconds[0], seconds[1])};
    *next = (word_pairs){ODD_LANES(firsts[0], firsts[1]), ODD_LANES(seconds[0], seconds[1])};
}

// Each lane's neighbour on the left; the first lane's is the last of `before`.
ALWAYS_INLINE words from_left(words before, words value) {
#if LANES == 8
    return __builtin_shufflevector(before, value, 7, 8, 9, 10, 11, 12, 13, 14);
#else
    const words joint = __builtin_shufflevector(before, value, 3, 3, 4, 4);
    return (words)__builtin_shufflevector((floats)joint, (floats)value, 0, 2, 5, 6);
#endif
}

// Writes a0 b0 c0 a1 b1 c1 and so on.
ALWAYS_INLINE void store_triples(void *to, words a, words b, words c) {
#if LANES == 8
    a = __builtin_shufflevector(a, a, 0, 3, 6, 1, 4, 7, 2, 5);
    b = __builtin_shufflevector(b, b, 5, 0, 3, 6, 1, 4, 7, 2);
    c = __builtin_shufflevector(c, c, 2, 5, 0, 3, 6, 1, 4, 7);
#define WEAVE(x, y, z)                                                                             \
    (words) _mm256_blend_epi32(_mm256_blend_epi32((__m256i)(x), (__m256i)(y), 0x92), (__m256i)(z), \
                               0x24)
    const words first = WEAVE(a, b, c);
    const words second = WEAVE(c, a, b);
    const words third = WEAVE(b, c, a);
#undef WEAVE
#else
    const floats ab = __builtin_shufflevector((floats)a, (floats)b, 0, 2, 4, 6);
    const floats bc = __builtin_shufflevector((floats)b, (floats)c, 1, 3, 5, 7);
    const floats ca = __builtin_shufflevector((floats)c, (floats)a, 0, 2, 5, 7);
    const floats first = __builtin_shufflevector(ab, ca, 0, 2, 4, 6);
    const floats second = __builtin_shufflevector(bc, ab, 0, 2, 5, 7);
    const floats third = __builtin_shufflevector(ca, bc, 1, 3, 5, 7);
#endif
    memcpy(to, &first, sizeof first);
    memcpy((char *)to + sizeof first, &second, sizeof second);
    memcpy((char *)to + 2 * sizeof first, &third, sizeof third);
}

#endif
