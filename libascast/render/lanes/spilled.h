// What the shuffles of every width take and give.
#ifndef ASC_RENDER_LANES_SPILLED_H
#define ASC_RENDER_LANES_SPILLED_H

#include "render/lanes.h"

// A vector's lanes as numbers to read one by one.
typedef union spilled {
    ints all;
    uint32_t lane[LANES];
} spilled;

#define SPILL(name, vector)                                                                        \
    spilled name = {(ints)(vector)};                                                               \
    KEEP_IN_MEMORY(name)

// A table this short fits in the registers of a wide kernel.
enum { RUN_LENGTH = 16 };

typedef struct word_pairs {
    words first, second;
} word_pairs;

typedef struct triples {
    words first, second, third;
} triples;

ALWAYS_INLINE long long pair_at(const void *table, size_t step, uint32_t index) {
    long long pair = 0;
    memcpy(&pair, (const char *)table + index * step, sizeof pair);
    return pair;
}

// The start of a lane's 8-byte item.
ALWAYS_INLINE const void *item_at(const void *table, const spilled *at, int32_t lane) {
    return (const char *)table + (size_t)at->lane[lane] * 8;
}

#endif
