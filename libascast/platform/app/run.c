// Steps and ends a run, whoever paces it.
#include "platform/app/run.h"

int asc_run_tell_end(const asc_run *run) {
    return run->on_end != NULL ? run->on_end(run->user, &run->outcome) : (int)run->outcome.status;
}

bool asc_run_goes_on(const asc_app *app) {
    const asc_run *run = &app->run;
    return run->outcome.status == ASC_OK && !asc_app_is_over(app) &&
           (run->script == NULL || !asc_script_is_over(run->script));
}

void asc_run_step(asc_app *app, double seconds) {
    asc_error cause = {ASC_OK, ASC_NO_CAUSE};
    const asc_status status = app->run.step(app, seconds, &cause);
    if (status != ASC_OK) {
        asc_error_set(&app->run.outcome, status, cause.message);
    }
}

int asc_run_end(asc_app *app) {
    if (app->run.conclude != NULL) {
        app->run.conclude(app);
    }
    const asc_run ended = app->run;
    return asc_run_tell_end(&ended);
}
