// Reads the script first, because a recording says how to start the game; and opens --record last,
// so that a mistake in anything else leaves an earlier recording as it was.
#include "script/session.h"

#include "base/failure.h"
#include "script/host.h"
#include "script/recording.h"
#include "script/state.h"
#include "script/tour_data.h"

#include <ascast/playback.h>

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#define MILLISECONDS_PER_SECOND 1000.0

// All that must outlast main(), which in a browser returns before the first frame.
typedef struct session {
    options chosen;
    char level[ASC_FILE_PATH_MAX_BYTES];
    asc_script *script;
    asc_script_host host;
    game *played;
    recording taken;
    bool is_recording;
    asc_frame_times times;
} session;

int exit_status_for(const asc_error *ending) {
    // A fault in a file already starts with its place, which editors look for at a line's start.
    if (ending->status != ASC_OK) {
        (void)fprintf(stderr, "%s%s\n", ending->status == ASC_ERROR_FORMAT ? "" : PROGRAM_NAME ": ",
                      ending->message);
    }
    if (fflush(stdout) != 0 || ferror(stdout)) {
        (void)fputs(PROGRAM_NAME ": cannot write to standard output\n", stderr);
        return EXIT_FAILURE;
    }
    return ending->status == ASC_OK ? EXIT_SUCCESS : EXIT_FAILURE;
}

static asc_script *load_script(const options *chosen, asc_error *error) {
    return chosen->playback == PLAYBACK_TOUR ? asc_script_parse(chosen->script, tour_data[0].bytes,
                                                                tour_data[0].size, NULL, error)
                                             : asc_script_load(chosen->script, NULL, error);
}

static void print_times(const session *current) {
    const asc_frame_times *times = &current->times;
    const asc_cells *view = asc_app_cells(game_app(current->played), ASC_VIEW_LAYER);
    printf("%" PRId64 " frames of %dx%d: median %.3f ms, 99th percentile %.3f ms, worst %.3f ms\n",
           times->frames, (int)asc_cells_columns(view), (int)asc_cells_rows(view),
           times->median * MILLISECONDS_PER_SECOND, times->percentile_99 * MILLISECONDS_PER_SECOND,
           times->worst * MILLISECONDS_PER_SECOND);
}

static int end_session(void *user, const asc_error *ending) {
    session *current = user;
    asc_error failure = {0};
    const bool has_played = ending->status == ASC_OK;
    const bool is_kept =
        !current->is_recording || recording_end(&current->taken, has_played, &failure);
    game_destroy(current->played);
    asc_script_destroy(current->script);
    free(current);
    return exit_status_for(has_played && !is_kept ? &failure : ending);
}

static int end_replay(void *user, const asc_error *ending) {
    const session *current = user;
    if (current->chosen.playback != PLAYBACK_REPLAY) {
        print_times(current);
    }
    print_state(current->played);
    if (ending->status == ASC_OK && !asc_script_is_over(current->script)) {
        (void)fputs(PROGRAM_NAME ": stopped before the end\n", stderr);
    } else if (ending->status == ASC_OK && current->chosen.playback != PLAYBACK_TOUR &&
               !asc_script_has_end(current->script)) {
        (void)fputs(PROGRAM_NAME ": the file has no 'end', so there is no hash to check\n", stderr);
    }
    return end_session(user, ending);
}

static int play(session *current) {
    asc_app *app = game_app(current->played);
    const playback kind = current->chosen.playback;
    if (kind == PLAYBACK_NONE) {
        return asc_app_run(app, end_session, current);
    }
    if (kind == PLAYBACK_TIMEDEMO || kind == PLAYBACK_TOUR) {
        return asc_app_time_script(app, current->script, &current->host, &current->times,
                                   end_replay, current);
    }
    if (kind == PLAYBACK_REPLAY && current->chosen.display != ASC_DISPLAY_NONE) {
        return asc_app_watch_script(app, current->script, &current->host, end_replay, current);
    }
    asc_error ending = {0};
    ending.status = asc_app_play_script(app, current->script, &current->host, &ending);
    return kind == PLAYBACK_REPLAY ? end_replay(current, &ending) : end_session(current, &ending);
}

static bool read_script(session *current, asc_error *error) {
    if (current->chosen.script == NULL) {
        return true;
    }
    current->script = load_script(&current->chosen, error);
    return current->script != NULL &&
           recording_read_setup(current->script, &current->chosen, current->level, error);
}

static bool start(session *current, asc_error *error) {
    const options *chosen = &current->chosen;
    current->played = game_create(chosen, error);
    if (current->played == NULL ||
        (chosen->record != NULL &&
         !recording_start(&current->taken, current->played, chosen, error))) {
        return false;
    }
    current->is_recording = chosen->record != NULL;
    if (current->script != NULL && !host_script(&current->host, current->played, current->script,
                                                chosen->playback == PLAYBACK_SCRIPT, error)) {
        return false;
    }
    current->host.recorder = current->taken.recorder;
    return true;
}

int play_session(const options *given) {
    asc_error error = {0};
    session *current = allocate(sizeof *current, &error);
    if (current == NULL) {
        return exit_status_for(&error);
    }
    current->chosen = *given;
    if (!read_script(current, &error)) {
        return end_session(current, &error);
    }
    if (records_over_its_input(&current->chosen)) {
        fail(&error, ASC_ERROR_ARGUMENT, "--record would overwrite '%.200s', which is being read",
             given->record);
        end_session(current, &error);
        return EXIT_USAGE;
    }
    return start(current, &error) ? play(current) : end_session(current, &error);
}
