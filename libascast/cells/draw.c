// Drawing into a cell buffer: fills, boxes and blits, all clipped and all laid on by one rule.
#include "cells/cells.h"

#include <string.h>

enum { FULL = UINT8_MAX };

void asc_cells_clear(asc_cells *cells) {
    if (cells != NULL) {
        memset(cells->data, 0, sizeof(asc_cell) * cells->columns * cells->rows);
    }
}

void asc_cells_fill(asc_cells *cells, const asc_rect *area, const asc_cell *cell) {
    if (cell == NULL) {
        return;
    }
    const asc_rect inside = asc_cells_clip(cells, area);
    for (int32_t row = inside.y; row < inside.y + inside.height; row++) {
        for (int32_t column = inside.x; column < inside.x + inside.width; column++) {
            *asc_cell_at(cells, column, row) = *cell;
        }
    }
}

asc_colour asc_colour_over_translucent(asc_colour top, asc_colour bottom) {
    const int32_t above = top.a * FULL, below = bottom.a * (FULL - top.a);
    const int32_t total = above + below;
    return (asc_colour){(uint8_t)((top.r * above + bottom.r * below + total / 2) / total),
                        (uint8_t)((top.g * above + bottom.g * below + total / 2) / total),
                        (uint8_t)((top.b * above + bottom.b * below + total / 2) / total),
                        (uint8_t)((total + FULL / 2) / FULL)};
}

void asc_cells_lay(asc_cells *cells, int64_t column, int64_t row, asc_cell cell) {
    if (column >= 0 && row >= 0 && column < cells->columns && row < cells->rows) {
        asc_cell_lay(asc_cell_at(cells, (int32_t)column, (int32_t)row), cell);
    }
}

void asc_cells_put(asc_cells *cells, int32_t column, int32_t row, const asc_cell *cell) {
    if (cells != NULL && cell != NULL) {
        asc_cells_lay(cells, column, row, *cell);
    }
}

typedef struct border_glyphs {
    uint32_t level, upright;
    uint32_t corners[2][2]; // Top then bottom, left then right.
} border_glyphs;

// The glyph at a place in `box`, or 0 inside it. A box one cell thin is a plain line.
static uint32_t border_glyph(const border_glyphs *border, asc_rect box, int32_t column,
                             int32_t row) {
    const bool is_right = (int64_t)column - box.x + 1 == box.width;
    const bool is_bottom = (int64_t)row - box.y + 1 == box.height;
    const bool on_upright = box.height > 1 && (is_right || column == box.x);
    const bool on_level = box.width > 1 && (is_bottom || row == box.y);
    if (on_upright) {
        return on_level ? border->corners[is_bottom][is_right] : border->upright;
    }
    return on_level ? border->level : 0;
}

void asc_cells_box(asc_cells *cells, const asc_rect *area, int32_t border, asc_colour foreground,
                   asc_colour background) {
    static const border_glyphs borders[] = {
        [ASC_BORDER_NONE] = {0, 0, {{0, 0}, {0, 0}}},
        [ASC_BORDER_ASCII] = {'-', '|', {{'+', '+'}, {'+', '+'}}},
        [ASC_BORDER_SINGLE] = {U'─', U'│', {{U'┌', U'┐'}, {U'└', U'┘'}}},
        [ASC_BORDER_DOUBLE] = {U'═', U'║', {{U'╔', U'╗'}, {U'╚', U'╝'}}},
        [ASC_BORDER_HEAVY] = {U'━', U'┃', {{U'┏', U'┓'}, {U'┗', U'┛'}}},
    };
    if (border < ASC_BORDER_NONE || border > ASC_BORDER_HEAVY) {
        return;
    }
    const asc_rect inside = asc_cells_clip(cells, area);
    const asc_rect box = area != NULL ? *area : inside;
    for (int32_t row = inside.y; row < inside.y + inside.height; row++) {
        asc_cell *line = asc_cell_at(cells, 0, row);
        // Only a row's two ends differ from the rest of it.
        const int32_t last = inside.x + inside.width - 1;
        const uint32_t between = border_glyph(&borders[border], box, inside.x + 1, row);
        for (int32_t column = inside.x; column <= last; column++) {
            const uint32_t glyph = column == inside.x || column == last
                                       ? border_glyph(&borders[border], box, column, row)
                                       : between;
            asc_cell_lay(&line[column], (asc_cell){glyph, foreground, background});
        }
    }
}

static asc_colour fade(asc_colour colour, float opacity) {
    return colour_with_alpha(colour, (uint8_t)((float)colour.a * opacity + 0.5F));
}

static void blit_cell(asc_cell *target, const asc_cell *source, float opacity) {
    if (opacity == 1 && source->background.a == FULL && source->glyph != 0 &&
        source->foreground.a > 0) {
        *target = *source;
        return;
    }
    asc_cell_lay(target, (asc_cell){source->glyph, fade(source->foreground, opacity),
                                    fade(source->background, opacity)});
}

void asc_cells_blit(asc_cells *cells, int32_t column, int32_t row, const asc_cells *source,
                    const asc_rect *area, float opacity) {
    if (cells == NULL || source == NULL || !(opacity > 0)) {
        return;
    }
    const float strength = opacity < 1 ? opacity : 1;
    const asc_rect from = asc_cells_clip(source, area);
    const int64_t shift_x = (int64_t)column - (area != NULL ? area->x : 0);
    const int64_t shift_y = (int64_t)row - (area != NULL ? area->y : 0);
    const int64_t left = from.x + shift_x, top = from.y + shift_y;
    if (left >= cells->columns || top >= cells->rows || left + from.width <= 0 ||
        top + from.height <= 0) {
        return;
    }
    const asc_rect to =
        asc_cells_clip(cells, &(asc_rect){(int32_t)left, (int32_t)top, from.width, from.height});

    // Going against the shift reads each cell of an overlapping copy before it is overwritten.
    for (int32_t down = 0; down < to.height; down++) {
        const int32_t y = to.y + (shift_y > 0 ? to.height - 1 - down : down);
        const int32_t x = shift_x > 0 ? to.x + to.width - 1 : to.x;
        asc_cell *targets = asc_cell_at(cells, x, y);
        const asc_cell *sources =
            asc_cell_at(source, (int32_t)(x - shift_x), (int32_t)(y - shift_y));
        const ptrdiff_t step = shift_x > 0 ? -1 : 1;
        for (ptrdiff_t across = 0; across != step * to.width; across += step) {
            blit_cell(&targets[across], &sources[across], strength);
        }
    }
}
