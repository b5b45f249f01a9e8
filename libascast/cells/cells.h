// The inside of a cell buffer.
#ifndef ASC_CELLS_CELLS_H
#define ASC_CELLS_CELLS_H

#include <ascast/cells.h>

#include "base/colour.h"
#include "cells/spread.h"

struct asc_cells {
    asc_allocator allocator;
    int32_t columns, rows;
    asc_cell *data;
    bool is_frame; // Art owns it, and needs all its frames to keep one size.
};

// The part of `area` that lies within a grid of this size. It may be empty.
asc_rect asc_clip(asc_rect area, int32_t width, int32_t height);

// The slow part of asc_colour_over().
asc_colour asc_colour_over_translucent(asc_colour top, asc_colour bottom);

// Porter and Duff's "over", for colours that are not multiplied by their alpha.
static inline asc_colour asc_colour_over(asc_colour top, asc_colour bottom) {
    const uint32_t share = top.a;
    if (share == 0 || share == UINT8_MAX) {
        return share == 0 ? bottom : top;
    }
    if (bottom.a != UINT8_MAX) {
        return asc_colour_over_translucent(top, bottom);
    }
    const uint64_t opaque = asc_spread(colour_with_alpha(top, UINT8_MAX));
    return asc_spread_share(opaque * share + asc_spread(bottom) * (UINT8_MAX - share));
}

// The one rule by which a cell is laid on another.
static inline void asc_cell_lay(asc_cell *target, asc_cell cell) {
    target->background = asc_colour_over(cell.background, target->background);
    if (cell.glyph != 0 && cell.foreground.a > 0) {
        target->glyph = cell.glyph;
        target->foreground = cell.foreground;
    } else {
        target->foreground = asc_colour_over(cell.background, target->foreground);
    }
}

// The part of `area` that lies in the buffer, or all of the buffer for NULL. It may be empty.
asc_rect asc_cells_clip(const asc_cells *cells, const asc_rect *area);

// asc_cells_put(), for a place that may not fit in 32 bits.
void asc_cells_lay(asc_cells *cells, int64_t column, int64_t row, asc_cell cell);

// The cell at a place inside the buffer.
static inline asc_cell *asc_cell_at(const asc_cells *cells, int32_t column, int32_t row) {
    return &cells->data[(ptrdiff_t)row * cells->columns + column];
}

#endif
