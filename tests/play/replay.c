// --record, --replay and --timedemo: a run comes back to the same hash however it is watched.
#define _POSIX_C_SOURCE 200809L

#include "formats/scratch.h"
#include "play.h"
#include "script/host.h"
#include "script/recording.h"
#include "support/suite.h"
#include "support/xvfb.h"

#include <ascast/playback.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#define REPLAY(...) run_game(OPTIONS("--display=none", __VA_ARGS__), "")

static const char level[] = SOURCE_ROOT "/tests/play/two_rooms.level";

static const char fight[] =
    "goto fountain\nturn 180.5\npitch 3.25\nspawn drone 5\nhold fire 40\n"
    "hold forward+turn-left+run 20\nshot fight.txt\ntap jump\nwait 9\nstate";

static const char death[] =
    "spawn guard 4\nspawn drone 3\nturn 40\nspawn drone 3\nwait 1800\nstate\n"
    "tap restart\nhold forward+turn-left+fire 30\nstate";

// Whatever the game kept would be in the scratch folder, and so be seen.
static void set_up(void) {
    const char *folder = scratch_enter();
    setenv("XDG_CONFIG_HOME", folder, 1);
    setenv("XDG_DATA_HOME", folder, 1);
}

// The `state` that a replay, which must have succeeded, ended by printing.
static play_state ending(const process_result *result) {
    ck_assert_msg(result->exit_status == 0, "%.500s", result->errors);
    ck_assert_ptr_nonnull(strrchr(result->output, '{'));
    return state_in(strrchr(result->output, '{'));
}

// Watches a recording at a frame rate and quality. Its `end` fails the step if the hash differs.
static void watch(const char *path, int frame_rate, int quality) {
    asc_error error = {0};
    options chosen = {.display = ASC_DISPLAY_NONE,
                      .playback = PLAYBACK_REPLAY,
                      .script = path,
                      .quality = quality,
                      .has_quality = true,
                      .skips_title = true};
    char level_path[ASC_FILE_PATH_MAX_BYTES];
    asc_script *script = asc_script_load(path, NULL, &error);
    ck_assert(strstr(file_text(path), "\nend ") != NULL &&
              recording_read_setup(script, &chosen, level_path, &error));
    game *played = game_create(&chosen, &error);
    asc_script_host host;
    ck_assert_msg(played != NULL && host_script(&host, played, script, false, &error), "%s",
                  error.message);
    while (!asc_script_is_over(script) && asc_app_step_script(game_app(played), script, &host,
                                                              1.0 / frame_rate, &error) == ASC_OK) {
    }
    ck_assert_msg(error.status == ASC_OK, "%s", error.message);
    game_destroy(played);
    asc_script_destroy(script);
}

static const int frame_rates[] = {15, 60, 1000};

START_TEST(a_fight_ends_on_its_hash_at_any_frame_rate_and_quality) {
    play(OPTIONS("--record=run", "--seed=7", "--difficulty=hard"), fight);
    watch("run", frame_rates[_i / 3], _i % 3);
}
END_TEST

START_TEST(a_replay_prints_the_recorded_state_and_writes_no_file) {
    const play_state recorded = play(OPTIONS("--record=run", "--seed=9"), fight)->states[0];
    ck_assert(remove("fight.txt") == 0 && count_files("*") == 1);
    char edited[8192];
    snprintf(edited, sizeof edited, "%sshot more.png\n", file_text("run"));
    put_file("run", edited);
    const process_result *result = REPLAY("--replay=run");
    const play_state replayed = ending(result);
    ck_assert_str_eq(result->errors, "");
    ck_assert_str_eq(replayed.hash, recorded.hash);
    ck_assert(replayed.tick == 70 && replayed.yaw == recorded.yaw && count_files("*") == 1);
    const process_result *timed = REPLAY("--replay=run", "--timedemo", "--grid=40x12");
    ck_assert_ptr_eq(strstr(timed->output, "70 frames of 40x12: median "), timed->output);
    const play_state after_timing = ending(timed);
    ck_assert_str_eq(after_timing.hash, recorded.hash);
}
END_TEST

START_TEST(a_death_and_a_restart_are_replayed) {
    const play_state *states =
        play(OPTIONS("--record=run", "--level", level, "--difficulty=hard"), death)->states;
    ck_assert_str_eq(states[0].outcome, "dead");
    ck_assert(states[1].deaths == 1 && states[1].health == FULL_HEALTH);
    watch("run", frame_rates[_i], 0);
}
END_TEST

START_TEST(a_run_through_portals_is_replayed) {
    const play_state *states = play(OPTIONS("--record=run", "--mode=tunnels", "--seed=5"),
                                    "goto portal\nhold forward 120\nstate\ndescend 3\nstate\n"
                                    "goto portal\nhold forward+fire 120\nstate")
                                   ->states;
    ck_assert_str_eq(states[0].zone, "BOILER ROOMS");
    ck_assert_str_eq(states[1].zone, "FLOODED CAR PARK");
    ck_assert_str_eq(states[2].zone, "LOADING DOCKS");
    ck_assert_ptr_nonnull(strstr(REPLAY("--replay=run")->output, "\"level\":4,"));
    watch("run", frame_rates[0], 0);
}
END_TEST

