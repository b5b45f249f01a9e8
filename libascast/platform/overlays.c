// Works and draws an app's overlays. One that is not in use adds no layer.
#include "platform/overlays.h"

#include "platform/app.h"

#include <string.h>

bool asc_overlays_start(asc_app *app, asc_error *error) {
    asc_overlays *over = &app->overlays;
    const asc_allocator *allocator = &app->display->allocator;
    over->touch = asc_touch_create(app->input, allocator, error);
    over->touch_cells = over->touch != NULL ? asc_cells_create(1, 1, allocator, error) : NULL;
    return over->touch_cells != NULL;
}

void asc_overlays_end(asc_app *app) {
    asc_cells_destroy(app->overlays.touch_cells);
    asc_touch_destroy(app->overlays.touch);
}

asc_touch *asc_app_touch(asc_app *app) {
    return app != NULL ? app->overlays.touch : NULL;
}

void asc_overlays_follow(asc_app *app) {
    const asc_display *display = app->display;
    asc_touch_fit(app->overlays.touch, display->width, display->height, display->pixel_ratio);
    app->is_stale |= asc_touch_update(app->overlays.touch, app->mode != ASC_APP_PLAY);
}

static void add_layer(const asc_app *app, asc_picture *picture, const asc_cells *cells) {
    picture->layers[picture->count++] =
        (asc_layer){cells, {0, 0, app->display->width, app->display->height}};
}

asc_status asc_overlays_draw(asc_app *app, asc_picture *picture, asc_error *error) {
    const asc_overlays *over = &app->overlays;
    memcpy(picture->layers, app->screen.layers, sizeof app->screen.layers);
    picture->count = app->screen.count;
    if (!asc_input_uses_touch(app->input)) {
        return ASC_OK;
    }
    add_layer(app, picture, over->touch_cells);
    return asc_touch_draw(over->touch, over->touch_cells, error);
}
