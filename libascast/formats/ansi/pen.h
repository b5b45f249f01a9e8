// Writes the stale cells of a row, reaching and colouring each in few bytes.
#ifndef ASC_FORMATS_ANSI_PEN_H
#define ASC_FORMATS_ANSI_PEN_H

#include "formats/ansi/look.h"

// The most that one cell can take: a move, both colours and a glyph.
enum {
    ASC_PEN_CELL_BYTES = sizeof "\033[4096;4096H\033[38;2;255;255;255;48;2;255;255;255m1234" - 1
};

// The terminal's cursor and colours, as the bytes so far leave them.
typedef struct asc_pen {
    char *out;
    int32_t column, row;   // The row is ASC_NONE until a cell is written.
    asc_colour ink, paper; // All zeroes if unknown.
} asc_pen;

// Rows must come from the top down, and their stale columns from left to right.
typedef struct asc_row_change {
    int32_t row;
    const asc_cell *wanted; // Only its stale columns are read.
    asc_cell *shown;        // It is kept true to what is written.
    const uint16_t *stale;
    int32_t count;
} asc_row_change;

// The pen's colours are kept for as long as they are within the tolerance.
void asc_pen_write_24_bit(asc_pen *pen, const asc_row_change *change, asc_colour tolerance);

// For looks from asc_palette_reduce().
void asc_pen_write_palette(asc_pen *pen, const asc_row_change *change, int32_t colours);

#endif
