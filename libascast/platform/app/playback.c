// Runs an app from a script: flat out, by the clock, or timing every frame.
#include <ascast/playback.h>

#include "base/error.h"
#include "base/memory.h"
#include "platform/app/loop.h"
#include "platform/app/run.h"
#include "platform/system/clock.h"

#include <math.h>
#include <stdlib.h>

enum { HALF_PER_CENT = 50, NEARLY_ALL_PER_CENT = 99, ALL_PER_CENT = 100 };

// The actions of a run's `viewer`.
enum { VIEWER_STOP, VIEWER_FULL_SCREEN };

static bool can_play(const asc_app *app, const asc_script *script, asc_error *error) {
    if (app == NULL || script == NULL) {
        asc_fail(error, ASC_ERROR_ARGUMENT, "the app or the script is NULL");
    }
    return app != NULL && script != NULL;
}

static bool goes_on(const asc_app *app, const asc_script *script, asc_status status) {
    return status == ASC_OK && !asc_app_is_over(app) && !asc_script_is_over(script);
}

// Runs the script's next tick, if it has one.
static asc_status play_tick(asc_app *app, asc_script *script, const asc_script_host *host,
                            asc_error *error) {
    app->aiming.is_by_script = true;
    const asc_status status = asc_script_advance(script, host, error);
    asc_command command;
    if (!goes_on(app, script, status)) {
        return status;
    }
    if (!asc_script_recorded_command(script, &command)) {
        return asc_app_tick(app, error);
    }
    asc_input_tick(app->input);
    app->tick_count++;
    return app->tick(app, &command, error);
}

// Shows a frame if anyone is watching and one is due, and says when the next is.
static asc_status show_progress(asc_app *app, double *due, asc_error *error) {
    if (!app->display->backend->has_audience || asc_clock_seconds() < *due) {
        return ASC_OK;
    }
    asc_display_poll(app->display, NULL, 0);
    const asc_status status = asc_app_show(app, error);
    *due = asc_clock_seconds() + asc_app_frame_seconds(app);
    return status;
}

asc_status asc_app_play_script(asc_app *app, asc_script *script, const asc_script_host *host,
                               asc_error *error) {
    if (!can_play(app, script, error)) {
        return ASC_ERROR_ARGUMENT;
    }
    app->blend = 1;
    double due = 0;
    asc_status status = ASC_OK;
    while (goes_on(app, script, status)) {
        status = play_tick(app, script, host, error);
        if (goes_on(app, script, status)) {
            status = show_progress(app, &due, error);
        }
    }
    return status;
}

asc_status asc_app_step_script(asc_app *app, asc_script *script, const asc_script_host *host,
                               double seconds, asc_error *error) {
    if (!can_play(app, script, error)) {
        return ASC_ERROR_ARGUMENT;
    }
    if (!isfinite(seconds) || seconds < 0) {
        return asc_fail(error, ASC_ERROR_ARGUMENT,
                        "a frame's time must be finite and not negative");
    }
    const int32_t ticks = asc_ticker_step(&app->ticker, seconds);
    asc_status status = ASC_OK;
    app->blend = 1; // for a `shot`, which must not depend on the frame rate
    for (int32_t count = 0; count < ticks && goes_on(app, script, status); count++) {
        status = play_tick(app, script, host, error);
    }
    app->blend = asc_script_is_over(script) ? 1 : asc_ticker_blend(&app->ticker);
    return status == ASC_OK ? asc_app_show(app, error) : status;
}

static asc_input *make_viewer(const asc_app *app, asc_error *error) {
    asc_input *viewer = asc_input_create(&app->display->allocator, error);
    // An empty input has room for these.
    static const asc_action actions[] = {{"stop", 0, {ASC_KEY_ESCAPE}}, {"full-screen", 0, {'F'}}};
    asc_input_add_actions(viewer, actions, 2, NULL);
    return viewer;
}

