// Cat, played by script. The first roof is level from column 0 to 108, and ends at 144.
#include "formats/scratch.h"
#include "support/process.h"
#include "support/suite.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { START_X = 28, STANDING_Y = 35, ROOF_END = 144 };

static process_result result;

static void play(const char *script) {
    static char text[PROCESS_TEXT_BYTES];
    snprintf(text, sizeof text, "%s\nstate\n", script);
    process_run(&result, (const char *[]){CAT_PATH, "--script", "-", NULL}, text);
    ck_assert_str_eq(result.errors, "");
    ck_assert_int_eq(result.exit_status, 0);
}

// From the last script's first `state`.
static double reported(const char *name) {
    char key[32];
    snprintf(key, sizeof key, "\"%s\":", name);
    const char *found = strstr(result.output, key);
    ck_assert_ptr_nonnull(found);
    return strtod(found + strlen(key), NULL);
}

static double after(const char *script, const char *name) {
    play(script);
    return reported(name);
}

START_TEST(left_and_right_run_equally_and_together_cancel) {
    const double right = after("hold right 20", "x") - START_X;
    ck_assert_double_gt(right, 10);
    ck_assert_double_eq_tol(after("hold left 20", "x"), START_X - right, 0.01);
    ck_assert_double_eq(after("hold left+right 60", "x"), START_X);
    const double coasted = after("hold right 20\nwait 30", "x");
    ck_assert_double_eq(after("hold right 20\nhold left+right 30", "x"), coasted);
}
END_TEST

START_TEST(a_held_jump_goes_twice_as_high_as_a_tap) {
    const double tapped = STANDING_Y - after("wait 1\ntap jump\nwait 16", "y");
    const double held = STANDING_Y - after("wait 1\nhold jump 28", "y");
    ck_assert_double_gt(tapped, 3);
    ck_assert_double_gt(held, 2 * tapped);
    ck_assert_double_eq(after("wait 1\nhold jump 120", "y"), STANDING_Y);
}
END_TEST

START_TEST(a_jump_works_just_after_an_edge_but_no_later) {
    ck_assert_double_eq(after("place 143.9 35\nwait 1\nhold right 5", "grounded"), 0);
    ck_assert_double_gt(reported("x"), ROOF_END);
    ck_assert_double_lt(after("place 143.9 35\nwait 1\nhold right 5\nhold jump 12", "y"), 30);
    ck_assert_double_gt(after("place 143.9 35\nwait 1\nhold right 12\nhold jump 8", "y"), 35);
}
END_TEST

// A fall of three rows takes 12 ticks.
START_TEST(a_jump_just_before_landing_is_kept_but_an_early_one_is_not) {
    ck_assert_double_lt(after("place 28 32\nwait 7\nhold jump 20", "y"), 30);
    ck_assert_double_eq(after("place 28 32\nwait 1\nhold jump 26", "y"), STANDING_Y);
}
END_TEST

START_TEST(food_is_taken_by_a_stab_towards_it_and_not_by_touch) {
    ck_assert_double_eq(after("hold right 90", "snacks"), 0);
    ck_assert_double_eq(after("place 45 35\nhold stab 20", "snacks"), 1);
    ck_assert_double_eq(after("place 45 35\ntap left\nhold stab 20", "snacks"), 0);
}
END_TEST

START_TEST(a_popped_balloon_throws_the_cat_up_and_comes_back) {
    ck_assert_double_lt(after("place 170 28\nhold stab 15", "y"), 22);
    ck_assert_double_eq(after("place 170 28\nhold stab 70\nplace 170 28\ntap stab", "balloons"), 1);
    ck_assert_double_eq(after("place 170 28\nhold stab 200\nplace 170 28\ntap stab", "balloons"),
                        2);
}
END_TEST

START_TEST(a_cat_that_falls_is_put_back_on_its_roof) {
    ck_assert_double_eq(after("place 130 35\nhold right 24\nwait 90", "tumbles"), 1);
    ck_assert(reported("y") == STANDING_Y && reported("x") < ROOF_END);
}
END_TEST

