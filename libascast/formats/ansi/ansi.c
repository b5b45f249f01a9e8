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
    int32_t colours;
    asc_colour tolerance;
    int32_t columns, rows; // 0 while the terminal's picture is unknown
    size_t capacity;       // In cells.
    asc_cell *shown;       // Looks. It starts the block that the next two lie in.
    asc_cell *chosen_for;  // The 24-bit looks that those stand for: without a palette, themselves.
    char *bytes;
    asc_cell reduced[ASC_CELLS_MAX_SIDE]; // With a palette: the looks of a row's stale cells.
    uint16_t stale[ASC_CELLS_MAX_SIDE];
    asc_palette palette;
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
        ansi->tolerance = asc_tolerance((uint8_t)chosen.tolerance);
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
        const size_t looks = ansi->colours == ASC_COLOURS_24_BIT ? count : 2 * count;
        const size_t room = looks * sizeof(asc_cell) + count * ASC_PEN_CELL_BYTES +
                            sizeof(FRAME_START FRAME_END) + ASC_CODE_OVERRUN;
        asc_cell *block = asc_allocate(&ansi->allocator, room, 1, error);
        if (block == NULL) {
            return false;
        }
        asc_release(&ansi->allocator, ansi->shown);
        ansi->shown = block;
        ansi->chosen_for = block + looks - count;
        ansi->bytes = (char *)(block + looks);
        ansi->capacity = count;
    }
    memset(ansi->shown, 0, count * sizeof *ansi->shown);
    memset(ansi->chosen_for, 0, count * sizeof *ansi->chosen_for);
    ansi->columns = cells->columns;
    ansi->rows = cells->rows;
    return true;
}

// Chooses colours for the stale cells of a row, and keeps listed those that then look different.
// A colour that has barely moved keeps its old value, so that it cannot flicker between two
// choices.
static int32_t reduce_row(asc_ansi *ansi, const asc_cell *cells, ptrdiff_t start, int32_t count) {
    for (int32_t index = 0; index < count; index++) {
        const uint16_t column = ansi->stale[index];
        const asc_cell look = asc_look_of(cells[column]);
        asc_cell *steady = &ansi->chosen_for[start + column];
        steady->glyph = look.glyph;
        if (!asc_is_near(look.foreground, steady->foreground, ansi->tolerance)) {
            steady->foreground = look.foreground;
        }
        if (!asc_is_near(look.background, steady->background, ansi->tolerance)) {
            steady->background = look.background;
        }
        asc_palette_reduce(&ansi->palette, ansi->colours, steady, &ansi->reduced[column]);
    }
    // In the loop above, this would stall on reading whole what was just written in bytes.
    int32_t kept = 0;
    for (int32_t index = 0; index < count; index++) {
        const uint16_t column = ansi->stale[index];
        ansi->stale[kept] = column;
        kept +=
            !asc_look_matches(ansi->reduced[column], ansi->shown[start + column], asc_tolerance(0));
    }
    return kept;
}

static int32_t list_every_column(asc_ansi *ansi) {
    for (int32_t column = 0; column < ansi->columns; column++) {
        ansi->stale[column] = (uint16_t)column;
    }
    return ansi->columns;
}

static void write_row(asc_ansi *ansi, asc_pen *pen, const asc_cell *cells, int32_t row,
                      bool is_whole) {
    const ptrdiff_t start = (ptrdiff_t)row * ansi->columns;
    asc_row_change change = {row, cells, &ansi->shown[start], ansi->stale,
                             is_whole
                                 ? list_every_column(ansi)
                                 : asc_find_stale(cells, &ansi->chosen_for[start], ansi->columns,
                                                  ansi->tolerance, ansi->stale)};
    if (ansi->colours == ASC_COLOURS_24_BIT) {
        asc_pen_write_24_bit(pen, &change, ansi->tolerance);
    } else {
        change.count = reduce_row(ansi, cells, start, change.count);
        change.wanted = ansi->reduced;
        asc_pen_write_palette(pen, &change, ansi->colours);
    }
}

const char *asc_ansi_encode(asc_ansi *ansi, const asc_cells *cells, size_t *size,
                            asc_error *error) {
    if (size != NULL) {
        *size = 0;
    }
    if (ansi == NULL || cells == NULL || size == NULL) {
        asc_fail(error, ASC_ERROR_ARGUMENT, "the encoder, the cell buffer or the size is NULL");
        return NULL;
    }
    const bool is_whole = cells->columns != ansi->columns || cells->rows != ansi->rows;
    if (is_whole && !take_grid(ansi, cells, error)) {
        return NULL;
    }
    asc_pen pen = {.out = ASC_SPELL(ansi->bytes, FRAME_START), .row = ASC_NONE};
    for (int32_t row = 0; row < cells->rows; row++) {
        write_row(ansi, &pen, asc_cell_at(cells, 0, row), row, is_whole);
    }
    if (pen.row != ASC_NONE) {
        *size = (size_t)(ASC_SPELL(pen.out, FRAME_END) - ansi->bytes);
    }
    ansi->bytes[*size] = '\0';
    return ansi->bytes;
}
