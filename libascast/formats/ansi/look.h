// A look is a cell as a terminal holds it: a printable glyph and two opaque colours, its ink and
// paper. With fewer than 24 bits, each colour's red is a number in the terminal's palette.
#ifndef ASC_FORMATS_ANSI_LOOK_H
#define ASC_FORMATS_ANSI_LOOK_H

#include "cells/spread.h"

#include <ascast/cells.h>

// Whether a cell is its own look, and its glyph one byte.
static inline bool asc_look_is_plain(asc_cell cell) {
    return (cell.foreground.a & cell.background.a) == UINT8_MAX && cell.glyph >= ' ' &&
           cell.glyph <= '~';
}

// asc_look_of() the long way, which suits any cell.
asc_cell asc_work_out_look(asc_cell cell);

// How a cell looks on a black screen.
static inline asc_cell asc_look_of(asc_cell cell) {
    return asc_look_is_plain(cell) ? cell : asc_work_out_look(cell);
}

// A tolerance for red, green and blue, with none for alpha: so all zeroes, which stands for an
// unknown colour, is near no opaque one.
static inline asc_colour asc_tolerance(uint8_t most) {
    return (asc_colour){most, most, most, 0};
}

// A channel that is too far off borrows its guard bit in one of the two differences.
static inline bool asc_is_near(asc_colour a, asc_colour b, asc_colour tolerance) {
    const uint64_t guards = 0x8000800080008000U;
    const uint64_t slack = guards + asc_spread(tolerance), gap = asc_spread(a) - asc_spread(b);
    return ((slack + gap) & (slack - gap) & guards) == guards;
}

// Whether `shown` will do for `look`. The ink of a space is not seen.
static inline bool asc_look_matches(asc_cell look, asc_cell shown, asc_colour tolerance) {
    return look.glyph == shown.glyph && asc_is_near(look.background, shown.background, tolerance) &&
           (look.glyph == ' ' || asc_is_near(look.foreground, shown.foreground, tolerance));
}

// Lists the columns of a row where asc_look_matches() fails for the cell as it stands, and returns
// how many there are. A cell that is not its own look may be listed though its look matches.
int32_t asc_find_stale(const asc_cell *cells, const asc_cell *shown, int32_t columns,
                       asc_colour tolerance, uint16_t *stale);

#endif
