// An app's layers, each stretched over the whole display, and the view that suits its shape.
#ifndef ASC_PLATFORM_APP_SCREEN_H
#define ASC_PLATFORM_APP_SCREEN_H

#include <ascast/app.h>

typedef struct asc_screen {
    asc_layer layers[ASC_APP_MAX_LAYERS];
    asc_cells *cells[ASC_APP_MAX_LAYERS];
    struct {
        int32_t columns, rows;
    } asked[ASC_APP_MAX_LAYERS]; // a terminal's own grid overrules them
    int32_t count;
} asc_screen;

// Adds a layer on top. Here and below, 0 columns follow the display's shape.
asc_id asc_screen_add(asc_screen *screen, const asc_display *display, int32_t columns, int32_t rows,
                      asc_error *error);

asc_status asc_screen_set_grid(asc_screen *screen, const asc_display *display, asc_id layer,
                               int32_t columns, int32_t rows, asc_error *error);

// Brings every layer up to the display's size.
asc_status asc_screen_fit(asc_screen *screen, const asc_display *display, asc_error *error);

// Sets the field of view and the cell aspect for drawing into a layer.
void asc_fit_view(asc_view *view, const asc_layer *layer);

void asc_screen_free(asc_screen *screen);

#endif
