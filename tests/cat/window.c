// Cat in a real window, with a real mouse and keyboard.
#define _POSIX_C_SOURCE 200809L

#include "support/process.h"
#include "support/suite.h"
#include "support/xvfb.h"

#include <stdlib.h>

// The pixels of the cat's left eye as the game opens: two cells, each with a top and a bottom half.
enum {
    EYE_LEFT = 264,
    EYE_TOP = 480,
    HALF = 8,
    WIDTH = EYE_LEFT + 2 * HALF,
    HEIGHT = EYE_TOP + 2 * HALF
};
enum { PUPIL = 0x2A1630, LENS = 0x120A1C, NOWHERE = 0x00FF01 };

static pid_t game;

static void set_up(void) {
    setenv("ALSOFT_DRIVERS", "null", 1);
    xvfb_start();
    game = process_start((const char *[]){CAT_PATH, NULL});
}

static void tear_down(void) {
    process_stop(game);
    xvfb_stop();
}

// Repeats some input until a quarter of the eye is, or is not, wholly of one colour.
static void await_quarter(const char *input, int32_t column, int32_t row, uint32_t colour,
                          bool is_wanted) {
    static asc_colour picture[WIDTH * HEIGHT];
    for (int32_t pixel = 0; pixel < WIDTH * HEIGHT; pixel++) {
        const bool is_inside = pixel % WIDTH / HALF == EYE_LEFT / HALF + column &&
                               pixel / WIDTH / HALF == EYE_TOP / HALF + row;
        picture[pixel] = asc_rgb(is_inside ? colour : NOWHERE);
    }
    for (int attempts = 0;; xvfb_be_patient(&attempts, "the cat's eye")) {
        xdotool(input);
        const int32_t matches = WIDTH * HEIGHT - xvfb_count_differences(picture, WIDTH, HEIGHT);
        if ((matches == HALF * HALF) == is_wanted) {
            return;
        }
    }
}

START_TEST(the_eyes_follow_the_mouse_even_after_a_click_and_the_keys_work) {
    static const char above[] = "mousemove 700 100 mousemove 701 101";
    await_quarter(above, 1, 0, PUPIL, true);
    xdotool("click 1");
    await_quarter("mousemove 500 700 mousemove 501 701", 1, 1, PUPIL, true);
    await_quarter(above, 1, 0, PUPIL, true);
    await_quarter("keydown s", 0, 1, LENS, true);
    await_quarter("keydown Left", 0, 1, LENS, false);
}
END_TEST

const char *add_tests(TCase *tests) {
    tcase_add_checked_fixture(tests, set_up, tear_down);
    tcase_add_test(tests, the_eyes_follow_the_mouse_even_after_a_click_and_the_keys_work);
    return "cat window";
}
