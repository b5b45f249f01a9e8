// The shuffles of 4 lanes, for any processor. kernel/shuffles.h says what each does.
#ifndef ASC_RENDER_LANES_SHUFFLES_4_H
#define ASC_RENDER_LANES_SHUFFLES_4_H

#include "render/lanes/spilled.h"

#define EVEN_LANES(a, b) (words) __builtin_shufflevector(a, b, 0, 2, 4, 6)
#define ODD_LANES(a, b) (words) __builtin_shufflevector(a, b, 1, 3, 5, 7)

ALWAYS_INLINE words look_up(const uint32_t *table, const spilled *at) {
    return (words){table[at->lane[0]], table[at->lane[1]], table[at->lane[2]], table[at->lane[3]]};
}

ALWAYS_INLINE words look_up_in_run(const uint32_t run[RUN_LENGTH], words index) {
    SPILL(within, index % RUN_LENGTH);
    return look_up(run, &within);
}

ALWAYS_INLINE word_pairs look_up_two_words(const void *table, size_t step, const spilled *at) {
    const floats a =
        (floats)(raw_bits){pair_at(table, step, at->lane[0]), pair_at(table, step, at->lane[1])};
    const floats b =
        (floats)(raw_bits){pair_at(table, step, at->lane[2]), pair_at(table, step, at->lane[3])};
    return (word_pairs){EVEN_LANES(a, b), ODD_LANES(a, b)};
}

ALWAYS_INLINE floats quads_at(const void *table, const spilled *at, int32_t lane) {
    floats quad;
    memcpy(&quad, item_at(table, at, lane), sizeof quad);
    return quad;
}

ALWAYS_INLINE words from_left(words before, words value) {
    const words joint = __builtin_shufflevector(before, value, 3, 3, 4, 4);
    return (words)__builtin_shufflevector((floats)joint, (floats)value, 0, 2, 5, 6);
}

ALWAYS_INLINE triples triples_of(words a, words b, words c) {
    const floats ab = __builtin_shufflevector((floats)a, (floats)b, 0, 2, 4, 6);
    const floats bc = __builtin_shufflevector((floats)b, (floats)c, 1, 3, 5, 7);
    const floats ca = __builtin_shufflevector((floats)c, (floats)a, 0, 2, 5, 7);
    return (triples){(words)__builtin_shufflevector(ab, ca, 0, 2, 4, 6),
                     (words)__builtin_shufflevector(bc, ab, 0, 2, 5, 7),
                     (words)__builtin_shufflevector(ca, bc, 1, 3, 5, 7)};
}

#endif
