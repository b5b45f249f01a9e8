#include "look/text_grid.h"

#include "look/quality.h"

#include <math.h>

enum { MOST_CELLS_A_SIDE = 999 };

// Height over width. A screen taller than any phone gets larger cells, not ever more of them.
#define MOST_TALLNESS 2.5

bool is_terminal(asc_app *app) {
    return asc_display_kind(asc_app_display(app)) == ASC_DISPLAY_TERMINAL;
}

static bool is_cramped(const asc_cells *view) {
    return asc_cells_columns(view) < LEAST_TERMINAL_COLUMNS ||
           asc_cells_rows(view) < LEAST_TERMINAL_ROWS;
}

bool is_too_small(asc_app *app) {
    return is_terminal(app) && is_cramped(asc_app_cells(app, ASC_VIEW_LAYER));
}

bool fit_view_grid(asc_app *app, int32_t rows, asc_error *error) {
    const asc_rect screen = asc_display_area(asc_app_display(app));
    const double tallness = fmin(fmax(screen.height / fmax(screen.width, 1), 1), MOST_TALLNESS);
    return asc_app_set_grid(app, ASC_VIEW_LAYER, 0, (int32_t)lround(rows * tallness), error) ==
           ASC_OK;
}

text_grid text_grid_for(asc_app *app, const grid_rule *rule) {
    const asc_cells *view = asc_app_cells(app, ASC_VIEW_LAYER);
    const int32_t view_rows = asc_cells_rows(view);
    if (is_terminal(app) || (!is_cramped(view) && view_rows < qualities[QUALITY_LOW].rows)) {
        return (text_grid){asc_cells_columns(view), view_rows, true};
    }
    // A hidden window has no size.
    const asc_rect screen = asc_display_area(asc_app_display(app));
    const double columns_per_row = 2 * fmax(screen.width, 1) / fmax(screen.height, 1);
    const double row_pixels =
        rule->least_row_pixels * (double)asc_display_pixel_ratio(asc_app_display(app));
    const double legible_rows = fmin(rule->usual_rows, screen.height / row_pixels);
    const double rows =
        fmax(fmax(legible_rows, rule->least_rows), rule->least_columns / columns_per_row);
    return (text_grid){fmin(rows * columns_per_row, MOST_CELLS_A_SIDE),
                       fmin(rows, MOST_CELLS_A_SIDE), false};
}
