// The life of an encoder, and the steps from a cell buffer to a frame.
#include <ascast/ansi.h>

#include "base/error.h"
#include "base/memory.h"
#include "base/options.h"
#include "cells/cells.h"
#include "formats/ansi/codes.h"
#include "formats/ansi/palette.h"
#include "formats/ansi/pen.h"

#define FRAME_START "\033[?2026h"
#define FRAME_END "\033[m\033[?2026l"

enum { DEFAULT_TOLERANCE = 8 };

struct asc_ansi {
    asc_allocator allocator;
    int32_t colours, tolerance;
    int32_t columns, rows; // 0 while the terminal's picture is unknown
    size_t capacity;       // In cells.
    asc_look *shown;
    char *bytes;
    asc_look wanted[ASC_CELLS_MAX_SIDE]; // One row.
};

void asc_ansi_options_init(asc_ansi_options *options, size_t size) {
    const asc_ansi_options defaults = {.colours = ASC_COLOURS_24_BIT,
                                       .tolerance = DEFAULT_TOLERANCE};
    asc_options_fill(options, size, &defaults, sizeof defaults);
}

asc_ansi *asc_ansi_create(const asc_ansi_options *options, asc_error *error) {
    asc_ansi_options chosen;
    if (!ASC_READ_OPTIONS(asc_ansi_options, chosen, options, error)) {
        return NULL;
    }
    if (chosen.colours < ASC_COLOURS_NONE || chosen.colours > ASC_COLOURS_24_BIT) {
        asc_fail(error, ASC_ERROR_ARGUMENT, "colours cannot be %d: it is an ASC_COLOURS value",
                 chosen.colours);
        return NULL;
    }
    if (chosen.tolerance < 0 || chosen.tolerance > UINT8_MAX) {
        asc_fail(error, ASC_ERROR_ARGUMENT, "a tolerance cannot be %d: it goes from 0 to %d",
                 chosen.tolerance, UINT8_MAX);
        return NULL;
    }
    const asc_allocator memory = asc_allocator_or_heap(chosen.allocator);
    asc_ansi *ansi = asc_allocate(&memory, 1, sizeof *ansi, error);
    if (ansi != NULL) {
        ansi->allocator = memory;
        ansi->colours = chosen.colours;
        ansi->tolerance = chosen.tolerance;
    }
    return ansi;
}

void asc_ansi_destroy(asc_ansi *ansi) {
    if (ansi != NULL) {
        const asc_allocator memory = ansi->allocator;
        asc_release(&memory, ansi->shown);
        asc_release(&memory, ansi);
    }
}

void asc_ansi_forget(asc_ansi *ansi) {
    if (ansi != NULL) {
        ansi->columns = ansi->rows = 0;
    }
}

// Starts again on the grid of `cells`, with every cell unknown.
static bool take_grid(asc_ansi *ansi, const asc_cells *cells, asc_error *error) {
    const size_t count = (size_t)cells->columns * cells->rows;
    asc_ansi_forget(ansi);
    if (count > ansi->capacity) {
        const size_t room = count * (sizeof(asc_look) + ASC_PEN_CELL_BYTES) +
                            sizeof(FRAME_START FRAME_END) + ASC_CODE_OVERRUN;
        asc_look *block = asc_allocate(&ansi->allocator, room, 1, error);
        if (block == NULL) {
            return false;
        }
        asc_release(&ansi->allocator, ansi->shown);
        ansi->shown = block;
        ansi->bytes = (char *)(block + count);
        ansi->capacity = count;
    }
    memset(ansi->shown, 0, count * sizeof *ansi->shown);
    ansi->columns = cells->columns;
    ansi->rows = cells->rows;
    return true;
}

const char *asc_ansi_frame(asc_ansi *ansi, const asc_cells *cells, size_t *size, asc_error *error) {
    if (size != NULL) {
        *size = 0;
    }
    if (ansi == NULL || cells == NULL || size == NULL) {
        asc_fail(error, ASC_ERROR_ARGUMENT, "the encoder, the cell buffer or the size is NULL");
        return NULL;
    }
    if ((cells->columns != ansi->columns || cells->rows != ansi->rows) &&
        !take_grid(ansi, cells, error)) {
        return NULL;
    }
    const bool has_palette = ansi->colours != ASC_COLOURS_24_BIT;
    asc_pen pen = {.out = ASC_SPELL(ansi->bytes, FRAME_START),
                   .colours = ansi->colours,
                   .tolerance = has_palette ? 0 : ansi->tolerance,
                   .column = ASC_NONE,
                   .row = ASC_NONE,
                   .ink = ansi->colours == ASC_COLOURS_NONE ? 0 : ASC_PAINT_UNKNOWN,
                   .paper = ASC_PAINT_UNKNOWN};
    for (int32_t row = 0; row < cells->rows; row++) {
        asc_look_at(asc_cell_at(cells, 0, row), cells->columns, ansi->wanted);
        if (has_palette) {
            asc_palette_reduce(ansi->colours, ansi->wanted, cells->columns);
        }
        asc_pen_write_row(&pen, row, ansi->wanted, &ansi->shown[(ptrdiff_t)row * cells->columns],
                          cells->columns);
    }
    if (pen.row != ASC_NONE) {
        *size = (size_t)(ASC_SPELL(pen.out, FRAME_END) - ansi->bytes);
    }
    ansi->bytes[*size] = '\0';
    return ansi->bytes;
}
