// Fits the HUD's layers to the screen, so that they stay legible whatever the 3D view's quality.
#include "hud/canvas.h"

#include "look/text_grid.h"

#include <math.h>

enum {
    LEAST_COLUMNS = 2 * PANEL_COLUMNS + 3,
    LEAST_FINE_ROW_PIXELS = 9,
    ROOMY_COLUMNS = 100,
    ROOMY_ROWS = 28,
    ROOMY_TERMINAL_ROWS = 36, // where the HUD takes cells from the view itself
    FADE_TICKS = ASC_TICKS_PER_SECOND / 2,
};

_Static_assert((int)LEAST_COLUMNS <= (int)LEAST_TERMINAL_COLUMNS, "the panels fit a shared grid");

static const grid_rule hud_grid = {.usual_rows = 37,
                                   .least_rows = LEAST_TERMINAL_ROWS,
                                   .least_columns = LEAST_COLUMNS,
                                   .least_row_pixels = 16};

// A grid of its own has odd sides, so that one cell lies on the middle for the crosshair.
static void choose_grid(canvas *sheet) {
    const text_grid grid = text_grid_for(sheet->app, &hud_grid);
    const int32_t height = asc_display_area(asc_app_display(sheet->app)).height;
    sheet->columns = most((int32_t)grid.columns | !grid.is_shared, LEAST_COLUMNS);
    sheet->rows = (int32_t)grid.rows | !grid.is_shared;
    sheet->detail = !grid.is_shared && height >= 2 * LEAST_FINE_ROW_PIXELS * sheet->rows ? 2 : 1;
}

bool canvas_begin(canvas *sheet, asc_app *app, const asc_id layers[LAYER_COUNT], asc_error *error) {
    *sheet = (canvas){app, asc_app_cells(app, layers[LAYER_FINE]),
                      .text = asc_app_cells(app, layers[LAYER_TEXT])};
    choose_grid(sheet);
    const int32_t side = sheet->columns >= ROOMY_COLUMNS ? 2 : 1;
    sheet->is_compact = sheet->rows < (is_terminal(app) ? ROOMY_TERMINAL_ROWS : ROOMY_ROWS);
    const int32_t top = sheet->is_compact ? 0 : 1;
    sheet->inside = (asc_rect){side, top, sheet->columns - 2 * side, sheet->rows - 2 * top};
    for (int32_t layer = 0; layer < LAYER_COUNT; layer++) {
        const int32_t scale = layer == LAYER_FINE ? sheet->detail : 1;
        if (asc_app_set_grid(app, layers[layer], sheet->columns * scale, sheet->rows * scale,
                             error) != ASC_OK) {
            return false;
        }
        asc_cells_clear(asc_app_cells(app, layers[layer]));
    }
    return true;
}

void canvas_keep_clear(const canvas *sheet, clearing which, asc_rect area) {
    asc_touch_keep_clear(asc_app_touch(sheet->app), (int32_t)which, sheet->text, area);
}

asc_rect canvas_fine_area(const canvas *sheet, asc_rect area) {
    return (asc_rect){area.x * sheet->detail, area.y * sheet->detail, area.width * sheet->detail,
                      area.height * sheet->detail};
}

float opacity_with(int32_t ticks_left) {
    return fminf((float)ticks_left / FADE_TICKS, 1);
}

int32_t width_of(const char *text) {
    return asc_text_measure(text, 0).width;
}

void write_text(pen *at, const char *text, asc_colour ink, asc_colour paper) {
    asc_cells_print(at->cells, at->column, at->row, text, asc_colour_fade(ink, at->opacity),
                    asc_colour_fade(paper, at->opacity));
    at->column += width_of(text);
}

void write_plate(pen *at, const char *text, asc_colour ink, asc_colour paper) {
    write_text(at, " ", ink, paper);
    write_text(at, text, ink, paper);
    write_text(at, " ", ink, paper);
}

void write_centred(const canvas *sheet, int32_t row, const char *text, asc_colour ink,
                   asc_colour paper, float opacity) {
    pen at = {sheet->text, (sheet->columns - width_of(text) - 2) / 2, row, opacity};
    write_plate(&at, text, ink, paper);
}

void write_within(asc_cells *cells, asc_rect area, const char *text, asc_colour ink) {
    asc_text_style style;
    asc_text_style_init(&style, sizeof style);
    style.foreground = ink;
    style.wraps = area.height > 1;
    (void)asc_cells_print_in(cells, &area, text, &style, NULL);
}

void lay_glass(asc_cells *cells, asc_rect area, asc_colour paper) {
    asc_cells_fill(cells, &area, &(asc_cell){' ', paper, paper});
}

void draw_bar(asc_cells *cells, asc_rect area, uint32_t glyph, float share, asc_colour ink) {
    const int32_t rounded = (int32_t)ceilf(share * (float)area.width);
    const int32_t lit = share < 1 ? least(rounded, area.width - 1) : area.width;
    for (int32_t index = 0; index < area.width; index++) {
        const asc_cell cell = {index < lit ? glyph : U'·', index < lit ? ink : pewter, clear};
        asc_cells_put(cells, area.x + index, area.y, &cell);
    }
}
