// The ways in which an app plays a recording, on a headless display.
#include "platform/walker.h"
#include "support/suite.h"

#include <ascast/playback.h>

#include <math.h>
#include <string.h>

enum { TICKS = 31 };

static const char recording[] = "recording 1\nplay 10 33.3 5 1 0 run\nplay 1 40 5 0.5 -1 jump\n"
                                "turn 20\nhold left+turn-right 10\nplay 10 200 0 1 0\n";

static walker walk;
static asc_script *script;
static asc_script_host host;

static void set_up(void) {
    walker_start(&walk, ASC_DISPLAY_NONE, 1280, 720);
    asc_app_set_grid(walk.app, ASC_VIEW_LAYER, 8, 4, NULL);
    script = asc_script_parse("r", recording, strlen(recording), NULL, NULL);
    asc_script_host_init(&host, sizeof host);
    host.input = asc_app_input(walk.app);
    host.steering = asc_app_steering(walk.app);
}

static void tear_down(void) {
    asc_script_destroy(script);
    walker_end(&walk);
}

// Checks the ending against that of playing flat out.
static void check_ending(void) {
    const uint64_t hash = asc_hash(0, &walk.player, sizeof walk.player);
    ck_assert_int_eq(walk.ticks, TICKS);
    tear_down();
    set_up();
    ck_assert_int_eq(asc_app_play_script(walk.app, script, &host, NULL), ASC_OK);
    ck_assert(walk.frames == 0 && walk.player.body.position.x != 50);
    ck_assert_uint_eq(asc_hash(0, &walk.player, sizeof walk.player), hash);
}

static const int frame_rates[] = {15, 60, 1000};

START_TEST(a_recording_ends_the_same_at_any_frame_rate) {
    while (!asc_script_is_over(script)) {
        ck_assert_int_eq(asc_app_step_script(walk.app, script, &host, 1.0 / frame_rates[_i], NULL),
                         ASC_OK);
    }
    // It is seen to be over when the tick after its last is due.
    ck_assert_int_eq(walk.frames,
                     (int)ceil((TICKS + 1.0) * frame_rates[_i] / ASC_TICKS_PER_SECOND));
    check_ending();
}
END_TEST

static asc_status count_as_shot(asc_app *app, asc_error *error) {
    (void)app;
    (void)error;
    walk.shots++;
    return ASC_OK;
}

START_TEST(the_frame_callback_runs_once_a_frame) {
    asc_app_on_frame(walk.app, count_as_shot);
    ck_assert_int_eq(asc_app_step_script(walk.app, script, &host, 0.1, NULL), ASC_OK);
    ck_assert(walk.frames == 1 && walk.shots == 1);
}
END_TEST

START_TEST(watching_ends_the_same) {
    ck_assert_int_eq(asc_app_watch_script(walk.app, script, &host, NULL, NULL), ASC_OK);
    ck_assert_int_gt(walk.frames, 0);
    check_ending();
}
END_TEST

START_TEST(a_timedemo_draws_every_tick_and_ends_the_same) {
    asc_frame_times times;
    ck_assert_int_eq(asc_app_time_script(walk.app, script, &host, &times, NULL, NULL), ASC_OK);
    ck_assert(times.frames == TICKS && walk.frames == TICKS);
    ck_assert(times.median > 0 && times.median <= times.worst && times.worst < times.total);
    ck_assert_double_eq(times.percentile_99, times.worst); // with under 100 frames
    check_ending();
}
END_TEST

START_TEST(bad_arguments_are_refused) {
    ck_assert_int_eq(asc_app_watch_script(walk.app, NULL, &host, NULL, NULL), ASC_ERROR_ARGUMENT);
    ck_assert_int_eq(asc_app_watch_script(walk.app, script, NULL, NULL, NULL), ASC_ERROR_ARGUMENT);
    ck_assert_int_eq(asc_app_step_script(walk.app, script, &host, NAN, NULL), ASC_ERROR_ARGUMENT);
    ck_assert_int_eq(asc_app_time_script(walk.app, script, &host, NULL, NULL, NULL),
                     ASC_ERROR_ARGUMENT);
}
END_TEST

const char *add_tests(TCase *tests) {
    tcase_add_checked_fixture(tests, set_up, tear_down);
    tcase_add_loop_test(tests, a_recording_ends_the_same_at_any_frame_rate, 0, 3);
    tcase_add_test(tests, the_frame_callback_runs_once_a_frame);
    tcase_add_test(tests, watching_ends_the_same);
    tcase_add_test(tests, a_timedemo_draws_every_tick_and_ends_the_same);
    tcase_add_test(tests, bad_arguments_are_refused);
    return "playback";
}
