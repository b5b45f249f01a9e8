// Writes the cells of a row that differ from what the terminal shows.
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
    int32_t colours;     // An ASC_COLOURS value.
    int32_t tolerance;   // 0 for a palette
    int32_t column, row; // ASC_NONE if unknown
    asc_paint ink, paper;
} asc_pen;

// Brings `shown` to within the tolerance of `wanted`. Rows must come from the top down.
void asc_pen_write_row(asc_pen *pen, int32_t row, const asc_look *wanted, asc_look *shown,
                       int32_t columns);

#endif
