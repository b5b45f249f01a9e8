// One frame of an app that a person plays: the ticks that are owed, and the draw.
#include "platform/app/loop.h"

#include <ascast/menu.h>

#include "base/error.h"

#include <math.h>

// The picture behind a menu only drifts, and may be left showing for hours.
#define MENU_FRAME_SECONDS (1.0 / 30)

// A resting app wakes for events, and this often without them: enough to feed a sound device and to
// see the briefest press on a gamepad.
#define RESTING_FRAME_SECONDS (1.0 / 30)

// The pacing sleep ends a little before the monitor's period, so that vsync sets the pace if it
// can.
#define PACED_SHARE_OF_PERIOD 0.95

static bool is_paused(const asc_app *app) {
    return (app->display->state & (ASC_DISPLAY_IS_UNFOCUSED | ASC_DISPLAY_IS_HIDDEN)) != 0;
}

static bool is_resting(const asc_app *app) {
    return is_paused(app) || app->mode == ASC_APP_STILL_MENU;
}

double asc_app_rest_seconds(const asc_app *app) {
    return app->run.script == NULL && is_resting(app) ? RESTING_FRAME_SECONDS : 0;
}

static bool needs_drawing(const asc_app *app) {
    return !is_resting(app) || app->is_stale || app->display->is_damaged ||
           app->display->state != app->shown_state;
}

static asc_command next_command(asc_app *app) {
    if (app->mode == ASC_APP_PLAY) {
        asc_command command = asc_steering_command(&app->steering, app->input);
        asc_aiming_help(&app->aiming, app->input, &app->steering, &command);
        return command;
    }
    return (asc_command){.yaw = app->steering.yaw, .pitch = app->steering.pitch};
}

static void follow_fingers(asc_app *app) {
    app->is_stale |= asc_overlays_follow(&app->overlays, app->mode != ASC_APP_PLAY);
}

double asc_app_frame_seconds(const asc_app *app) {
    const double period = 1.0 / app->display->refresh_rate;
    return PACED_SHARE_OF_PERIOD *
           (app->mode == ASC_APP_MENU ? fmax(period, MENU_FRAME_SECONDS) : period);
}

asc_status asc_app_tick(asc_app *app, asc_error *error) {
    follow_fingers(app);
    asc_input_tick(app->input);
    app->is_stale |= asc_overlays_tick(&app->overlays, asc_app_wants_free_mouse(app));
    if (asc_input_was_pressed(app->input, app->full_screen_action) &&
        (app->mode == ASC_APP_PLAY || !asc_input_was_menu_pressed(app->input))) {
        asc_display_set_full_screen(app->display,
                                    (app->display->state & ASC_DISPLAY_IS_FULL_SCREEN) == 0);
    }
    if (asc_input_was_pressed(app->input, app->free_mouse_action)) {
        asc_display_capture_mouse(app->display, false);
    }
    const asc_command command = next_command(app);
    app->tick_count += app->mode != ASC_APP_STILL_MENU;
    asc_overlays_time(&app->overlays, ASC_FRAME_TICKS);
    const asc_status status = app->tick(app, &command, error);
    asc_overlays_time(&app->overlays, ASC_FRAME_NONE);
    app->aiming.left = (asc_vec2){app->steering.yaw, app->steering.pitch};
    return status;
}

static asc_status draw(asc_app *app, asc_picture *picture, asc_error *error) {
    const asc_status status = asc_screen_fit(&app->screen, app->display, error);
    if (status != ASC_OK) {
        return status;
    }
    follow_fingers(app);
    asc_input *mouse = app->mode == ASC_APP_PLAY ? app->input : NULL;
    const asc_vec2 look = asc_steering_look(&app->steering, mouse, app->blend);
    asc_view view;
    asc_view_init(&view, sizeof view);
    asc_fit_view(&view, &app->screen.layers[ASC_VIEW_LAYER]);
    view.yaw = look.x;
    view.pitch = look.y;
    view.time = fmax((double)(app->tick_count - 1) + (double)app->blend, 0) / ASC_TICKS_PER_SECOND;
    asc_overlays_time(&app->overlays, ASC_FRAME_DRAW);
    asc_status drawn = app->draw(app, &view, error);
    drawn = drawn == ASC_OK ? asc_overlays_draw(&app->overlays, &app->screen, &view, picture, error)
                            : drawn;
    asc_overlays_time(&app->overlays, ASC_FRAME_NONE);
    return drawn;
}

static asc_status end_frame(asc_app *app, asc_error *error) {
    asc_overlays_time(&app->overlays, ASC_FRAME_TICKS);
    const asc_status status = app->on_frame != NULL ? app->on_frame(app, error) : ASC_OK;
    if (app->feed != NULL) {
        app->feed(app);
    }
    asc_overlays_time(&app->overlays, ASC_FRAME_NONE);
    return status;
}

asc_status asc_app_show(asc_app *app, asc_error *error) {
    asc_status status = end_frame(app, error);
    app->is_stale = false;
    app->shown_state = app->display->state;
    if (status != ASC_OK || (app->display->state & ASC_DISPLAY_IS_HIDDEN) != 0) {
        return status;
    }
    asc_picture picture;
    status = draw(app, &picture, error);
    if (status == ASC_OK) {
        asc_overlays_time(&app->overlays, ASC_FRAME_PRESENT);
        status = asc_display_present(app->display, picture.layers, picture.count, error);
        asc_overlays_time(&app->overlays, ASC_FRAME_NONE);
    }
    return status;
}

asc_status asc_app_step(asc_app *app, double seconds, asc_error *error) {
    if (app == NULL || !isfinite(seconds) || seconds < 0) {
        return asc_fail(error, ASC_ERROR_ARGUMENT,
                        "a frame needs an app, and a time that is finite and not negative");
    }
    asc_overlays_time(&app->overlays, ASC_FRAME_INPUT);
    asc_display_poll(app->display, app->input, 0);
    asc_overlays_time(&app->overlays, ASC_FRAME_NONE);
    // Time that began in a pause is not owed either.
    const bool is_owed = !is_paused(app) && !app->was_paused;
    app->was_paused = is_paused(app);
    const double owed = app->drops_lag ? fmin(seconds, 1.0 / ASC_TICKS_PER_SECOND) : seconds;
    app->drops_lag = false;
    const int32_t ticks = asc_ticker_step(&app->ticker, is_owed ? owed : 0);
    if (app->mode != ASC_APP_STILL_MENU) {
        app->blend = asc_ticker_blend(&app->ticker);
    }
    asc_status status = ASC_OK;
    for (int32_t count = 0;
         count < ticks && status == ASC_OK && !app->drops_lag && !asc_app_is_over(app); count++) {
        status = asc_app_tick(app, error);
    }
    if (status != ASC_OK) {
        return status;
    }
    return needs_drawing(app) ? asc_app_show(app, error) : end_frame(app, error);
}

asc_status asc_app_save_shot(asc_app *app, const char *path, asc_error *error) {
    if (app == NULL) {
        return asc_fail(error, ASC_ERROR_ARGUMENT, "the app is NULL");
    }
    asc_picture picture;
    const asc_status status = draw(app, &picture, error);
    return status == ASC_OK
               ? asc_display_save(app->display, picture.layers, picture.count, path, error)
               : status;
}
