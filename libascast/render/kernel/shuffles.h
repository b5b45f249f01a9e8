// Moving values between lanes and memory: looking up tables, and writing cells.
//
// Tables are read with plain loads, because the gather instruction is slower on AMD and on Intel's
// newer microcode. Each width of vector has a header in lanes/, which defines these:
//
//     look_up          a word for each lane
//     look_up_in_run   the same from a table of RUN_LENGTH words, by the low bits of each index
//     look_up_two_words  two words for each lane, from a table whose items are `step` bytes apart
//     quads_at         the four words that start at the 8-byte item of every fourth lane from one
//     EVEN_LANES,
//     ODD_LANES        those of each four lanes of `a`, then the same of `b`
//     from_left        each lane's neighbour on the left; the first lane's is the last of `before`
//     triples_of       a0 b0 c0 a1 b1 c1 and so on
#ifndef ASC_RENDER_SHUFFLES_H
#define ASC_RENDER_SHUFFLES_H

#if defined(ASC_KERNEL_AVX512)
#include "render/lanes/shuffles_16.h"
#elif defined(ASC_KERNEL_AVX2)
#include "render/lanes/shuffles_8.h"
#else
#include "render/lanes/shuffles_4.h"
#endif

// Both words of an item, for each lane, from a table of 8-byte items.
ALWAYS_INLINE word_pairs look_up_pairs(const void *table, const spilled *at) {
    return look_up_two_words(table, 2 * sizeof(uint32_t), at);
}

// Each lane's item and the one after it.
ALWAYS_INLINE word_pairs look_up_neighbours(const float *table, const spilled *at) {
    return look_up_two_words(table, sizeof *table, at);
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

ALWAYS_INLINE void store_triples(void *to, words a, words b, words c) {
    const triples woven = triples_of(a, b, c);
    memcpy(to, &woven.first, sizeof(words));
    memcpy((char *)to + sizeof(words), &woven.second, sizeof(words));
    memcpy((char *)to + 2 * sizeof(words), &woven.third, sizeof(words));
}

#endif
