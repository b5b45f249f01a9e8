// The game by finger alone, and with the debug overlay's sliders.
#include "formats/scratch.h"
#include "play.h"
#include "screens_player.h"
#include "support/suite.h"

#include <string.h>

static void set_up(void) {
    home_enter();
    launch(NULL);
}

static void tap_at(asc_vec2 place) {
    asc_input *input = asc_app_input(game_app(played));
    asc_input_set_finger(input, 0, place, true);
    asc_input_set_finger(input, 0, place, false);
    wait_ticks(2);
}

static asc_vec2 button(const char *action) {
    return asc_touch_place(asc_app_touch(game_app(played)), action);
}

START_TEST(fingers_alone_start_pause_open_a_page_and_come_back) {
    const bool is_tall = _i == 1;
    asc_display_set_size(asc_app_display(game_app(played)), is_tall ? 360 : 2400,
                         is_tall ? 800 : 1080, NULL);
    wait_ticks(1);
    ck_assert_float_lt(button("menu-back").x, 0);
    tap_at(place_of("ENTER THE MALL"));
    ck_assert(button("fire").x > 0 && button("use").x > 0 && button("jump").x > 0);
    tap_at(button("map"));
    ck_assert_float_lt(button("fire").x, 0);
    tap_at(button("map"));
    tap_at(button("pause"));
    tap_at(place_of("Settings"));
    ck_assert(!shows("RESUME"));
    tap_at(button("menu-back"));
    ck_assert(shows("RESUME"));
    tap_at(button("menu-back"));
    ck_assert(!shows("RESUME") && button("fire").x > 0);
}
END_TEST

START_TEST(a_scripts_fingers_walk_and_turn_and_their_recording_plays_back) {
    const play_log *log =
        play(OPTIONS("--record", "touch.replay"),
             "screen 800 400\nstate\nfinger 0 0.2 0.6\nfinger 0 0.2 0.48\nwait 30\nlift 0\n"
             "finger 1 0.6 0.3\nfinger 1 0.55 0.3\nwait 1\nstate\n");
    ck_assert_double_gt(log->states[1].x, log->states[0].x + 1);
    // A tenth of a span.
    ck_assert_double_eq_tol(log->states[1].yaw, 25.2, 0.1);
    ck_assert_int_eq(
        run_game(OPTIONS("--replay", "touch.replay", "--display", "none"), "")->exit_status, 0);
}
END_TEST

#define BEND_JUMPING "tap debug\ntap debug-previous\nhold debug-more 60\n"

START_TEST(showing_the_overlay_and_mixing_leave_the_run_as_it_was) {
    const play_state plain = play(NULL, "spawn drone 8\nwait 40\nstate\n")->states[0];
    const play_log *log =
        play(NULL, "spawn drone 8\ntap debug\nhold debug-less 39\nshot seen.ans\nstate\n");
    ck_assert_str_eq(log->states[0].hash, plain.hash);
}
END_TEST

START_TEST(a_recording_ends_soundly_where_a_rule_is_bent) {
    const play_log *log = play(OPTIONS("--record", "bent.replay"),
                               "hold forward 10\n" BEND_JUMPING "hold jump 25\nstate\n");
    ck_assert_double_gt(log->states[0].z, 0.8);
    const process_result *replayed =
        run_game(OPTIONS("--replay", "bent.replay", "--display", "none"), "");
    ck_assert_int_eq(replayed->exit_status, 0);
    ck_assert_int_eq(state_in(replayed->output).tick, 12);
}
END_TEST

START_TEST(points_count_only_until_a_rule_is_bent) {
    click_on("ENTER THE MALL");
    game_run(played)->now.tally.score = 1234;
    press(ASC_KEY_F1 + 2);
    press('[');
    press('=');
    game_run(played)->now.tally.score = 98765;
    launch(NULL);
    const char *scores = file_text("ascast-mall/scores.txt");
    ck_assert(strstr(scores, "1234") != NULL && strstr(scores, "98765") == NULL);
}
END_TEST

const char *add_tests(TCase *tests) {
    tcase_add_checked_fixture(tests, set_up, home_leave);
    tcase_add_loop_test(tests, fingers_alone_start_pause_open_a_page_and_come_back, 0, 2);
    tcase_add_test(tests, a_scripts_fingers_walk_and_turn_and_their_recording_plays_back);
    tcase_add_test(tests, showing_the_overlay_and_mixing_leave_the_run_as_it_was);
    tcase_add_test(tests, a_recording_ends_soundly_where_a_rule_is_bent);
    tcase_add_test(tests, points_count_only_until_a_rule_is_bent);
    return "overlays";
}