START_TEST(the_tunnels_take_no_level_file_and_nothing_else_descends) {
    put_file("run", "recording 1\nsetup mode tunnels\nsetup level room.level\n");
    const process_result *result = REPLAY("--replay=run");
    ck_assert(result->exit_status == 1 && strstr(result->errors, "makes its own levels") != NULL);
    result = run_game(OPTIONS("--script=-"), "descend 2");
    ck_assert(result->exit_status == 1 && strstr(result->errors, "in the tunnels") != NULL);
    result = run_game(OPTIONS("--script=-", "--mode=tunnels"), "descend 1.5");
    ck_assert(result->exit_status == 1 && strstr(result->errors, "whole number") != NULL);
}
END_TEST

START_TEST(a_script_takes_up_after_hours_at_a_stage_that_it_has) {
    const play_state *states = play(OPTIONS("--mode=after-hours"), "stage climb\nstate")->states;
    ck_assert_str_eq(states[0].zone, "CAR PARK");
    const process_result *result = run_game(OPTIONS("--script=-"), "stage climb");
    ck_assert(result->exit_status == 1 && strstr(result->errors, "after-hours") != NULL);
    result = run_game(OPTIONS("--script=-", "--mode=after-hours"), "stage attic");
    ck_assert(result->exit_status == 1 && strstr(result->errors, "way-out") != NULL);
}
END_TEST

START_TEST(another_ending_is_reported_with_both_hashes) {
    const play_state recorded = play(OPTIONS("--record=run"), "hold forward 20\nstate")->states[0];
    char edited[1024];
    snprintf(edited, sizeof edited, "%s", file_text("run"));
    strstr(edited, "play 20")[strlen("play 2")] = '1';
    put_file("run", edited);
    const process_result *result = REPLAY("--replay=run");
    const play_state replayed = state_in(result->output);
    ck_assert(result->exit_status == 1 && strstr(result->errors, "the ending differs") != NULL);
    ck_assert(strstr(result->errors, recorded.hash) != NULL &&
              strstr(result->errors, replayed.hash) != NULL);
}
END_TEST

START_TEST(a_recording_finds_its_level_after_the_two_are_moved) {
    ck_assert_int_eq(mkdir("here", 0700), 0);
    put_file("here/my room.level", file_text(level));
    play(OPTIONS("--record=here/run", "--level=here/my room.level", "--peaceful"),
         "hold forward 180");
    ck_assert_int_eq(rename("here", "there"), 0);
    const play_state replayed = ending(REPLAY("--replay=there/run"));
    ck_assert_str_eq(replayed.zone, "BEYOND");
    ck_assert_int_eq(remove("there/my room.level"), 0);
    ck_assert_ptr_nonnull(strstr(REPLAY("--replay=there/run")->errors, "there/my room.level"));
    ending(REPLAY("--replay=there/run", "--level", level));
}
END_TEST

START_TEST(a_mistake_with_record_destroys_nothing_and_plays_nothing) {
    put_file("script", "state");
    put_file("level", file_text(level));
    put_file("names-level", "recording 1\nsetup level level\nstate");
    ck_assert_int_eq(symlink("script", "link"), 0);
    const struct {
        const char *script, *other, *record;
        int exit_status;
    } calls[] = {
        {"--script=script", "--seed=1", "--record=link", 2},
        {"--script=script", "--level=level", "--record=./level", 2},
        {"--script=names-level", "--seed=1", "--record=level", 2},
        {"--script=missing", "--seed=1", "--record=script", 1},
        {"--script=script", "--level=missing", "--record=level", 1},
        {"--script=script", "--level=level", "--record=missing/run", 1},
    };
    for (size_t row = 0; row < sizeof calls / sizeof *calls; row++) {
        const process_result *result =
            run_game(OPTIONS(calls[row].script, calls[row].other, calls[row].record), "");
        ck_assert_int_eq(result->exit_status, calls[row].exit_status);
        ck_assert_str_eq(result->output, "");
        ck_assert_str_eq(file_text("script"), "state");
        ck_assert_ptr_nonnull(strstr(file_text("level"), "mark spawn"));
    }
}
END_TEST

START_TEST(a_run_that_fails_leaves_a_recording_that_plays) {
    run_game(OPTIONS("--script=-", "--record=run", "--level", level), "hold forward 9\ndance");
    const process_result *result = REPLAY("--replay=run");
    ck_assert_int_eq(ending(result).tick, 9);
    ck_assert_ptr_nonnull(strstr(result->errors, "no hash to check"));
}
END_TEST

