// The inside of an app, shared by the code that makes it and its loops.
#ifndef ASC_PLATFORM_APP_APP_H
#define ASC_PLATFORM_APP_APP_H

#include <ascast/app.h>
#include <ascast/playback.h>
#include <ascast/ticker.h>

#include "base/memory.h"
#include "platform/app/aiming.h"
#include "platform/app/overlays.h"
#include "platform/app/screen.h"
#include "platform/display/display.h"

// What an error says until the callback that was given it says more.
#define ASC_NO_CAUSE "a callback failed, and gave no cause"

// How the app is being run: see run.h.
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

struct asc_app {
    asc_tick_callback tick;
    asc_draw_callback draw;
    asc_frame_callback on_frame;
    void *user;
    struct asc_launch *launch;  // what asc_main() keeps, if it made this app
    void (*feed)(asc_app *app); // asc_main()'s own work for each frame, after `on_frame`; or NULL

    asc_display *display;
    asc_input *input;
    asc_renderer *renderer;
    asc_screen screen;
    asc_overlays overlays;
    asc_steering steering;
    asc_aiming aiming;
    asc_id full_screen_action, free_mouse_action;

    asc_run run;
    asc_ticker ticker;
    int64_t tick_count;
    float blend;
    int32_t mode;
    bool plays_with_pointer;
    bool is_stale;        // the program has asked for a draw
    uint32_t shown_state; // the display's, at the last draw
    bool drops_lag;       // since the last frame began
    bool was_paused;      // in the last frame
    bool has_quit;
    const char *report_joint; // goes before the next name in an open line of JSON; or else NULL
};

// Whether its mode or its program needs a pointer.
bool asc_app_wants_free_mouse(const asc_app *app);

#endif
