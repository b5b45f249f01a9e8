// Resolves the transparency of cells, and keeps from the terminal what it must not print.
#include "formats/ansi/look.h"

#include "cells/cells.h"
#include "cells/utf8.h"

static asc_look blended(const asc_cell *cell) {
    const asc_colour paper = asc_colour_over(cell->background, asc_rgb(0));
    return (asc_look){cell->foreground.a > 0 ? asc_visible_glyph(cell->glyph) : ' ',
                      asc_paint_of(asc_colour_over(cell->foreground, paper)), asc_paint_of(paper)};
}

void asc_look_at(const asc_cell *cells, int32_t count, asc_look *looks) {
    for (int32_t index = 0; index < count; index++) {
        const asc_cell *cell = &cells[index];
        if ((cell->foreground.a & cell->background.a) == UINT8_MAX && cell->glyph >= ' ' &&
            cell->glyph <= '~') {
            looks[index] = (asc_look){cell->glyph, asc_paint_of(cell->foreground),
                                      asc_paint_of(cell->background)};
        } else {
            looks[index] = blended(cell);
        }
    }
}
