// Begins a run, and hands it to whoever paces it.
#include "base/error.h"
#include "platform/app/run.h"

int asc_run_begin(asc_app *app, const asc_run *run) {
    if (run->outcome.status != ASC_OK) {
        return asc_run_tell_end(run);
    }
    app->run = *run;
    return asc_pace_run(app);
}

int asc_app_run(asc_app *app, asc_end_callback on_end, void *user) {
    asc_run run = {.step = asc_app_step, .on_end = on_end, .user = user};
    if (app == NULL) {
        asc_fail(&run.outcome, ASC_ERROR_ARGUMENT, "the app is NULL");
        return asc_run_tell_end(&run);
    }
    return asc_run_begin(app, &run);
}
