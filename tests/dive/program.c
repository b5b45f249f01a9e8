// The program itself: under scripts, and in a real window.
#define _POSIX_C_SOURCE 200809L

#include "formats/scratch.h"
#include "support/png.h"
#include "support/process.h"
#include "support/suite.h"
#include "support/xvfb.h"

#include <stdlib.h>
#include <string.h>

enum { WIDTH = 1280, HEIGHT = 720 };

static process_result result;

static void set_up(void) {
    scratch_enter();
}

static const char *play(const char *script) {
    process_run(&result, (const char *[]){DIVE_PATH, "--script", "-", NULL}, script);
    return result.output;
}

static const char *const plays[][2] = {
    {"state", "\"phase\":\"title\""},
    {"tap back\nstation 7\nwait 1\nstate", "\"goal\":6,\"seed\":1,\"phase\":\"up\""},
    {"tap back\nstation 7\nwait 1\nstation 0\nwait 1\nstate", "\"phase\":\"won\""},
    {"tap back\nwait 18060\nstate",
     "\"air\":0,\"lamp\":0,\"goal\":1,\"seed\":1,\"phase\":\"lost\""},
    {"seed 5\nturn 40\nhold back 90\ntap lamp\ntap restart\nstate",
     "\"z\":-3,\"yaw\":0,\"air\":300,\"lamp\":1,\"goal\":1,\"seed\":5,\"phase\":\"title\""},
    {"hold back 90\ntap new-cave\nstate", "\"seed\":2,\"phase\":\"title\""},
};

START_TEST(a_script_starts_wins_loses_and_starts_again) {
    ck_assert_msg(strstr(play(plays[_i][0]), plays[_i][1]) != NULL, "%s%s", result.output,
                  result.errors);
    ck_assert_int_eq(result.exit_status, 0);
}
END_TEST

START_TEST(a_bad_station_or_seed_is_refused) {
    play((const char *[]){"station 8", "station 1.5", "seed -1"}[_i]);
    ck_assert_int_eq(result.exit_status, 1);
    ck_assert_ptr_nonnull(strstr(result.errors, "a whole number from 0 to"));
}
END_TEST

START_TEST(the_picture_is_the_same_each_time) {
    asc_colour *pictures[2];
    for (int run = 0; run < 2; run++) {
        static const char script[] = SOURCE_ROOT "/examples/dive/picture.script";
        process_run(&result, (const char *[]){DIVE_PATH, "--script", script, NULL}, "");
        ck_assert_int_eq(result.exit_status, 0);
        pictures[run] = png_pixels("dive.png", WIDTH, HEIGHT);
    }
    ck_assert(memcmp(pictures[0], pictures[1], sizeof(asc_colour) * WIDTH * HEIGHT) == 0);
    stbi_image_free(pictures[0]);
    stbi_image_free(pictures[1]);
}
END_TEST

// The water never stands still, so no picture is matched exactly: it is enough to be clearly more
// like one than the other.
static void await_likeness(const asc_colour *wanted, const asc_colour *other) {
    enum { MARGIN = WIDTH * HEIGHT / 100 };
    int attempts = 0;
    while (xvfb_count_differences(wanted, WIDTH, HEIGHT) + MARGIN >
           xvfb_count_differences(other, WIDTH, HEIGHT)) {
        xvfb_be_patient(&attempts, "the window's picture");
    }
}

START_TEST(a_right_drag_turns_the_slice_in_the_window) {
    setenv("ALSOFT_DRIVERS", "null", 1);
    xvfb_start();
    // Only a window's shots have the CRT pass.
    static process_result shots;
    process_run(&shots, (const char *[]){DIVE_PATH, "--display", "window", "--script", "-", NULL},
                "shot ahead.png\nturn 60\nwait 1\nshot turned.png");
    asc_colour *ahead = png_pixels("ahead.png", WIDTH, HEIGHT);
    asc_colour *turned = png_pixels("turned.png", WIDTH, HEIGHT);
    const pid_t program = process_start((const char *[]){DIVE_PATH, NULL});
    await_likeness(ahead, turned);
    // A quarter of the screen is 60 degrees.
    xdotool("mousemove 800 300 sleep 0.5 mousedown 3 sleep 0.5 mousemove 480 300");
    await_likeness(turned, ahead);
    xdotool("mousemove 800 300");
    await_likeness(ahead, turned);
    process_stop(program);
    xvfb_stop();
    stbi_image_free(ahead);
    stbi_image_free(turned);
}
END_TEST

const char *add_tests(TCase *tests) {
    tcase_add_checked_fixture(tests, set_up, scratch_leave);
    tcase_add_loop_test(tests, a_script_starts_wins_loses_and_starts_again, 0,
                        sizeof plays / sizeof *plays);
    tcase_add_loop_test(tests, a_bad_station_or_seed_is_refused, 0, 3);
    tcase_add_test(tests, the_picture_is_the_same_each_time);
    tcase_add_test(tests, a_right_drag_turns_the_slice_in_the_window);
    return "dive program";
}
