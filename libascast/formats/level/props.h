// Props: their definitions, their boxes, and `place` with its swaps of material.
#ifndef ASC_LEVEL_PROPS_H
#define ASC_LEVEL_PROPS_H

#include "formats/level/pieces.h"

// The map's props hold boxes alone, so the loader keeps the rest.
typedef struct level_prop {
    asc_id boxes;    // the map's prop
    item_run pieces; // in loader.prop_pieces
    int64_t box_count;
    int64_t cost;
    int32_t depth;
} level_prop;

typedef struct swap {
    asc_id from, to;
    const asc_word *source;
    bool used;
} swap;

// The swaps of the `place` that is being added, then of those around it.
struct swap_chain {
    item_run swaps;
    const swap_chain *outer;
};

extern const piece_type asc_level_place_type, asc_level_box_type;

// The material to use in place of `material`. `swaps` may be NULL.
asc_id asc_level_swap(loader *load, const swap_chain *swaps, asc_id material);

// Runs `prop`.
bool asc_level_prop(loader *load, const statement *given, scope *within);

#endif
