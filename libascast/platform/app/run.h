// A run: frames, one after another, until the app or its script is over. Who paces them depends on
// the system: pace.c sleeps between them, and in browser/pace.c the page asks for each.
#ifndef ASC_PLATFORM_APP_RUN_H
#define ASC_PLATFORM_APP_RUN_H

#include "platform/app/app.h"

// Makes this the app's run, unless its outcome is a failure already. Returns as asc_app_run() does.
int asc_run_begin(asc_app *app, const asc_run *run);

bool asc_run_goes_on(const asc_app *app);

// One frame, `seconds` after the last.
void asc_run_step(asc_app *app, double seconds);

// Returns the exit status. The app may be gone by then.
int asc_run_end(asc_app *app);

// Calls `on_end`, and returns the exit status.
int asc_run_tell_end(const asc_run *run);

// Steps the app's run to its end and returns the exit status, or arranges that and returns 0.
int asc_pace_run(asc_app *app);

#endif
