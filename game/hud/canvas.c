// Fits the HUD's layers to the screen, so that they stay legible whatever the 3D view's quality.
#include "hud/canvas.h"

#include "quality.h"

#include <math.h>

enum {
    USUAL_ROWS = 37,
    LEAST_COLUMNS = 2 * PANEL_COLUMNS + 3, // a tall window takes more rows, not fewer columns
    LEAST_ROW_PIXELS = 16, // a low window takes fewer rows rather than smaller letters
    LEAST_FINE_ROW_PIXELS = 9,
    MOST_CELLS_A_SIDE = 999,

    ROOMY_COLUMNS = 100,
    ROOMY_ROWS = 28,
    FADE_TICKS = ASC_TICKS_PER_SECOND / 2,
};

_Static_assert((int)LEAST_COLUMNS <= (int)LEAST_TERMINAL_COLUMNS, "the panels fit a shared grid");

// Both sides are odd, so that one cell lies on the middle of the screen for the crosshair.
static int32_t odd_side(double cells) {
    return (int32_t)fmin(cells, MOST_CELLS_A_SIDE) | 1;
}

static void choose_grid(canvas *sheet) {
    const asc_cells *view = asc_app_cells(sheet->app, ASC_VIEW_LAYER);
    const asc_rect screen = asc_display_area(asc_app_display(sheet->app));
    sheet->columns = asc_cells_columns(view);
    sheet->rows = asc_cells_rows(view);
    sheet->detail = 1;
    if (is_terminal_grid(sheet->columns, sheet->rows)) {
        return;
    }
    // A hidden window has no size. Whatever the screen, the grid holds the panels and the mini-map.
    const double columns_per_row = 2.0 * most(screen.width, 1) / most(screen.height, 1);
    const double legible_rows = fmin(USUAL_ROWS, (double)screen.height / LEAST_ROW_PIXELS);
    const double rows =
        fmax(fmax(legible_rows, LEAST_TERMINAL_ROWS), LEAST_COLUMNS / columns_per_row);
    sheet->columns = most(odd_side(rows * columns_per_row), LEAST_COLUMNS);
    sheet->rows = odd_side(rows);
    sheet->detail = screen.height >= 2 * LEAST_FINE_ROW_PIXELS * sheet->rows ? 2 : 1;
}

bool canvas_begin(canvas *sheet, asc_app *app, const asc_id layers[LAYER_COUNT], asc_error *error) {
    *sheet = (canvas){app, asc_app_cells(app, layers[LAYER_FINE]),

                      .text = asc_app_cells(app, layers[LAYER_TEXT])};
    choose_grid(sheet);
    const int32_t side = sheet->columns >= ROOMY_COLUMNS ? 2 : 1;
    const int32_t top = sheet->rows >= ROOMY_ROWS ? 1 : 0;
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

asc_rect canvas_fine_area(const canvas *sheet, asc_rect area) {
    return (asc_rect){area.x * sheet->detail, area.y * sheet->detail, area.width * sheet->detail,
                      area.height * sheet->detail};
}

asc_colour faded(asc_colour colour, float opacity) {
    colour.a = (uint8_t)((float)colour.a * opacity);
    return colour;
}

float opacity_with(int32_t ticks_left) {
    return fminf((float)ticks_left / FADE_TICKS, 1);
}

int32_t width_of(const char *text) {
    return asc_text_measure(text, 0).width;
}

void write_text(pen *at, const char *text, asc_colour ink, asc_colour paper) {
    asc_cells_print(at->cells, at->column, at->row, text, faded(ink, at->opacity),
                    faded(paper, at->opacity));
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
    style.wrap = area.height > 1;
    (void)asc_cells_write(cells, &area, text, &style, NULL);
}

void lay_glass(asc_cells *cells, asc_rect area, asc_colour paper) {
    asc_cells_fill(cells, &area, &(asc_cell){' ', paper, paper});
}

void draw_bar(asc_cells *cells, asc_rect area, uint32_t glyph, float share, asc_colour ink) {
    const int32_t rounded = (int32_t)ceilf(share * (float)area.width);
    const int32_t lit = share < 1 ? least(rounded, area.width - 1) : area.width;
    for (int32_t index = 0; index < area.width; index++) {
        const asc_cell cell = {glyph, index < lit ? ink : slate, clear};
        asc_cells_put(cells, area.x + index, area.y, &cell);
    }
}
