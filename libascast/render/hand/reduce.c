// Makes one cell out of several of a piece of art, keeping its outline and its colours.
#include "cells/cells.h"
#include "render/hand/hand.h"

static bool is_drawn(const asc_cells *frame, int32_t column, int32_t row) {
    return column >= 0 && column < frame->columns && row >= 0 && row < frame->rows &&
           asc_cell_at(frame, column, row)->glyph != 0;
}

// An outline counts for most, and its sides for more than its top. A blank counts for least.
static int32_t weight_of(const asc_cells *frame, int32_t column, int32_t row) {
    const bool is_side = !is_drawn(frame, column - 1, row) || !is_drawn(frame, column + 1, row);
    return 4 * is_side + 2 * !is_drawn(frame, column, row - 1) +
           (asc_cell_at(frame, column, row)->glyph != ' ');
}

asc_cell asc_reduce_art(const asc_cells *frame, asc_rect box) {
    const asc_rect inside = asc_cells_clip(frame, &box);
    asc_cell best = {0};
    asc_colour paper = {0};
    int32_t best_weight = -1, drawn = 0, papered = 0;
    for (int32_t row = inside.y; row < inside.y + inside.height; row++) {
        for (int32_t column = inside.x; column < inside.x + inside.width; column++) {
            const asc_cell *cell = asc_cell_at(frame, column, row);
            if (cell->glyph == 0) {
                continue;
            }
            drawn++;
            if (cell->background.a > 0) {
                paper = asc_colour_mix(paper, cell->background, 1 / (float)++papered);
            }
            const int32_t weight = weight_of(frame, column, row);
            if (weight > best_weight) {
                best = *cell;
                best_weight = weight;
            }
        }
    }
    best.background = paper;
    return 2 * drawn >= box.width * box.height ? best : (asc_cell){0};
}
