// A run: frames, one after another, until the app or its script is over. Who paces them depends on
// the system: pace.c sleeps between them, and in browser/pace.c the page asks for each.
#ifndef ASC_PLATFORM_RUN_H
#define ASC_PLATFORM_RUN_H

#include <ascast/playback.h>

#include "base/memory.h"

typedef struct asc_run {
    asc_status (*step)(asc_app *app, double seconds, asc_error *error);
    asc_end_callback on_end;
    void *user;
    asc_error outcome;

    // The rest is for playback.
    asc_script *script;
    const asc_script_host *host;
    asc_input *viewer;      // the keys of someone who watches, which the program never sees
    asc_frame_times *times; // NULL unless it is a timedemo, which never waits
    ASC_ARRAY(double) frames;
    void (*conclude)(asc_app *app); // before `on_end`
} asc_run;

// Makes this the app's run, unless its outcome is a failure already. Returns as asc_app_run() does.
int asc_run_begin(asc_app *app, const asc_run *run);

bool asc_run_goes_on(const asc_app *app);

// One frame, `seconds` after the last.
void asc_run_step(asc_app *app, double seconds);

// Returns the exit status. The app may be gone by then.
int asc_run_end(asc_app *app);

// Steps the app's run to its end and returns the exit status, or arranges that and returns 0.
int asc_pace_run(asc_app *app);

#endif
