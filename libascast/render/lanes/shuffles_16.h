// The shuffles of AVX-512's 16 lanes. kernel/shuffles.h says what each does.
#ifndef ASC_RENDER_LANES_SHUFFLES_16_H
#define ASC_RENDER_LANES_SHUFFLES_16_H

#include "render/lanes/spilled.h"

#define EVEN_LANES(a, b) (words) _mm512_shuffle_ps(a, b, 0x88)
#define ODD_LANES(a, b) (words) _mm512_shuffle_ps(a, b, 0xDD)

// Every fourth lane from one has its word put in its own quarter. Four such chains share the work.
ALWAYS_INLINE raw_bits words_by_quarter(const uint32_t *table, const spilled *at, int32_t lane) {
    raw_bits found = _mm512_set1_epi32((int32_t)table[at->lane[lane]]);
    found = _mm512_mask_set1_epi32(found, 0x00F0, (int32_t)table[at->lane[lane + 4]]);
    found = _mm512_mask_set1_epi32(found, 0x0F00, (int32_t)table[at->lane[lane + 8]]);
    return _mm512_mask_set1_epi32(found, 0xF000, (int32_t)table[at->lane[lane + 12]]);
}

ALWAYS_INLINE raw_bits pairs_by_quarter(const void *table, size_t step, const spilled *at,
                                        int32_t lane) {
    raw_bits found = _mm512_set1_epi64(pair_at(table, step, at->lane[lane]));
    found = _mm512_mask_set1_epi64(found, 0x0C, pair_at(table, step, at->lane[lane + 4]));
    found = _mm512_mask_set1_epi64(found, 0x30, pair_at(table, step, at->lane[lane + 8]));
    return _mm512_mask_set1_epi64(found, 0xC0, pair_at(table, step, at->lane[lane + 12]));
}

// The even 64 bits of each quarter from one, and the odd from the other.
ALWAYS_INLINE raw_bits alternate_pairs(raw_bits even, raw_bits odd) {
    return _mm512_mask_blend_epi64(0xAA, even, odd);
}

ALWAYS_INLINE words look_up(const uint32_t *table, const spilled *at) {
    const raw_bits first = _mm512_mask_blend_epi32(0xAAAA, words_by_quarter(table, at, 0),
                                                   words_by_quarter(table, at, 1));
    const raw_bits second = _mm512_mask_blend_epi32(0xAAAA, words_by_quarter(table, at, 2),
                                                    words_by_quarter(table, at, 3));
    return (words)alternate_pairs(first, second);
}

ALWAYS_INLINE words look_up_in_run(const uint32_t run[RUN_LENGTH], words index) {
    return (words)_mm512_permutexvar_epi32((raw_bits)index, _mm512_loadu_si512(run));
}

ALWAYS_INLINE word_pairs look_up_two_words(const void *table, size_t step, const spilled *at) {
    const floats a = (floats)alternate_pairs(pairs_by_quarter(table, step, at, 0),
                                             pairs_by_quarter(table, step, at, 1));
    const floats b = (floats)alternate_pairs(pairs_by_quarter(table, step, at, 2),
                                             pairs_by_quarter(table, step, at, 3));
    return (word_pairs){EVEN_LANES(a, b), ODD_LANES(a, b)};
}

ALWAYS_INLINE floats quads_at(const void *table, const spilled *at, int32_t lane) {
    floats quads = _mm512_castps128_ps512(_mm_loadu_ps(item_at(table, at, lane)));
    quads = _mm512_insertf32x4(quads, _mm_loadu_ps(item_at(table, at, lane + 4)), 1);
    quads = _mm512_insertf32x4(quads, _mm_loadu_ps(item_at(table, at, lane + 8)), 2);
    return _mm512_insertf32x4(quads, _mm_loadu_ps(item_at(table, at, lane + 12)), 3);
}

ALWAYS_INLINE words from_left(words before, words value) {
    return __builtin_shufflevector(before, value, EACH_LANE(COUNTED_FROM, LANES - 1));
}

ALWAYS_INLINE triples triples_of(words a, words b, words c) {
// Word n of the whole is lane n / 3 of vector n % 3. The first shuffle places `a` and `b`.
#define OF_A_OR_B(lane, first) (((first) + (lane)) / 3 + (((first) + (lane)) % 3 == 1) * LANES)
#define OF_C(lane, first) (((first) + (lane)) % 3 == 2 ? LANES + ((first) + (lane)) / 3 : (lane))
#define WEAVE(first)                                                                               \
    __builtin_shufflevector(__builtin_shufflevector(a, b, EACH_LANE(OF_A_OR_B, first)), c,         \
                            EACH_LANE(OF_C, first))
    return (triples){WEAVE(0), WEAVE(LANES), WEAVE(2 * LANES)};
#undef WEAVE
#undef OF_C
#undef OF_A_OR_B
}

#endif
