// Runs an app from a script.
#include "platform/loop.h"

#include "base/error.h"
#include "platform/clock.h"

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
    if (app == NULL) {
        return asc_fail(error, ASC_ERROR_ARGUMENT, "the app is NULL");
    }
    app->blend = 1;
    double due = 0;
    asc_status status = ASC_OK;
    while (status == ASC_OK && !asc_app_is_over(app)) {
        status = asc_script_advance(script, host, error);
        if (status != ASC_OK || asc_script_is_over(script)) {
            break;
        }
        status = asc_app_tick(app, error);
        if (status == ASC_OK) {
            status = show_progress(app, &due, error);
        }
    }
    return status;
}