// It must go on playing, though later rules may change its ending.
START_TEST(a_version_1_recording_plays) {
    const process_result *result = REPLAY("--replay", SOURCE_ROOT "/tests/play/version-1/run.txt");
    ck_assert(result->exit_status == 0 || strstr(result->errors, "the ending differs") != NULL);
    ck_assert_int_eq(state_in(result->output).tick, 70);
}
END_TEST

START_TEST(the_tour_draws_every_tick_and_fights) {
    const process_result *result = REPLAY("--timedemo", "--grid=40x12");
    const play_state last = ending(result);
    ck_assert(last.kills > 0 && strtol(result->output, NULL, 10) == last.tick);
    ck_assert(strstr(result->output, "99th percentile") != NULL && count_files("*") == 0);
}
END_TEST

// Repeats some input until the recording shows it. `app` is stepped, if it is this process's own.
static void work_until(asc_app *app, const char *input, const char *text) {
    for (int attempts = 0; strstr(file_text("run"), text) == NULL;
         xvfb_be_patient(&attempts, text)) {
        xdotool(input);
        ck_assert(app == NULL || asc_app_step(app, 0.04, NULL) == ASC_OK);
    }
}

START_TEST(real_mouse_and_keys_in_a_window_are_replayed) {
    xvfb_start();
    asc_error error = {0};
    const options chosen = {.record = "run",
                            .setup = {5, DIFFICULTY_NORMAL, false, MODE_MALL},
                            .has_quality = true,
                            .skips_title = true};
    game *played = game_create(&chosen, &error);
    recording taken;
    ck_assert_msg(played != NULL && recording_start(&taken, played, &chosen, &error), "%s",
                  error.message);
    asc_app *app = game_app(played);
    work_until(app, "mousemove 100 100 click 1", "fire");
    work_until(app, "keydown w keydown shift mousemove_relative -- 37 -3", " 1 0 run");
    work_until(app, "keyup shift mousemove_relative -- -11 -2 key c", "jump");
    xdotool("keyup w");
    ck_assert(asc_app_steering(app)->pitch != 0 && recording_end(&taken, true, &error));
    game_destroy(played);
    for (int index = 0; index < 3; index++) {
        watch("run", frame_rates[index], 2 - index);
    }
    ending(run_game(OPTIONS("--replay=run", "--quality=low"), ""));
    xvfb_stop();
}
END_TEST

START_TEST(a_game_that_is_killed_leaves_a_recording_that_plays) {
    xvfb_start();
    const pid_t process =
        process_start((const char *[]){GAME_PATH, "--record=run", "--quality=low", NULL});
    work_until(NULL, "mousemove 100 100 click 1", "fire");
    process_stop(process);
    ck_assert_int_gt(ending(REPLAY("--replay=run")).tick, 0);
    xvfb_stop();
}
END_TEST

START_TEST(escape_stops_a_replay_in_a_window) {
    xvfb_start();
    put_file("run", "recording 1\nplay 10000000 0 0 0 0\nend 0000000000000000\n");
    const pid_t process =
        process_start((const char *[]){GAME_PATH, "--replay=run", "--quality=low", NULL});
    int status = 0;
    for (int attempts = 0; waitpid(process, &status, WNOHANG) == 0;
         xvfb_be_patient(&attempts, "the replay to stop")) {
        xdotool("mousemove 100 100 key Escape");
    }
    ck_assert_int_eq(status, 0);
    xvfb_stop();
}
END_TEST

const char *add_tests(TCase *tests) {
    tcase_add_checked_fixture(tests, set_up, scratch_leave);
    tcase_add_loop_test(tests, a_fight_ends_on_its_hash_at_any_frame_rate_and_quality, 0, 9);
    tcase_add_test(tests, a_replay_prints_the_recorded_state_and_writes_no_file);
    tcase_add_loop_test(tests, a_death_and_a_restart_are_replayed, 0, 2);
    tcase_add_test(tests, a_run_through_portals_is_replayed);
    tcase_add_test(tests, the_tunnels_take_no_level_file_and_nothing_else_descends);
    tcase_add_test(tests, a_script_takes_up_after_hours_at_a_stage_that_it_has);
    tcase_add_test(tests, another_ending_is_reported_with_both_hashes);
    tcase_add_test(tests, a_recording_finds_its_level_after_the_two_are_moved);
    tcase_add_test(tests, a_mistake_with_record_destroys_nothing_and_plays_nothing);
    tcase_add_test(tests, a_run_that_fails_leaves_a_recording_that_plays);
    tcase_add_test(tests, a_version_1_recording_plays);
    tcase_add_test(tests, the_tour_draws_every_tick_and_fights);
    tcase_add_test(tests, real_mouse_and_keys_in_a_window_are_replayed);
    tcase_add_test(tests, a_game_that_is_killed_leaves_a_recording_that_plays);
    tcase_add_test(tests, escape_stops_a_replay_in_a_window);
    return "replay";
}
