// Runs the game itself: its start, its frames with no display and in a window, and its menus.
#include "child.h"
#include "row.h"
#include "scratch.h"
#include "screen.h"

#include <stdlib.h>
#include <string.h>
#include <threads.h>

enum { LINE_BYTES = 1024, STARTS = 11, SETTLING_SECONDS = 2, IDLE_SECONDS = 3 };

// The view behind the title has come to rest by then.
enum { TITLE_REST_SECONDS = 13 };

typedef struct demo {
    const char *name, *quality, *display;
    const char *script, *bot_mode; // with neither, it is the game's own tour
} demo;

#define WINDOW_SCRIPT SOURCE_ROOT "/tests/bench/window.script"

static const demo demos[] = {
    {"game tour low", "low", "none", NULL, NULL},
    {"game tour high", "high", "none", NULL, NULL},
    {"game tour ultra", "ultra", "none", NULL, NULL},
    {"game tunnels ultra", "ultra", "none", NULL, "tunnels"},
    {"game after-hours ultra", "ultra", "none", NULL, "after-hours"},
    {"game window low", "low", "window", WINDOW_SCRIPT, NULL},
    {"game window high", "high", "window", WINDOW_SCRIPT, NULL},
    {"game window ultra", "ultra", "window", WINDOW_SCRIPT, NULL},
};

static double number_after(const char *line, const char *label) {
    const char *found = strstr(line, label);
    return found != NULL ? strtod(found + strlen(label), NULL) : 0;
}

static bool time_demo(const demo *played, asc_error *error) {
    const scratch_path recording = scratch_file("bot.script");
    const char *const bot[] = {BOT_PATH, played->bot_mode, "record", recording.text, NULL};
    child game;
    if (played->bot_mode != NULL && !child_run(&game, bot)) {
        return row_fail(error, "the bot did not record a game");
    }
    const char *script = played->bot_mode != NULL ? recording.text : played->script;
    const char *replay = script != NULL ? "--replay" : NULL;
    const char *const arguments[] = {GAME_PATH,       "--timedemo", "--quality",
                                     played->quality, "--display",  played->display,
                                     replay,          script,       NULL};
    char line[LINE_BYTES] = "";
    if (!child_start(&game, arguments)) {
        return row_fail(error, "the game did not start");
    }
    const bool has_times = fgets(line, sizeof line, game.output) != NULL;
    if (!child_finish(&game) || !has_times) {
        return row_fail(error, "the game did not play its timedemo");
    }
    row_figure(played->name, "median", number_after(line, "median "));
    row_figure(played->name, "99th", number_after(line, "percentile "));
    row_figure(played->name, "ms of CPU a frame", game.milliseconds / strtod(line, NULL));
    return true;
}

// The memory is read from a game that goes on after its first frame, and says when it has drawn it.
static bool time_start(const char *name, asc_error *error) {
    char text[LINE_BYTES];
    snprintf(text, sizeof text, "shot %s\n", scratch_file("first.txt").text);
    const scratch_path script = scratch_write("start.script", text);
    const char *const arguments[] = {GAME_PATH, "--script", script.text, NULL};
    child game;
    double times[STARTS];
    for (int32_t start = 0; start < row_passes(STARTS); start++) {
        if (!child_run(&game, arguments)) {
            return row_fail(error, "the game did not start");
        }
        times[start] = game.milliseconds;
    }
    row_times(name, times, row_passes(STARTS));
    snprintf(text, sizeof text, "shot %s\nstate\nwait 1000000\n", scratch_file("first.txt").text);
    scratch_write("start.script", text);
    if (child_start(&game, arguments)) {
        if (fgets(text, sizeof text, game.output) != NULL) {
            row_figure(name, "MB resident", child_peak_megabytes(&game));
        }
        child_stop(&game);
    }
    return true;
}

static void wait_seconds(int seconds) {
    thrd_sleep(&(struct timespec){.tv_sec = seconds}, NULL);
}

static double percent_of_a_core(const child *game) {
    const double before = child_milliseconds(game);
    wait_seconds(IDLE_SECONDS);
    return 100 * (child_milliseconds(game) - before) / (IDLE_SECONDS * 1e3);
}

// The game opens on its title, unless it is given a seed. Escape then pauses it. OpenAL's null
// device takes sound as a real one does, so the music counts.
static bool time_idle(const char *name, bool is_paused, asc_error *error) {
    const char *const arguments[] = {"env",    "ALSOFT_DRIVERS=null",       GAME_PATH, "--display",
                                     "window", is_paused ? "--seed" : NULL, "1",       NULL};
    scratch_file("");
    child game;
    child keyboard;
    if (!screen_start(error) || !child_start(&game, arguments)) {
        return row_fail(error, "the game did not start in a window");
    }
    wait_seconds(SETTLING_SECONDS);
    const bool is_ready =
        !is_paused || child_run(&keyboard, (const char *[]){"xdotool", "key", "Escape", NULL});
    const double moving = is_paused ? 0 : percent_of_a_core(&game);
    wait_seconds(is_paused ? SETTLING_SECONDS
                           : TITLE_REST_SECONDS - SETTLING_SECONDS - IDLE_SECONDS);
    const double resting = percent_of_a_core(&game);
    if (!child_stop(&game) || !is_ready) {
        return row_fail(error, "the game did not stay in its menu");
    }
    row_figure(name, "% of a core", resting);
    if (!is_paused) {
        row_figure(name, "% while it moves", moving);
    }
    return true;
}

bool game_rows(asc_error *error) {
    for (const demo *played = demos; played < demos + sizeof demos / sizeof *demos; played++) {
        const bool has_window = strcmp(played->display, "window") == 0;
        if (row_is_wanted(played->name) &&
            ((has_window && !screen_start(error)) || !time_demo(played, error))) {
            return false;
        }
    }
    return (!row_is_wanted("game start") || time_start("game start", error)) &&
           (!row_is_wanted("game paused") || time_idle("game paused", true, error)) &&
           (!row_is_wanted("game title") || time_idle("game title", false, error));
}