static void heed_viewer(asc_app *app) {
    asc_input *viewer = app->run.viewer;
    asc_display *display = app->display;
    asc_display_poll(display, viewer, 0);
    asc_input_tick(viewer);
    if (asc_input_was_pressed(viewer, VIEWER_STOP)) {
        asc_app_quit(app);
    }
    if (asc_input_was_pressed(viewer, VIEWER_FULL_SCREEN)) {
        asc_display_set_full_screen(display, (display->state & ASC_DISPLAY_IS_FULL_SCREEN) == 0);
    }
}

static void dismiss_viewer(asc_app *app) {
    asc_input_destroy(app->run.viewer);
}

static int begin_playback(asc_app *app, asc_run *run) {
    if (run->outcome.status == ASC_OK && can_play(app, run->script, &run->outcome)) {
        run->viewer = make_viewer(app, &run->outcome);
    }
    return asc_run_begin(app, run);
}

static asc_status watch_frame(asc_app *app, double seconds, asc_error *error) {
    heed_viewer(app);
    return asc_app_step_script(app, app->run.script, app->run.host, seconds, error);
}

int asc_app_watch_script(asc_app *app, asc_script *script, const asc_script_host *host,
                         asc_end_callback on_end, void *user) {
    return begin_playback(app, &(asc_run){.step = watch_frame,
                                          .on_end = on_end,
                                          .user = user,
                                          .script = script,
                                          .host = host,
                                          .conclude = dismiss_viewer});
}

static int compare_times(const void *a, const void *b) {
    const double first = *(const double *)a;
    const double second = *(const double *)b;
    return (first > second) - (first < second);
}

// The least of the sorted times that this share of the frames kept within.
static double percentile(const asc_run *run, int64_t per_cent) {
    return run->frames.items[(run->frames.count * per_cent + ALL_PER_CENT - 1) / ALL_PER_CENT - 1];
}

static void sum_up(asc_app *app) {
    asc_run *run = &app->run;
    asc_frame_times times = {.frames = run->frames.count};
    if (times.frames > 0) {
        qsort(run->frames.items, (size_t)times.frames, sizeof *run->frames.items, compare_times);
        times.median = percentile(run, HALF_PER_CENT);
        times.percentile_99 = percentile(run, NEARLY_ALL_PER_CENT);
        times.worst = percentile(run, ALL_PER_CENT);
    }
    for (int32_t index = 0; index < times.frames; index++) {
        times.total += run->frames.items[index];
    }
    *run->times = times;
    asc_release(&app->display->allocator, run->frames.items);
    dismiss_viewer(app);
}

static asc_status time_frame(asc_app *app, double seconds, asc_error *error) {
    (void)seconds;
    asc_run *run = &app->run;
    if (!ASC_RESERVE(&app->display->allocator, run->frames, 1, error)) {
        return ASC_ERROR_MEMORY;
    }
    app->blend = 1;
    const double start = asc_clock_seconds();
    asc_status status = play_tick(app, run->script, run->host, error);
    if (goes_on(app, run->script, status)) {
        app->display->is_timed = true;
        status = asc_app_show(app, error);
        app->display->is_timed = false;
        run->frames.items[run->frames.count++] = asc_clock_seconds() - start;
    }
    heed_viewer(app);
    return status;
}

int asc_app_time_script(asc_app *app, asc_script *script, const asc_script_host *host,
                        asc_frame_times *times, asc_end_callback on_end, void *user) {
    asc_run run = {.step = time_frame,
                   .on_end = on_end,
                   .user = user,
                   .script = script,
                   .host = host,
                   .times = times,
                   .conclude = sum_up};
    if (times == NULL) {
        asc_fail(&run.outcome, ASC_ERROR_ARGUMENT, "the times to fill are NULL");
    } else {
        *times = (asc_frame_times){0};
    }
    return begin_playback(app, &run);
}
