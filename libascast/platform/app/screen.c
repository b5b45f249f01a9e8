// Keeps grids and the field of view in step with the shape of the display.
#include "platform/app/screen.h"

#include "base/error.h"
#include "platform/display/display.h"

#include <math.h>

#define CELL_ASPECT 0.5

// What the renderer accepts. A grid whose cells go beyond it is drawn stretched.
#define LEAST_CELL_ASPECT 0.01F
#define GREATEST_CELL_ASPECT 100.0F

// Tangents of half a field of view. A screen sees as high as a 16:9 one that is 90 degrees wide,
// except that a tall one sees higher before it narrows, and a very wide one stops widening.
#define USUAL_HALF_HEIGHT 0.5625F  // 59 degrees
#define GREATEST_HALF_HEIGHT 1.0F  // 90 degrees
#define NARROW_HALF_WIDTH 0.7F     // 70 degrees
#define GREATEST_HALF_WIDTH 2.145F // 130 degrees
#define LEAST_HALF_WIDTH 0.01F     // just over the 1 degree that the renderer needs

static int32_t columns_for(const asc_display *display, int32_t rows) {
    const double columns = (double)rows * display->width / display->height / CELL_ASPECT;
    return (int32_t)fmin(fmax(round(columns), 1), ASC_CELLS_MAX_SIDE);
}

// A grid that is out of range is refused on every kind of display.
static asc_status resize(asc_cells *cells, const asc_display *display, int32_t columns,
                         int32_t rows, asc_error *error) {
    const bool is_possible =
        columns >= 0 && columns <= ASC_CELLS_MAX_SIDE && rows >= 1 && rows <= ASC_CELLS_MAX_SIDE;
    if (display->columns > 0 && is_possible) {
        return asc_cells_resize(cells, display->columns, display->rows, error);
    }
    return asc_cells_resize(cells, columns == 0 ? columns_for(display, rows) : columns, rows,
                            error);
}

asc_status asc_screen_set_grid(asc_screen *screen, const asc_display *display, asc_id layer,
                               int32_t columns, int32_t rows, asc_error *error) {
    if (layer < 0 || layer >= screen->count) {
        return asc_fail(error, ASC_ERROR_ARGUMENT, "the app has no layer %d", (int)layer);
    }
    const asc_status status = resize(screen->cells[layer], display, columns, rows, error);
    if (status == ASC_OK) {
        screen->asked[layer].columns = columns;
        screen->asked[layer].rows = rows;
        screen->layers[layer] =
            (asc_layer){screen->cells[layer], {0, 0, display->width, display->height}};
    }
    return status;
}

asc_id asc_screen_add(asc_screen *screen, const asc_display *display, int32_t columns, int32_t rows,
                      asc_error *error) {
    if (screen->count == ASC_APP_MAX_LAYERS) {
        asc_fail(error, ASC_ERROR_LIMIT, "an app has at most %d layers", ASC_APP_MAX_LAYERS);
        return ASC_NONE;
    }
    const asc_id layer = screen->count++;
    screen->cells[layer] = asc_cells_create(1, 1, &display->allocator, error);
    if (screen->cells[layer] == NULL ||
        asc_screen_set_grid(screen, display, layer, columns, rows, error) != ASC_OK) {
        asc_cells_destroy(screen->cells[--screen->count]);
        return ASC_NONE;
    }
    return layer;
}

asc_status asc_screen_fit(asc_screen *screen, const asc_display *display, asc_error *error) {
    asc_status status = ASC_OK;
    for (asc_id layer = 0; layer < screen->count && status == ASC_OK; layer++) {
        status = asc_screen_set_grid(screen, display, layer, screen->asked[layer].columns,
                                     screen->asked[layer].rows, error);
    }
    return status;
}

void asc_fit_view(asc_view *view, const asc_layer *layer) {
    const float shape = (float)layer->area.width / (float)layer->area.height;
    const float wanted = fmaxf(USUAL_HALF_HEIGHT * shape, NARROW_HALF_WIDTH);
    const float allowed = fminf(GREATEST_HALF_HEIGHT * shape, GREATEST_HALF_WIDTH);
    view->field_of_view = 2 * atanf(fmaxf(fminf(wanted, allowed), LEAST_HALF_WIDTH));
    const float aspect =
        shape * (float)asc_cells_rows(layer->cells) / (float)asc_cells_columns(layer->cells);
    view->cell_aspect = fminf(fmaxf(aspect, LEAST_CELL_ASPECT), GREATEST_CELL_ASPECT);
}

void asc_screen_free(asc_screen *screen) {
    for (asc_id layer = 0; layer < screen->count; layer++) {
        asc_cells_destroy(screen->cells[layer]);
    }
}
