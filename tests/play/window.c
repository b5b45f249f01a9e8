// ascast-mall in a real window, against the pictures that it saves with no display.
#define _POSIX_C_SOURCE 200809L

#include "formats/scratch.h"
#include "play.h"
#include "support/png.h"
#include "support/suite.h"
#include "support/xvfb.h"

#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>

enum { WIDTH = 1280, HEIGHT = 720 };

static const char level[] = SOURCE_ROOT "/tests/play/two_rooms.level";

static pid_t game;

static void set_up(void) {
    const char *home = scratch_enter();
    setenv("XDG_CONFIG_HOME", home, 1);
    setenv("XDG_DATA_HOME", home, 1);
    setenv("ALSOFT_DRIVERS", "null", 1);
    xvfb_start();
}

static void start_game(const char *settings) {
    ck_assert_int_eq(mkdir("ascast-mall", S_IRWXU), 0);
    put_file("ascast-mall/settings.txt", settings);
    game = process_start((const char *[]){GAME_PATH, "--level", level, NULL});
}

static void tear_down(void) {
    process_stop(game);
    xvfb_stop();
    scratch_leave();
}

// The picture after some commands, once the HUD's hint and notice have faded.
static asc_colour *picture_on(const char *display, const char *commands) {
    char script[256];
    snprintf(script, sizeof script, "%s\nwait 600\nshot window.png", commands);
    play(OPTIONS("--level", level, "--display", display), script);
    asc_colour *picture = png_pixels("window.png", WIDTH, HEIGHT);
    remove("window.png");
    return picture;
}

static void await_differences(const asc_colour *picture, int32_t least, int32_t most) {
    for (int attempts = 0;; xvfb_be_patient(&attempts, "the window's picture")) {
        const int32_t differences = xvfb_count_differences(picture, WIDTH, HEIGHT);
        if (differences >= least && differences <= most) {
            return;
        }
    }
}

START_TEST(the_window_matches_the_headless_picture_and_answers_to_keys) {
    enum { ALL = WIDTH * HEIGHT, HINT = ALL / 10 };
    start_game("mall-settings 1\ncrt 0\n");
    asc_colour *high = picture_on("none", "");
    asc_colour *ultra = picture_on("none", "tap quality");
    await_differences(high, 1, HINT);
    xdotool("mousemove 100 100 click 1");
    await_differences(high, 0, 0);
    xdotool("key r");
    await_differences(ultra, 0, 0);
    xdotool("keydown w");
    await_differences(ultra, HINT, ALL);
    stbi_image_free(high);
    stbi_image_free(ultra);
}
END_TEST

START_TEST(settings_that_lack_the_crt_give_it_and_keep_the_rest) {
    enum { ALL = WIDTH * HEIGHT };
    asc_colour *plain = picture_on("none", "tap quality");
    asc_colour *tube = picture_on("window", "tap quality");
    start_game("mall-settings 1\nquality ULTRA\n");
    await_differences(tube, 0, ALL / 10);
    ck_assert_int_gt(xvfb_count_differences(plain, WIDTH, HEIGHT), ALL / 2);
    stbi_image_free(plain);
    stbi_image_free(tube);
}
END_TEST

const char *add_tests(TCase *tests) {
    tcase_add_checked_fixture(tests, set_up, tear_down);
    tcase_add_test(tests, the_window_matches_the_headless_picture_and_answers_to_keys);
    tcase_add_test(tests, settings_that_lack_the_crt_give_it_and_keep_the_rest);
    return "game window";
}
