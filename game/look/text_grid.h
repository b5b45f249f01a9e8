// The grids of the layers that hold text, which stay legible whatever the 3D view's quality,
// and that view's own.
#ifndef MALL_LOOK_TEXT_GRID_H
#define MALL_LOOK_TEXT_GRID_H

#include <ascast/app.h>

enum { LEAST_TERMINAL_COLUMNS = 49, LEAST_TERMINAL_ROWS = 20 };

typedef struct grid_rule {
    int32_t usual_rows, least_rows;
    int32_t least_columns;    // a tall window takes more rows rather than fewer columns
    int32_t least_row_pixels; // a low window takes fewer rows rather than smaller letters
} grid_rule;

typedef struct text_grid {
    double columns, rows; // for the caller to round
    bool is_shared; // the view's grid is a terminal's or like one, so text goes on that same grid
} text_grid;

bool is_terminal(asc_app *app);

// Whether it is a terminal with no room for the HUD and the menus.
bool is_too_small(asc_app *app);

// Gives the view `rows` across the screen's shorter side, so that its cells are the same size
// whichever way up a phone is held.
bool fit_view_grid(asc_app *app, int32_t rows, asc_error *error);

text_grid text_grid_for(asc_app *app, const grid_rule *rule);

#endif
