// Reads the script first, because a recording says how to start the game; and opens --record last,
// so that a mistake in anything else leaves an earlier recording as it was.
#include "script/session.h"

#include "failure.h"
#include "script/host.h"
#include "script/recording.h"
#include "script/state.h"
#include "script/tour_data.h"

#include <ascast/playback.h>

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#define MILLISECONDS_PER_SECOND 1000.0

static asc_script *load_script(const options *chosen, asc_error *error) {
    return chosen->playback == PLAYBACK_TOUR
               ? asc_script_read(chosen->script, tour_data[0].bytes, tour_data[0].size, NULL, error)
               : asc_script_load(chosen->script, NULL, error);
}

static asc_status time_frames(asc_app *app, asc_script *script, const asc_script_host *host,
                              asc_error *error) {
    asc_frame_times times = {0};
    const asc_status status = asc_app_time(app, script, host, &times, error);
    const asc_cells *view = asc_app_cells(app, ASC_VIEW_LAYER);
    printf("%" PRId64 " frames of %dx%d: median %.3f ms, 99th percentile %.3f ms, worst %.3f ms\n",
           times.frames, (int)asc_cells_columns(view), (int)asc_cells_rows(view),
           times.median * MILLISECONDS_PER_SECOND, times.percentile_99 * MILLISECONDS_PER_SECOND,
           times.worst * MILLISECONDS_PER_SECOND);
    return status;
}

static asc_status replay(game *played, const options *chosen, asc_script *script,
                         const asc_script_host *host, asc_error *error) {
    asc_app *app = game_app(played);
    asc_status status = ASC_OK;
    if (chosen->playback != PLAYBACK_REPLAY) {
        status = time_frames(app, script, host, error);
    } else if (chosen->display == ASC_DISPLAY_NONE) {
        status = asc_app_play(app, script, host, error);
    } else {
        status = asc_app_watch(app, script, host, error);
    }
    print_state(played);
    if (status == ASC_OK && !asc_script_is_over(script)) {
        (void)fputs(PROGRAM_NAME ": stopped before the end\n", stderr);
    } else if (status == ASC_OK && chosen->playback != PLAYBACK_TOUR &&
               !asc_script_has_end(script)) {
        (void)fputs(PROGRAM_NAME ": the file has no 'end', so there is no hash to check\n", stderr);
    }
    return status;
}

static bool play(game *played, const options *chosen, asc_script *script, asc_recorder *recorder,
                 asc_error *error) {
    if (script == NULL) {
        return asc_app_run(game_app(played), error) == ASC_OK;
    }
    const bool is_replay = chosen->playback != PLAYBACK_SCRIPT;
    asc_script_host host;
    if (!host_script(&host, played, script, !is_replay, error)) {
        return false;
    }
    host.recorder = recorder;
    return (is_replay ? replay(played, chosen, script, &host, error)
                      : asc_app_play(game_app(played), script, &host, error)) == ASC_OK;
}

static bool play_and_record(game *played, const options *chosen, asc_script *script,
                            asc_error *error) {
    recording taken;
    if (!recording_start(&taken, played, chosen, error)) {
        return false;
    }
    const bool has_played = play(played, chosen, script, taken.recorder, error);
    asc_error failure = {0};
    if (!recording_end(&taken, has_played, &failure) && has_played) {
        *error = failure;
        return false;
    }
    return has_played;
}

static int start(const options *chosen, asc_script *script, asc_error *error) {
    if (records_over_its_input(chosen)) {
        fail(error, ASC_ERROR_ARGUMENT, "--record would overwrite '%.200s', which is being read",
             chosen->record);
        return EXIT_USAGE;
    }
    game *played = game_create(chosen, error);
    const bool has_played =
        played != NULL && (chosen->record != NULL ? play_and_record(played, chosen, script, error)
                                                  : play(played, chosen, script, NULL, error));
    game_destroy(played);
    return has_played ? EXIT_SUCCESS : EXIT_FAILURE;
}

int play_session(const options *given, asc_error *error) {
    if (given->script == NULL) {
        return start(given, NULL, error);
    }
    options chosen = *given;
    char level[LEVEL_PATH_BYTES];
    asc_script *script = load_script(given, error);
    const int exit_status = script != NULL && recording_read_setup(script, &chosen, level, error)
                                ? start(&chosen, script, error)
                                : EXIT_FAILURE;
    asc_script_destroy(script);
    return exit_status;
}
