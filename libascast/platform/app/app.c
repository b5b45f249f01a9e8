// Makes an app and hands out its parts. platform/app/loop.c runs it.
#include "platform/app/app.h"

#include <ascast/menu.h>

#include "base/error.h"
#include "base/memory.h"

enum { FIRST_VIEW_ROWS = 56 };

static bool add_action(asc_input *input, const char *name, asc_key key, asc_id *action,
                       asc_error *error) {
    *action = asc_input_add_actions(input, &(asc_action){name, 0, {key}}, 1, error);
    return *action != ASC_NONE;
}

static bool make_input(asc_app *app, asc_error *error) {
    asc_steering_init(&app->steering, sizeof app->steering);
    // A window's player is taken to aim with its mouse, until something else turns the view.
    app->aiming.is_by_mouse = asc_display_kind(app->display) == ASC_DISPLAY_WINDOW;
    app->input = asc_input_create(&app->display->allocator, error);
    return app->input != NULL && asc_input_add_steering_actions(app->input, error) == ASC_OK &&
           add_action(app->input, "full-screen", 'F', &app->full_screen_action, error) &&
           add_action(app->input, "free-mouse", ASC_KEY_ESCAPE, &app->free_mouse_action, error) &&
           asc_input_add_menu_actions(app->input, error) == ASC_OK;
}

static bool make_view(asc_app *app, asc_error *error) {
    asc_renderer_options options;
    asc_renderer_options_init(&options, sizeof options);
    options.allocator = &app->display->allocator;
    app->renderer = asc_renderer_create(&options, error);
    return app->renderer != NULL && asc_app_add_layer(app, 0, FIRST_VIEW_ROWS, error) != ASC_NONE;
}

asc_app *asc_app_create(asc_tick_callback tick, asc_draw_callback draw, void *user,
                        const asc_display_options *options, asc_error *error) {
    if (tick == NULL || draw == NULL) {
        asc_fail(error, ASC_ERROR_ARGUMENT, "an app needs both a tick and a draw callback");
        return NULL;
    }
    asc_display *display = asc_display_create(options, error);
    asc_app *app =
        display != NULL ? asc_allocate(&display->allocator, 1, sizeof *app, error) : NULL;
    if (app == NULL) {
        asc_display_destroy(display);
        return NULL;
    }
    *app = (asc_app){
        .tick = tick, .draw = draw, .user = user, .display = display, .blend = 1, .is_stale = true};
    if (!make_input(app, error) || !make_view(app, error) ||
        !asc_overlays_start(&app->overlays, display, app->input, error)) {
        asc_app_destroy(app);
        return NULL;
    }
    return app;
}

void asc_app_destroy(asc_app *app) {
    if (app != NULL) {
        asc_display *display = app->display;
        asc_overlays_end(&app->overlays);
        asc_screen_free(&app->screen);
        asc_renderer_destroy(app->renderer);
        asc_input_destroy(app->input);
        asc_release(&display->allocator, app);
        asc_display_destroy(display);
    }
}

void *asc_app_user(const asc_app *app) {
    return app != NULL ? app->user : NULL;
}

asc_display *asc_app_display(asc_app *app) {
    return app != NULL ? app->display : NULL;
}

asc_input *asc_app_input(asc_app *app) {
    return app != NULL ? app->input : NULL;
}

asc_steering *asc_app_steering(asc_app *app) {
    return app != NULL ? &app->steering : NULL;
}

asc_renderer *asc_app_renderer(asc_app *app) {
    return app != NULL ? app->renderer : NULL;
}

asc_touch *asc_app_touch(asc_app *app) {
    return app != NULL ? app->overlays.touch : NULL;
}

asc_debug *asc_app_debug(asc_app *app) {
    return app != NULL ? app->overlays.debug : NULL;
}

void asc_app_lap(asc_app *app, const char *part) {
    if (app != NULL) {
        asc_overlays_mark(&app->overlays, part);
    }
}

void asc_app_set_aim_help(asc_app *app, const asc_simulation *simulation, int32_t when) {
    if (app != NULL) {
        asc_aiming_set(&app->aiming, simulation, when);
    }
}

asc_id asc_app_add_layer(asc_app *app, int32_t columns, int32_t rows, asc_error *error) {
    if (app == NULL) {
        asc_fail(error, ASC_ERROR_ARGUMENT, "the app is NULL");
        return ASC_NONE;
    }
    return asc_screen_add(&app->screen, app->display, columns, rows, error);
}

asc_status asc_app_set_grid(asc_app *app, asc_id layer, int32_t columns, int32_t rows,
                            asc_error *error) {
    if (app == NULL) {
        return asc_fail(error, ASC_ERROR_ARGUMENT, "the app is NULL");
    }
    return asc_screen_set_grid(&app->screen, app->display, layer, columns, rows, error);
}

asc_cells *asc_app_cells(asc_app *app, asc_id layer) {
    return app != NULL && layer >= 0 && layer < app->screen.count ? app->screen.cells[layer] : NULL;
}

float asc_app_blend(const asc_app *app) {
    return app != NULL ? app->blend : 0;
}

bool asc_app_wants_free_mouse(const asc_app *app) {
    return app->mode != ASC_APP_PLAY || app->plays_with_pointer;
}

void asc_app_keep_mouse_free(asc_app *app, bool is_free) {
    if (app != NULL) {
        app->plays_with_pointer = is_free;
        app->display->keeps_mouse_free = asc_app_wants_free_mouse(app);
        if (is_free) {
            asc_display_capture_mouse(app->display, false);
        }
    }
}

void asc_app_set_mode(asc_app *app, int32_t mode) {
    if (app == NULL || mode < ASC_APP_PLAY || mode > ASC_APP_STILL_MENU) {
        return;
    }
    const bool crosses_over = (mode == ASC_APP_PLAY) != (app->mode == ASC_APP_PLAY);
    app->mode = mode;
    if (crosses_over) {
        app->display->is_in_menu = mode != ASC_APP_PLAY;
        app->display->keeps_mouse_free = asc_app_wants_free_mouse(app);
        asc_display_capture_mouse(app->display, !asc_app_wants_free_mouse(app));
        asc_input_ignore_held(app->input);
        asc_steering_face(&app->steering, app->steering.yaw, app->steering.pitch);
    }
    app->is_stale = true;
}

void asc_app_redraw(asc_app *app) {
    if (app != NULL) {
        app->is_stale = true;
    }
}

void asc_app_drop_lag(asc_app *app) {
    if (app != NULL) {
        app->drops_lag = true;
    }
}

void asc_app_on_frame(asc_app *app, asc_frame_callback callback) {
    if (app != NULL) {
        app->on_frame = callback;
    }
}

void asc_app_quit(asc_app *app) {
    if (app != NULL) {
        app->has_quit = true;
    }
}

bool asc_app_is_over(const asc_app *app) {
    return app == NULL || app->has_quit || (app->display->state & ASC_DISPLAY_IS_CLOSED) != 0;
}
