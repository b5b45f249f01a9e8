// Paces a run by the clock, on a system where a program may sleep.
#include "platform/app/loop.h"
#include "platform/app/run.h"
#include "platform/system/clock.h"

static void wait_for_next_frame(asc_app *app, double start) {
    asc_sleep(start + asc_app_frame_seconds(app) - asc_clock_seconds());
    const double rest = asc_app_rest_seconds(app);
    if (rest > 0) {
        asc_display_poll(app->display, app->input, start + rest - asc_clock_seconds());
    }
}

int asc_pace_run(asc_app *app) {
    double last_start = asc_clock_seconds();
    while (asc_run_goes_on(app)) {
        const double start = asc_clock_seconds();
        asc_run_step(app, start - last_start);
        last_start = start;
        if (app->run.times == NULL && asc_run_goes_on(app)) {
            wait_for_next_frame(app, start);
        }
    }
    return asc_run_end(app);
}
