// ascast view: runs the viewer for a person, reloading and resting, or else under a script.
#include "screen.h"
#include "speech.h"

#include <stdlib.h>
#include <time.h>

// A little under a tick, so that the monitor sets the pace if it can.
#define FRAME_SECONDS (0.95 / ASC_TICKS_PER_SECOND)
#define NAP_SECONDS 0.1
// A nap that is shorter than this was ended by the window or the mouse.
#define WHOLE_NAP_SECONDS 0.099
#define NANOSECONDS 1e9

enum { TICKS_BEFORE_REST = 5 * ASC_TICKS_PER_SECOND, TITLE_BYTES = 256 };

// asc_main() has no pointer for its callbacks.
static viewer the_viewer;

static asc_status tick(asc_app *app, const asc_command *command, asc_error *error) {
    return viewer_tick(&the_viewer, app, command, error);
}

static asc_status draw(asc_app *app, asc_view *view, asc_error *error) {
    return screen_draw(&the_viewer, app, view, error);
}

static asc_status start(asc_app *app, asc_error *error) {
    const call *asked = the_viewer.asked;
    const asc_status status = viewer_start(&the_viewer, app, error);
    return status == ASC_OK && call_has(asked, OPTION_GRID)
               ? asc_app_set_grid(app, ASC_VIEW_LAYER, asked->columns, asked->rows, error)
               : status;
}

static double clock_seconds(void) {
    struct timespec now = {0};
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / NANOSECONDS;
}

static void load(asc_app *app) {
    if (!viewer_load(&the_viewer, app)) {
        subject_report(&the_viewer.problem);
    }
}

static bool reload_if_saved(asc_app *app) {
    const bool is_due = watch_is_due(&the_viewer.files, clock_seconds());
    if (is_due) {
        load(app);
        say(stdout, "%s: %s", the_viewer.asked->operands[0],
            the_viewer.problem.status == ASC_OK ? "reloaded" : "not reloaded");
    }
    return is_due;
}

// A paused app runs no ticks, so a notice is counted down here. Returns whether one has just gone.
static bool outwait_notice(asc_app *app) {
    if (the_viewer.notice_ticks <= 0) {
        return false;
    }
    the_viewer.notice_ticks -= (int32_t)(NAP_SECONDS * ASC_TICKS_PER_SECOND);
    if (the_viewer.notice_ticks <= 0) {
        asc_app_redraw(app);
    }
    return the_viewer.notice_ticks <= 0;
}

// Draws nothing until there is a save, a key or any other event.
static void rest(asc_app *app) {
    asc_display *display = asc_app_display(app);
    const uint32_t state = asc_display_state(display);
    const int32_t quiet_ticks = the_viewer.quiet_ticks;
    for (bool is_woken = false; !is_woken;) {
        const double began = clock_seconds();
        asc_display_poll(display, asc_app_input(app), NAP_SECONDS);
        is_woken = clock_seconds() - began < WHOLE_NAP_SECONDS ||
                   the_viewer.quiet_ticks != quiet_ticks || asc_display_state(display) != state ||
                   reload_if_saved(app) || outwait_notice(app);
    }
}

static asc_status run_frames(asc_app *app, asc_error *error) {
    asc_status status = ASC_OK;
    for (double last = clock_seconds(); status == ASC_OK && !asc_app_is_over(app);) {
        const double now = clock_seconds();
        reload_if_saved(app);
        status = asc_app_step(app, now - last, error);
        last = now;
        const double spare = now + FRAME_SECONDS - clock_seconds();
        if (spare > 0) {
            nanosleep(&(struct timespec){.tv_nsec = (long)(spare * NANOSECONDS)}, NULL);
        }
        const bool is_paused = (asc_display_state(asc_app_display(app)) &
                                (ASC_DISPLAY_IS_UNFOCUSED | ASC_DISPLAY_IS_HIDDEN)) != 0;
        if ((is_paused || the_viewer.quiet_ticks >= TICKS_BEFORE_REST) && !asc_app_is_over(app)) {
            rest(app);
            // One tick is owed, to see what woke it.
            last = clock_seconds() - 1.0 / ASC_TICKS_PER_SECOND;
        }
    }
    return status;
}

static int view_by_hand(const call *asked) {
    char title[TITLE_BYTES];
    snprintf(title, sizeof title, PROGRAM_NAME " view: %s", asked->operands[0]);
    asc_display_options options;
    asc_display_options_init(&options, sizeof options);
    options.title = title;
    options.kind = asked->display != NULL ? asc_display_find_kind(asked->display) : options.kind;
    if (options.kind == ASC_DISPLAY_NONE) {
        complain("with --display none, only a --script can play");
        return EXIT_USAGE;
    }
    if (call_has(asked, OPTION_SIZE)) {
        options.width = asked->width;
        options.height = asked->height;
    }
    asc_error error;
    asc_app *app = asc_app_create(tick, draw, NULL, &options, &error);
    bool has_run = app != NULL && start(app, &error) == ASC_OK;
    if (has_run) {
        load(app);
        has_run = run_frames(app, &error) == ASC_OK;
    }
    asc_app_destroy(app);
    if (!has_run) {
        return report(&error);
    }
    return the_viewer.problem.status == ASC_OK ? EXIT_SUCCESS : EXIT_FAILURE;
}

static asc_status start_script(asc_app *app, asc_error *error) {
    if (start(app, error) != ASC_OK) {
        return error->status;
    }
    if (!viewer_load(&the_viewer, app)) {
        *error = the_viewer.problem;
        return error->status;
    }
    const asc_map *map = the_viewer.shown.map;
    return map != NULL ? asc_app_set_player(app, &the_viewer.camera.player, map, NULL, error)
                       : ASC_OK;
}

static int view_by_script(const call *asked) {
    if (call_has(asked, OPTION_SIZE)) {
        complain("--size is for a window, and a script has none");
        return EXIT_USAGE;
    }
    static char name[] = PROGRAM_NAME, script[] = "--script", display[] = "--display",
                none[] = "none";
    char *words[] = {
        name, script, asked->script, display, asked->display != NULL ? asked->display : none, NULL};
    const asc_program program = {sizeof program, .start = start_script, .tick = tick, .draw = draw};
    return asc_main(&program, (int)(sizeof words / sizeof *words) - 1, words);
}

static int view(const call *asked) {
    the_viewer = (viewer){.asked = asked};
    const int exit_status = asked->script != NULL ? view_by_script(asked) : view_by_hand(asked);
    viewer_free(&the_viewer);
    return exit_status;
}

const subcommand view_command = {
    .name = "view",
    .operands = {"FILE"},
    .options = CAMERA_OPTIONS | PICTURE_OPTIONS | OPTION_SCRIPT | OPTION_DISPLAY,
    .summary = "walk a level or show an image, and reload it on every save",
    .help = "Walk a level, or show an image. Saving the file, or any that it includes,\n"
            "reloads it and keeps the camera. An error shows over the last version that loaded.\n"
            "\n"
            "  WASD      move; Shift is faster      Mouse, arrows  look; Esc frees the mouse\n"
            "  V         fly through anything       Space, C       jump or rise, and sink\n"
            "  E         work a door or a lift      O              open or shut every door\n"
            "  M         go to the next mark        P              print the place, as level text\n"
            "  L         label things and marks     H              hide the text\n"
            "  F         full screen                Q              quit\n",
    .run = view,
};
