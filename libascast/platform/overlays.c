// Works and draws an app's overlays. One that is not in use adds no layer.
#include "platform/overlays.h"

#include "platform/app.h"
#include "platform/clock.h"

#include <math.h>
#include <string.h>

// The debug overlay's grid has this many rows, unless that would leave too few columns or pixels.
#define DEBUG_ROWS 40.0
#define LEAST_DEBUG_ROWS 24.0
#define LEAST_DEBUG_COLUMNS 64.0
#define LEAST_DEBUG_ROW_PIXELS 14.0

static const char *const stage_names[ASC_FRAME_NONE] = {"input", "ticks", "draw", "present"};

bool asc_overlays_start(asc_app *app, asc_error *error) {
    asc_overlays *over = &app->overlays;
    const asc_allocator *allocator = &app->display->allocator;
    if (app->display->expects_fingers) {
        // A finger that is let go at once taps nothing, but has the input read as using touch.
        asc_input_set_finger(app->input, 0, (asc_vec2){0, 0}, true);
        asc_input_release_all(app->input);
    }
    over->touch = asc_touch_create(app->input, allocator, error);
    over->touch_cells = over->touch != NULL ? asc_cells_create(1, 1, allocator, error) : NULL;
    over->debug = over->touch_cells != NULL ? asc_debug_create(app->input, allocator, error) : NULL;
    over->debug_cells = over->debug != NULL ? asc_cells_create(1, 1, allocator, error) : NULL;
    over->mouse_action = asc_input_find_action(app->input, "debug-mouse");
    over->stage = ASC_FRAME_NONE;
    return over->debug_cells != NULL;
}

void asc_overlays_end(asc_app *app) {
    asc_cells_destroy(app->overlays.debug_cells);
    asc_debug_destroy(app->overlays.debug);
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

asc_debug *asc_app_debug(asc_app *app) {
    return app != NULL ? app->overlays.debug : NULL;
}

void asc_overlays_tick(asc_app *app) {
    asc_debug *debug = app->overlays.debug;
    asc_display *display = app->display;
    const bool wants_free_mouse = asc_app_wants_free_mouse(app);
    const bool is_free = wants_free_mouse || (display->state & ASC_DISPLAY_MOUSE_FREE) != 0;
    const bool was_shown = asc_debug_is_shown(debug);
    // A click on a slider must not capture the mouse.
    display->keeps_mouse_free = asc_debug_update(debug, is_free) || wants_free_mouse;
    app->is_stale |= was_shown || asc_debug_is_shown(debug);
    if (was_shown && !wants_free_mouse &&
        asc_input_pressed(app->input, app->overlays.mouse_action)) {
        asc_display_capture_mouse(display, is_free);
    }
}

void asc_overlays_time(asc_app *app, asc_frame_stage stage) {
    asc_overlays *over = &app->overlays;
    if (!asc_debug_is_shown(over->debug)) {
        over->stage = ASC_FRAME_NONE;
        return;
    }
    const double now = asc_clock_seconds();
    // Naming them all keeps them in order, whichever was the first to be timed.
    for (asc_frame_stage each = 0; each < ASC_FRAME_NONE; each++) {
        asc_debug_add_time(over->debug, stage_names[each], NULL,
                           each == over->stage ? now - over->stage_start : 0);
    }
    over->stage = stage;
    over->stage_start = over->last_mark = now;
}

void asc_app_mark(asc_app *app, const char *part) {
    if (app == NULL || app->overlays.stage == ASC_FRAME_NONE) {
        return;
    }
    asc_overlays *over = &app->overlays;
    const double now = asc_clock_seconds();
    if (part != NULL) {
        asc_debug_add_time(over->debug, stage_names[over->stage], part, now - over->last_mark);
    }
    over->last_mark = now;
}

static void add_layer(const asc_app *app, asc_picture *picture, const asc_cells *cells) {
    picture->layers[picture->count++] =
        (asc_layer){cells, {0, 0, app->display->width, app->display->height}};
}

static asc_status fit_debug(const asc_display *display, asc_cells *cells, asc_error *error) {
    if (display->columns > 0) {
        return asc_cells_resize(cells, display->columns, display->rows, error);
    }
    const double columns_a_row = 2.0 * display->width / display->height;
    const double legible_rows = fmin(DEBUG_ROWS, display->height / LEAST_DEBUG_ROW_PIXELS);
    const double rows =
        fmax(fmax(legible_rows, LEAST_DEBUG_ROWS), LEAST_DEBUG_COLUMNS / columns_a_row);
    return asc_cells_resize(cells, (int32_t)fmin(round(rows * columns_a_row), ASC_CELLS_MAX_SIDE),
                            (int32_t)fmin(round(rows), ASC_CELLS_MAX_SIDE), error);
}

// A frame's figures end here, so the overlay's own time and presenting count towards the next.
static asc_status draw_debug(asc_app *app, const asc_view *view, asc_error *error) {
    const asc_overlays *over = &app->overlays;
    asc_overlays_time(app, ASC_FRAME_DRAW);
    asc_debug_end_frame(over->debug, over->stage_start);
    asc_status status = fit_debug(app->display, over->debug_cells, error);
    if (status == ASC_OK) {
        status = asc_debug_draw(over->debug, view, over->debug_cells, error);
    }
    asc_app_mark(app, "overlay");
    return status;
}

asc_status asc_overlays_draw(asc_app *app, const asc_view *view, asc_picture *picture,
                             asc_error *error) {
    const asc_overlays *over = &app->overlays;
    memcpy(picture->layers, app->screen.layers, sizeof app->screen.layers);
    picture->count = app->screen.count;
    asc_status status = ASC_OK;
    if (asc_input_uses_touch(app->input)) {
        add_layer(app, picture, over->touch_cells);
        status = asc_touch_draw(over->touch, over->touch_cells, error);
    }
    if (status == ASC_OK && asc_debug_is_shown(over->debug)) {
        add_layer(app, picture, over->debug_cells);
        status = draw_debug(app, view, error);
    }
    return status;
}
