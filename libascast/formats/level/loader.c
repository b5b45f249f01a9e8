// The loader's limits and its memory.
#include "formats/level/loader.h"

#include "base/error.h"

static const struct {
    int32_t most;
    const char *what;
} limits[BUDGET_COUNT] = {
    [BUDGET_BYTES] = {ASC_LEVEL_MAX_BYTES, "bytes of text"},
    [BUDGET_INCLUDES] = {ASC_LEVEL_MAX_INCLUDES, "includes and images"},
    [BUDGET_DEFINITIONS] = {ASC_LEVEL_MAX_DEFINITIONS, "definitions and marks"},
    [BUDGET_PIECES] = {ASC_LEVEL_MAX_PIECES, "pieces, counting repeats and the contents of props"},
    [BUDGET_TILES] = {ASC_LEVEL_MAX_TILES, "tiles in its rooms and areas"},
    [BUDGET_CELLS] = {ASC_LEVEL_MAX_CELLS, "cells of art, counting each use"},
    [BUDGET_IMAGE_BYTES] = {ASC_LEVEL_MAX_IMAGE_BYTES, "bytes of images"},
    [BUDGET_PIXELS] = {ASC_LEVEL_MAX_PIXELS, "pixels of images"},
};

bool asc_level_afford(const loader *load, budget kind, int64_t amount, asc_position position) {
    if (amount <= limits[kind].most - load->spent[kind]) {
        return true;
    }
    asc_fail(load->error, ASC_ERROR_LIMIT, "a level may have at most %d %s", (int)limits[kind].most,
             limits[kind].what);
    return asc_locate_error(load->error, position);
}

bool asc_level_spend(loader *load, budget kind, int64_t amount, asc_position position) {
    if (!asc_level_afford(load, kind, amount, position)) {
        return false;
    }
    load->spent[kind] += amount;
    return true;
}

bool asc_level_check_depth(const loader *load, int32_t depth, const char *what,
                           asc_position position) {
    if (depth <= ASC_LEVEL_MAX_DEPTH) {
        return true;
    }
    asc_fail(load->error, ASC_ERROR_LIMIT, "%s may be nested at most %d deep", what,
             ASC_LEVEL_MAX_DEPTH);
    return asc_locate_error(load->error, position);
}

bool asc_level_check(const loader *load, bool succeeded, asc_position position) {
    return succeeded || asc_locate_error(load->error, position);
}

void asc_level_free_loader(loader *load) {
    for (int32_t i = 0; i < load->files.count; i++) {
        asc_lines_free(&load->files.items[i]);
    }
    void *const arrays[] = {load->files.items, load->statements.items,   load->legend.items,
                            load->puts.items,  load->props.items,        load->prop_pieces.items,
                            load->swaps.items, load->panel_points.items, load->mark_sources.items};
    for (size_t i = 0; i < sizeof arrays / sizeof *arrays; i++) {
        asc_release(&load->allocator, arrays[i]);
    }
}