START_TEST(sunglasses_go_on_and_off_even_in_the_air) {
    ck_assert_double_eq(after("wait 1\nhold jump 9\ntap sunglasses", "sunglasses"), 1);
    ck_assert_double_eq(after("tap sunglasses\nwait 1\ntap sunglasses", "sunglasses"), 0);
}
END_TEST

START_TEST(the_cat_watches_the_pointer_whichever_way_it_faces_and_while_paused) {
    static const char *const openings[] = {"", "tap left", "tap pause"};
    static const struct {
        const char *pointer;
        double x, y;
    } cases[] = {{"0.22 0.1", 0, -1}, {"0.9 0.68", 1, 0}, {"0.01 0.68", -1, 0}, {"0.4 0.99", 1, 1}};
    char script[64];
    snprintf(script, sizeof script, "wait 1\n%s\npoint %s\nwait 1", openings[_i / 4],
             cases[_i % 4].pointer);
    ck_assert_double_eq(after(script, "gaze_x"), cases[_i % 4].x);
    ck_assert_double_eq(reported("gaze_y"), cases[_i % 4].y);
}
END_TEST

START_TEST(nothing_moves_while_paused) {
    ck_assert_double_eq(after("tap pause\nwait 1\nhold right 30", "x"), START_X);
    ck_assert_double_gt(after("tap pause\nwait 1\ntap pause\nwait 1\nhold right 30", "x"), START_X);
}
END_TEST

static void play_route(const char *then) {
    static char script[PROCESS_TEXT_BYTES / 2];
    snprintf(script, sizeof script, "%s%s", file_text(SOURCE_ROOT "/tests/cat/route.script"), then);
    play(script);
}

START_TEST(the_game_can_be_played_to_its_end_and_begun_again) {
    scratch_enter();
    play_route("wait 180\nshot end.txt");
    ck_assert_ptr_nonnull(strstr(result.output, "\"ended\""));
    ck_assert(reported("tumbles") == 0 && reported("mice") > 0 && reported("balloons") > 0);
    ck_assert_ptr_nonnull(strstr(file_text("end.txt"), "Tumbles 0"));
    play_route("wait 180\ntap again\nshot start.txt");
    ck_assert(reported("x") == START_X && reported("snacks") == 0);
    ck_assert_ptr_nonnull(strstr(file_text("start.txt"), "Z jump"));
    scratch_leave();
}
END_TEST

START_TEST(the_pictures_script_poses_what_it_says) {
    scratch_enter();
    play(file_text(SOURCE_ROOT "/examples/cat/picture.script"));
    ck_assert(reported("balloons") == 1 && reported("sunglasses") == 1);
    ck_assert_int_eq(count_files("cat.png"), 1);
    scratch_leave();
}
END_TEST

const char *add_tests(TCase *tests) {
    tcase_add_test(tests, left_and_right_run_equally_and_together_cancel);
    tcase_add_test(tests, a_held_jump_goes_twice_as_high_as_a_tap);
    tcase_add_test(tests, a_jump_works_just_after_an_edge_but_no_later);
    tcase_add_test(tests, a_jump_just_before_landing_is_kept_but_an_early_one_is_not);
    tcase_add_test(tests, food_is_taken_by_a_stab_towards_it_and_not_by_touch);
    tcase_add_test(tests, a_popped_balloon_throws_the_cat_up_and_comes_back);
    tcase_add_test(tests, a_cat_that_falls_is_put_back_on_its_roof);
    tcase_add_test(tests, sunglasses_go_on_and_off_even_in_the_air);
    tcase_add_loop_test(tests, the_cat_watches_the_pointer_whichever_way_it_faces_and_while_paused,
                        0, 12);
    tcase_add_test(tests, nothing_moves_while_paused);
    tcase_add_test(tests, the_game_can_be_played_to_its_end_and_begun_again);
    tcase_add_test(tests, the_pictures_script_poses_what_it_says);
    return "cat";
}
