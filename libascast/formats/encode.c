// Cell buffers as plain and ANSI text, and saving them by a file's ending.
#include <ascast/encode.h>
#include <ascast/raster.h>

#include "base/error.h"
#include "base/memory.h"
#include "cells/cells.h"
#include "cells/utf8.h"
#include "formats/ansi/codes.h"
#include "formats/ansi/look.h"
#include "formats/disk/write_file.h"

#include <string.h>

enum { PNG_CELL_WIDTH = 8, PNG_CELL_HEIGHT = 16 };

// Counts every byte, and stores whole pieces until one does not fit.
typedef struct output {
    char *text;
    size_t capacity;
    size_t length;
} output;

static output open_output(char *text, size_t capacity) {
    if (text == NULL || capacity == 0) {
        return (output){0};
    }
    text[0] = '\0';
    return (output){text, capacity, 0};
}

static void append(output *out, const char *bytes, size_t length) {
    if (out->text != NULL && out->length + length < out->capacity) {
        memcpy(out->text + out->length, bytes, length);
        out->text[out->length + length] = '\0';
    }
    out->length += length;
}

static void append_text(output *out, const char *text) {
    append(out, text, strlen(text));
}

static void append_glyph(output *out, uint32_t glyph) {
    char bytes[ASC_MAX_GLYPH_BYTES];
    append(out, bytes, asc_encode_glyph(glyph, bytes));
}

size_t asc_cells_encode_text(const asc_cells *cells, char *text, size_t capacity) {
    output out = open_output(text, capacity);
    for (int32_t row = 0; row < asc_cells_rows(cells); row++) {
        for (int32_t column = 0; column < cells->columns; column++) {
            append_glyph(&out, asc_cell_at(cells, column, row)->glyph);
        }
        append_text(&out, "\n");
    }
    return out.length;
}

// Sets one of the terminal's two colours, where all zeroes stands for its own.
static void change_colour(output *out, int32_t codes, asc_colour *current, asc_colour wanted) {
    if (memcmp(current, &wanted, sizeof wanted) == 0) {
        return;
    }
    *current = wanted;
    char sequence[sizeof "\033[38;2;255;255;255m" + ASC_CODE_OVERRUN];
    char *end = ASC_SPELL(sequence, "\033[");
    end = wanted.a == 0 ? asc_spell_byte(end, (uint8_t)(codes + ASC_CODE_OWN))
                        : asc_spell_colour(end, codes, wanted);
    append(out, sequence, (size_t)(asc_spell_end(end, 'm') - sequence));
}

size_t asc_cells_encode_ansi(const asc_cells *cells, char *text, size_t capacity) {
    const asc_colour own = {0};
    output out = open_output(text, capacity);
    for (int32_t row = 0; row < asc_cells_rows(cells); row++) {
        asc_colour ink = own, paper = own;
        for (int32_t column = 0; column < cells->columns; column++) {
            const asc_cell *cell = asc_cell_at(cells, column, row);
            const asc_cell look = asc_look_of(*cell);
            if (look.glyph != ' ') {
                change_colour(&out, ASC_INK_CODES, &ink, look.foreground);
            }
            change_colour(&out, ASC_PAPER_CODES, &paper,
                          cell->background.a > 0 ? look.background : own);
            append_glyph(&out, look.glyph);
        }
        append_text(&out, ink.a > 0 || paper.a > 0 ? "\033[0m\n" : "\n");
    }
    return out.length;
}

static asc_status save_text(const asc_cells *cells, const char *path,
                            size_t (*encode)(const asc_cells *, char *, size_t), asc_error *error) {
    const size_t length = encode(cells, NULL, 0);
    char *text = asc_allocate(&cells->allocator, length + 1, 1, error);
    if (text == NULL) {
        return ASC_ERROR_MEMORY;
    }
    encode(cells, text, length + 1);
    const asc_status status = asc_write_file(path, text, length, error);
    asc_release(&cells->allocator, text);
    return status;
}

static asc_status save_png(const asc_cells *cells, const char *path, asc_error *error) {
    asc_raster *raster = asc_raster_create(NULL, &cells->allocator, error);
    if (raster == NULL) {
        return ASC_ERROR_MEMORY;
    }
    const asc_layer layer = {
        cells, {0, 0, cells->columns * PNG_CELL_WIDTH, cells->rows * PNG_CELL_HEIGHT}};
    asc_status status =
        asc_raster_draw(raster, &layer, 1, layer.area.width, layer.area.height, error);
    if (status == ASC_OK) {
        status = asc_raster_save_png(raster, path, error);
    }
    asc_raster_destroy(raster);
    return status;
}

asc_status asc_cells_save(const asc_cells *cells, const char *path, asc_error *error) {
    if (cells == NULL || path == NULL) {
        return asc_fail(error, ASC_ERROR_ARGUMENT, "the cell buffer to save or its path is NULL");
    }
    const char *dot = strrchr(path, '.');
    const char *ending = dot != NULL ? dot : "";
    if (strcmp(ending, ".txt") == 0) {
        return save_text(cells, path, asc_cells_encode_text, error);
    }
    if (strcmp(ending, ".ans") == 0) {
        return save_text(cells, path, asc_cells_encode_ansi, error);
    }
    if (strcmp(ending, ".png") == 0) {
        return save_png(cells, path, error);
    }
    return asc_fail(error, ASC_ERROR_ARGUMENT,
                    "cannot save %s: its name must end in .txt, .ans or .png", path);
}
