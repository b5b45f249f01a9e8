// Works and draws an app's overlays. One that is not in use adds no layer.
#include "platform/app/overlays.h"

#include "platform/system/clock.h"

#include <math.h>
#include <string.h>

// The debug overlay's grid has this many rows, unless that would leave too few columns or pixels.
#define DEBUG_ROWS 40.0
#define LEAST_DEBUG_ROWS 24.0
#define LEAST_DEBUG_COLUMNS 64.0
#define LEAST_DEBUG_ROW_PIXELS 14.0

static const char *const stage_names[ASC_FRAME_NONE] = {"input", "ticks", "draw", "present"};

bool asc_overlays_start(asc_overlays *over, asc_display *display, asc_input *input,
                        asc_error *error) {
    over->display = display;
    over->input = input;
    const asc_allocator *allocator = &display->allocator;
    if (display->expects_fingers) {
        // A finger that is let go at once taps nothing, but has the input read as using touch.
        asc_input_set_finger(input, 0, (asc_vec2){0, 0}, true);
        asc_input_release_all(input);
    }
    over->touch = asc_touch_create(input, allocator, error);
    over->touch_cells = over->touch != NULL ? asc_cells_create(1, 1, allocator, error) : NULL;
    over->debug = over->touch_cells != NULL ? asc_debug_create(input, allocator, error) : NULL;
    over->debug_cells = over->debug != NULL ? asc_cells_create(1, 1, allocator, error) : NULL;
    over->mouse_action = asc_input_find_action(input, "debug-mouse");
    over->stage = ASC_FRAME_NONE;
    return over->debug_cells != NULL;
}

void asc_overlays_end(asc_overlays *over) {
    asc_cells_destroy(over->debug_cells);
    asc_debug_destroy(over->debug);
    asc_cells_destroy(over->touch_cells);
    asc_touch_destroy(over->touch);
}

bool asc_overlays_follow(asc_overlays *over, bool is_in_menu) {
    const asc_display *display = over->display;
    asc_touch_fit(over->touch, display->width, display->height, display->pixel_ratio);
    return asc_touch_update(over->touch, is_in_menu);
}

bool asc_overlays_tick(asc_overlays *over, bool wants_free_mouse) {
    asc_display *display = over->display;
    const bool is_free = wants_free_mouse || (display->state & ASC_DISPLAY_IS_MOUSE_FREE) != 0;
    const bool was_shown = asc_debug_is_shown(over->debug);
    // A click on a slider must not capture the mouse.
    display->keeps_mouse_free = asc_debug_update(over->debug, is_free) || wants_free_mouse;
    if (was_shown && !wants_free_mouse && asc_input_was_pressed(over->input, over->mouse_action)) {
        asc_display_capture_mouse(display, is_free);
    }
    return was_shown || asc_debug_is_shown(over->debug);
}

void asc_overlays_time(asc_overlays *over, asc_frame_stage stage) {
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

void asc_overlays_mark(asc_overlays *over, const char *part) {
    if (over->stage == ASC_FRAME_NONE) {
        return;
    }
    const double now = asc_clock_seconds();
    if (part != NULL) {
        asc_debug_add_time(over->debug, stage_names[over->stage], part, now - over->last_mark);
    }
    over->last_mark = now;
}

static void add_layer(const asc_overlays *over, asc_picture *picture, const asc_cells *cells) {
    picture->layers[picture->count++] =
        (asc_layer){cells, {0, 0, over->display->width, over->display->height}};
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
static asc_status draw_debug(asc_overlays *over, const asc_view *view, asc_error *error) {
    asc_overlays_time(over, ASC_FRAME_DRAW);
    asc_debug_end_frame(over->debug, over->stage_start);
    asc_status status = fit_debug(over->display, over->debug_cells, error);
    if (status == ASC_OK) {
        status = asc_debug_draw(over->debug, view, over->debug_cells, error);
    }
    asc_overlays_mark(over, "overlay");
    return status;
}

asc_status asc_overlays_draw(asc_overlays *over, const asc_screen *screen, const asc_view *view,
                             asc_picture *picture, asc_error *error) {
    memcpy(picture->layers, screen->layers, sizeof screen->layers);
    picture->count = screen->count;
    asc_status status = ASC_OK;
    if (asc_input_uses_touch(over->input)) {
        add_layer(over, picture, over->touch_cells);
        status = asc_touch_draw(over->touch, over->touch_cells, error);
    }
    if (status == ASC_OK && asc_debug_is_shown(over->debug)) {
        add_layer(over, picture, over->debug_cells);
        status = draw_debug(over, view, error);
    }
    return status;
}
