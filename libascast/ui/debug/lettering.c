// The colours, text, headings and bars that every section of the overlay is made of.
#include "ui/debug/debug.h"

#include <ascast/text.h>

#include "base/characters.h"

#include <math.h>
#include <string.h>

const debug_palette asc_debug_palette = {.panel = {8, 12, 20, 255},
                                         .band = {36, 54, 78, 255},
                                         .text = {226, 232, 240, 255},
                                         .faint = {132, 146, 166, 255},
                                         .accent = {96, 224, 200, 255},
                                         .warning = {255, 150, 90, 255}};

void asc_debug_keep_text(char kept[DEBUG_TEXT_BYTES], const char *text) {
    const size_t length = asc_whole_characters(text, strcspn(text, "\r\n"), ASC_DEBUG_MAX_TEXT);
    memcpy(kept, text, length);
    kept[length] = '\0';
}

void asc_debug_write(asc_cells *cells, asc_rect area, const char *text, asc_colour ink,
                     int32_t align) {
    asc_text_style style;
    asc_text_style_init(&style, sizeof style);
    style.foreground = ink;
    style.align = asc_text_measure(text, 0).width <= area.width ? align : ASC_ALIGN_START;
    style.wraps = false;
    asc_cells_print_in(cells, &area, text, &style, NULL);
}

void asc_debug_heading(asc_cells *cells, int32_t row, const char *title, const char *detail) {
    const debug_palette *colours = &asc_debug_palette;
    const int32_t after_title = asc_text_measure(title, 0).width + 2;
    asc_cells_fill(cells, &(asc_rect){0, row, DEBUG_PANEL_COLUMNS, 1},
                   &(asc_cell){' ', colours->panel, colours->accent});
    asc_cells_print(cells, 1, row, title, colours->panel, (asc_colour){0});
    asc_debug_write(cells, (asc_rect){after_title, row, DEBUG_PANEL_COLUMNS - 1 - after_title, 1},
                    detail, colours->panel, ASC_ALIGN_END);
}

void asc_debug_bar(asc_cells *cells, asc_rect area, double share, asc_colour ink) {
    const double lit = round(fmin(share, 1) * area.width);
    for (int32_t column = 0; column < area.width; column++) {
        const asc_cell cell = {
            column < lit ? '#' : '.', column < lit ? ink : asc_debug_palette.band, {0}};
        asc_cells_put(cells, area.x + column, area.y, &cell);
    }
}
