// Measures text, and aligns and draws it.
#include <ascast/text.h>

#include "base/error.h"
#include "base/options.h"
#include "cells/alignment.h"
#include "cells/cells.h"
#include "cells/text_lines.h"
#include "cells/utf8.h"

void asc_text_style_init(asc_text_style *style, size_t size) {
    const asc_text_style defaults = {.foreground = asc_rgb(0xFFFFFF), .wraps = true};
    asc_options_fill(style, size, &defaults, sizeof defaults);
}

asc_rect asc_text_measure(const char *text, int32_t width) {
    asc_rect size = {0};
    asc_text_lines lines = asc_text_lines_begin(text, width);
    for (asc_text_line line; size.height < INT32_MAX && asc_text_lines_next(&lines, &line);) {
        size.width = line.length > size.width ? line.length : size.width;
        size.height++;
    }
    return size;
}

// Draws the part of a line that is within `clip`, in the colours of `cell`.
static void draw_line(asc_cells *cells, asc_rect clip, int64_t column, int64_t row,
                      asc_text_line line, asc_cell cell) {
    if (row < clip.y || row >= clip.y + clip.height) {
        return;
    }
    const int64_t right = clip.x + clip.width, end = column + line.length;
    asc_cell *targets = asc_cell_at(cells, 0, (int32_t)row);
    for (int64_t x = column; x < end && x < right; x++) {
        cell.glyph = asc_next_glyph(&line.start, line.end);
        if (x >= clip.x) {
            asc_cell_lay(&targets[x], cell);
        }
    }
}

void asc_cells_print(asc_cells *cells, int32_t column, int32_t row, const char *text,
                     asc_colour foreground, asc_colour background) {
    const asc_rect clip = asc_cells_clip(cells, NULL);
    asc_text_lines lines = asc_text_lines_begin(text, 0);
    asc_text_line line;
    for (int64_t y = row; y < clip.height && asc_text_lines_next(&lines, &line); y++) {
        draw_line(cells, clip, column, y, line, (asc_cell){0, foreground, background});
    }
}

// An alignment's value is the number of halves of the spare room that go before the text.
static int64_t aligned(int32_t start, int32_t room, int32_t length, int32_t align) {
    return start + ((int64_t)room - length) * align / 2;
}

asc_status asc_cells_print_in(asc_cells *cells, const asc_rect *area, const char *text,
                              const asc_text_style *style, asc_error *error) {
    asc_text_style chosen;
    if (style == NULL) {
        asc_text_style_init(&chosen, sizeof chosen);
    } else if (!ASC_READ_OPTIONS(asc_text_style, chosen, style, error)) {
        return ASC_ERROR_ARGUMENT;
    }
    if (cells == NULL || text == NULL) {
        return asc_fail(error, ASC_ERROR_ARGUMENT, "the cell buffer or the text is NULL");
    }
    if (!is_alignment(chosen.align) || !is_alignment(chosen.vertical_align)) {
        return asc_fail(error, ASC_ERROR_ARGUMENT,
                        "the alignments %d and %d are not both ASC_ALIGN values", chosen.align,
                        chosen.vertical_align);
    }
    const asc_rect clip = asc_cells_clip(cells, area);
    const asc_rect box = area != NULL ? *area : clip;
    const int32_t width = chosen.wraps ? box.width : 0;
    const int32_t height =
        chosen.vertical_align == ASC_ALIGN_START ? 0 : asc_text_measure(text, width).height;
    int64_t row = aligned(box.y, box.height, height, chosen.vertical_align);
    asc_text_lines lines = asc_text_lines_begin(text, width);
    for (asc_text_line line; row < clip.y + clip.height && asc_text_lines_next(&lines, &line);
         row++) {
        draw_line(cells, clip, aligned(box.x, box.width, line.length, chosen.align), row, line,
                  (asc_cell){0, chosen.foreground, chosen.background});
    }
    return ASC_OK;
}
