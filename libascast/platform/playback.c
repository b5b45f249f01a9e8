// Runs an app from a script: flat out, by the clock, or timing every frame.
#include <ascast/playback.h>

#include "base/error.h"
#include "base/memory.h"
#include "platform/clock.h"
#include "platform/loop.h"

#include <math.h>
#include <stdlib.h>

enum { HALF_PER_CENT = 50, NEARLY_ALL_PER_CENT = 99, ALL_PER_CENT = 100 };

// The keys of someone who watches. They go to an input of their own, which the program never sees.
enum { VIEWER_STOP, VIEWER_FULL_SCREEN };

typedef ASC_ARRAY(double) frame_list;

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

asc_status asc_app_play(asc_app *app, asc_script *script, const asc_script_host *host,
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
    const int32_t ticks = asc_ticker_advance(&app->ticker, seconds);
    asc_status status = ASC_OK;
    app->blend = 1; // for a `shot`, which must not depend on the frame rate
    for (int32_t count = 0; count < ticks && goes_on(app, script, status); count++) {
        status = play_tick(app, script, host, error);
    }
    app->blend = asc_script_is_over(script) ? 1 : asc_ticker_blend(&app->ticker);
    if (status == ASC_OK && app->on_frame != NULL) {
        status = app->on_frame(app, error);
    }
    return status == ASC_OK ? asc_app_show(app, error) : status;
}

static asc_input *make_viewer(const asc_app *app, asc_error *error) {
    asc_input *viewer = asc_input_create(&app->display->allocator, error);
    // An empty input has room for these.
    asc_input_bind(viewer, asc_input_add_action(viewer, "stop", NULL), ASC_KEY_ESCAPE, NULL);
    asc_input_bind(viewer, asc_input_add_action(viewer, "full-screen", NULL), 'F', NULL);
    return viewer;
}

static void heed_viewer(asc_app *app, asc_input *viewer) {
    asc_display *display = app->display;
    asc_display_poll(display, viewer, 0);
    asc_input_tick(viewer);
    if (asc_input_pressed(viewer, VIEWER_STOP)) {
        asc_app_quit(app);
    }
    if (asc_input_pressed(viewer, VIEWER_FULL_SCREEN)) {
        asc_display_set_full_screen(display, (display->state & ASC_DISPLAY_FULL_SCREEN) == 0);
    }
}

asc_status asc_app_watch(asc_app *app, asc_script *script, const asc_script_host *host,
                         asc_error *error) {
    if (!can_play(app, script, error)) {
        return ASC_ERROR_ARGUMENT;
    }
    asc_input *viewer = make_viewer(app, error);
    asc_status status = viewer != NULL ? ASC_OK : ASC_ERROR_MEMORY;
    double last_start = asc_clock_seconds();
    while (goes_on(app, script, status)) {
        const double start = asc_clock_seconds();
        heed_viewer(app, viewer);
        status = asc_app_step_script(app, script, host, start - last_start, error);
        last_start = start;
        asc_sleep(start + asc_app_frame_seconds(app) - asc_clock_seconds());
    }
    asc_input_destroy(viewer);
    return status;
}

static int compare_times(const void *a, const void *b) {
    const double first = *(const double *)a;
    const double second = *(const double *)b;
    return (first > second) - (first < second);
}

// The least of the sorted times that this share of the frames kept within.
static double percentile(const frame_list *frames, int64_t per_cent) {
    return frames->items[(frames->count * per_cent + ALL_PER_CENT - 1) / ALL_PER_CENT - 1];
}

static asc_frame_times sum_up(frame_list *frames) {
    asc_frame_times times = {.frames = frames->count};
    if (frames->count > 0) {
        qsort(frames->items, (size_t)frames->count, sizeof *frames->items, compare_times);
        times.median = percentile(frames, HALF_PER_CENT);
        times.percentile_99 = percentile(frames, NEARLY_ALL_PER_CENT);
        times.worst = percentile(frames, ALL_PER_CENT);
    }
    for (int32_t index = 0; index < frames->count; index++) {
        times.total += frames->items[index];
    }
    return times;
}

static asc_status time_frame(asc_app *app, asc_script *script, const asc_script_host *host,
                             frame_list *frames, asc_error *error) {
    if (!ASC_RESERVE(&app->display->allocator, *frames, 1, error)) {
        return ASC_ERROR_MEMORY;
    }
    const double start = asc_clock_seconds();
    asc_status status = play_tick(app, script, host, error);
    if (goes_on(app, script, status)) {
        status = asc_app_show(app, error);
        frames->items[frames->count++] = asc_clock_seconds() - start;
    }
    return status;
}

asc_status asc_app_time(asc_app *app, asc_script *script, const asc_script_host *host,
                        asc_frame_times *times, asc_error *error) {
    if (app == NULL || script == NULL || times == NULL) {
        return asc_fail(error, ASC_ERROR_ARGUMENT, "the app, script or times is NULL");
    }
    asc_input *viewer = make_viewer(app, error);
    asc_status status = viewer != NULL ? ASC_OK : ASC_ERROR_MEMORY;
    frame_list frames = {0};
    app->blend = 1;
    while (goes_on(app, script, status)) {
        status = time_frame(app, script, host, &frames, error);
        heed_viewer(app, viewer);
    }
    *times = sum_up(&frames);
    asc_release(&app->display->allocator, frames.items);
    asc_input_destroy(viewer);
    return status;
}
