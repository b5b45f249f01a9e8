// What fingers do in play: the stick, looking, and buttons.
#include "phone.h"
#include "support/budget.h"
#include "support/suite.h"

#include <ascast/random.h>
#include <ascast/steering.h>

#include <math.h>

static const asc_vec2 stick = {0.25F, 0.6F};
static const asc_vec2 sky = {0.6F, 0.2F};

static asc_vec2 moved(asc_vec2 place, float right, float down) {
    return (asc_vec2){place.x + right, place.y + down};
}

static bool holds_anything(void) {
    bool is_held = false;
    for (asc_id action = 0; action < ASC_INPUT_MAX_ACTIONS; action++) {
        is_held |= asc_input_is_held(input, action);
    }
    return is_held;
}

START_TEST(the_stick_has_a_dead_zone_then_walks_ever_faster_then_runs) {
    put(0, stick);
    float last = 0;
    int32_t part_pushes = 0;
    for (int32_t step = 0; step <= 20; step++) {
        put(0, moved(stick, 0, -0.01F * (float)step));
        play_tick();
        const float push = asc_input_strength(input, ASC_ACTION_FORWARD);
        ck_assert(push >= last && (step > 1 || push == 0));
        ck_assert(!asc_input_is_held(input, ASC_ACTION_RUN) || push == 1);
        part_pushes += push > 0 && push < 1;
        last = push;
    }
    ck_assert_int_ge(part_pushes, 5);
    ck_assert(asc_input_is_held(input, ASC_ACTION_RUN));
    asc_touch_set_gestures(touch, ASC_GESTURE_WALK);
    play_tick();
    ck_assert(asc_input_is_held(input, ASC_ACTION_FORWARD) &&
              !asc_input_is_held(input, ASC_ACTION_RUN));
    lift(0);
    play_tick();
    ck_assert(!holds_anything());
}
END_TEST

START_TEST(the_stick_is_round_and_follows_a_finger_that_goes_far) {
    put(0, stick);
    put(0, moved(stick, 0.15F, -0.4F)); // 120 pixels right and 160 up
    play_tick();
    ck_assert_float_eq_tol(asc_input_strength(input, ASC_ACTION_RIGHT), 0.6F, 0.01F);
    ck_assert_float_eq_tol(asc_input_strength(input, ASC_ACTION_FORWARD), 0.8F, 0.01F);
    put(0, moved(stick, 0.03F, -0.08F));
    play_tick();
    ck_assert(asc_input_is_held(input, ASC_ACTION_BACK));
}
END_TEST

// Swipes 100 CSS pixels right and 50 down.
static asc_vec2 swipe_on(float width, float height, float ratio, bool tells_ratio) {
    asc_touch_fit(touch, (int32_t)(width * ratio), (int32_t)(height * ratio),
                  tells_ratio ? ratio : 0);
    put(0, sky);
    put(0, moved(sky, 100 / width, 50 / height));
    lift(0);
    play_tick();
    return asc_input_take_motion(input);
}

START_TEST(a_swipe_turns_as_far_whatever_the_screens_shape_and_pixel_ratio) {
    const asc_vec2 first = swipe_on(800, 400, 1, true);
    ck_assert(first.x > 0 && first.y > 0);
    const asc_vec2 others[] = {swipe_on(360, 800, 3, true), swipe_on(915, 290, 2, true),
                               swipe_on(1180, 820, 2, true), swipe_on(400, 880, 3, false)};
    for (size_t index = 0; index < sizeof others / sizeof *others; index++) {
        ck_assert_float_eq_tol(others[index].x, first.x, 0.1F);
        ck_assert_float_eq_tol(others[index].y, first.y, 0.1F);
    }
}
END_TEST

START_TEST(three_fingers_walk_jump_and_fire_and_the_one_on_fire_aims) {
    const asc_vec2 trigger = asc_touch_place(touch, "fire");
    put(7, stick);
    put(-3, trigger);
    put(1000, asc_touch_place(touch, "jump"));
    put(7, moved(stick, 0, -0.1F));
    put(-3, moved(trigger, -0.5F, 0));
    play_tick();
    play_tick();
    ck_assert(asc_input_is_held(input, fire) && asc_input_is_held(input, ASC_ACTION_JUMP));
    ck_assert(asc_input_is_held(input, ASC_ACTION_FORWARD) &&
              !asc_input_is_held(input, ASC_ACTION_LEFT));
    ck_assert_float_lt(asc_input_take_motion(input).x, 0);
    lift(1000);
    play_tick();
    ck_assert(asc_input_is_held(input, fire) && !asc_input_is_held(input, ASC_ACTION_JUMP));
}
END_TEST

START_TEST(a_tap_shorter_than_a_tick_acts_once) {
    put(0, asc_touch_place(touch, "use"));
    lift(0);
    asc_touch_update(touch, false); // a frame with no tick
    play_tick();
    ck_assert(asc_input_was_pressed(input, use) && asc_input_is_held(input, use));
    play_tick();
    ck_assert(!asc_input_was_pressed(input, use) && !holds_anything());
}
END_TEST

START_TEST(a_finger_that_lifts_and_lands_within_a_frame_begins_anew) {
    put(0, stick);
    put(1, asc_touch_place(touch, "use"));
    play_tick();
    lift(0);
    lift(1);
    put(1, asc_touch_place(touch, "use"));
    put(0, moved(stick, 0.1F, 0));
    put(0, moved(stick, 0.1F, 0.1F));
    play_tick();
    ck_assert(asc_input_was_pressed(input, use) && asc_input_is_held(input, ASC_ACTION_BACK));
    ck_assert(!asc_input_is_held(input, ASC_ACTION_RIGHT));
}
END_TEST

START_TEST(losing_focus_turning_the_screen_or_opening_a_menu_lets_go) {
    put(0, asc_touch_place(touch, "fire"));
    put(1, stick);
    put(1, moved(stick, 0, -0.2F));
    play_tick();
    if (_i == 0) {
        asc_input_release_all(input);
    } else if (_i == 1) {
        asc_touch_fit(touch, 400, 800, 0);
    } else if (_i == 2) {
        asc_input_ignore_held(input);
    } else {
        menu_tick();
    }
    play_tick();
    ck_assert(!holds_anything());
    lift(0);
    put(0, asc_touch_place(touch, "fire"));
    play_tick();
    ck_assert(asc_input_was_pressed(input, fire));
}
END_TEST

START_TEST(touch_is_in_use_from_a_finger_until_a_key_or_the_mouse) {
    ck_assert(!asc_input_uses_touch(input) && !asc_touch_update(touch, false));
    put(0, sky);
    put(0, moved(sky, 0.1F, 0));
    ck_assert(asc_touch_update(touch, false) && asc_input_uses_touch(input));
    if (_i == 0) {
        asc_input_set_key(input, 'W', true);
    } else if (_i == 1) {
        asc_input_add_motion(input, (asc_vec2){1, 0});
    } else {
        asc_input_set_pointer(input, sky);
    }
    ck_assert(!asc_input_uses_touch(input) && asc_touch_update(touch, false));
}
END_TEST

START_TEST(a_held_button_survives_a_new_label_but_not_its_removal) {
    put(0, asc_touch_place(touch, "fire"));
    play_tick();
    const asc_touch_button torch = {"fire", "TORCH", ASC_TOUCH_MAIN};
    ck_assert_int_eq(asc_touch_set_buttons(touch, &torch, 1, NULL), ASC_OK);
    play_tick();
    ck_assert(asc_input_is_held(input, fire) && !asc_input_was_pressed(input, fire));
    ck_assert_str_eq(asc_touch_label(touch, "fire"), "TORCH");
    ck_assert_ptr_null(asc_touch_label(touch, "use"));
    asc_touch_show_button(touch, "fire", false);
    play_tick();
    ck_assert(!asc_input_is_held(input, fire) && asc_touch_label(touch, "fire") == NULL);
}
END_TEST

START_TEST(a_button_on_run_holds_it_while_the_stick_does_not) {
    const asc_touch_button hide = {"run", "HIDE", ASC_TOUCH_THUMB};
    asc_touch_set_buttons(touch, &hide, 1, NULL);
    asc_touch_set_gestures(touch, ASC_GESTURE_WALK | ASC_GESTURE_LOOK);
    put(0, stick);
    put(1, asc_touch_place(touch, "run"));
    play_tick();
    play_tick();
    ck_assert(asc_input_is_held(input, ASC_ACTION_RUN));
}
END_TEST

START_TEST(no_storm_of_fingers_leaves_anything_held) {
    uint64_t random = 5;
    for (int32_t event = 0; event < 3000; event++) {
        const asc_vec2 place = {asc_random_between(&random, -0.2F, 1.2F),
                                event % 97 == 0 ? INFINITY : asc_random_between(&random, 0, 1)};
        asc_input_set_finger(input, asc_random_below(&random, 14), place,
                             asc_random_below(&random, 3) != 0);
        if (asc_random_below(&random, 9) == 0) {
            asc_touch_update(touch, event / 200 % 3 == 0);
            asc_input_tick(input);
            ck_assert_int_eq(asc_touch_draw(touch, grid, NULL), ASC_OK);
        }
    }
    for (int32_t finger = 0; finger < 14; finger++) {
        lift(finger);
    }
    play_tick();
    play_tick();
    ck_assert(!holds_anything());
}
END_TEST

static bool make_and_draw(const asc_allocator *allocator, asc_error *error) {
    asc_touch *made = asc_touch_create(input, allocator, error);
    asc_cells *cells = made != NULL ? asc_cells_create(1, 1, allocator, error) : NULL;
    const bool is_drawn = cells != NULL && asc_touch_draw(made, cells, error) == ASC_OK;
    asc_cells_destroy(cells);
    asc_touch_destroy(made);
    return is_drawn;
}

START_TEST(bad_arguments_and_no_memory_fail_cleanly) {
    const asc_touch_button bad[] = {
        {"fly", NULL, 0}, {NULL, NULL, 0}, {"use", NULL, 9}, {"use", "A VERY LONG LABEL", 0}};
    for (size_t row = 0; row < sizeof bad / sizeof *bad; row++) {
        ck_assert_int_eq(asc_touch_set_buttons(touch, &bad[row], 1, NULL), ASC_ERROR_ARGUMENT);
    }
    ck_assert_int_eq(asc_touch_set_buttons(touch, bad, -1, NULL), ASC_ERROR_ARGUMENT);
    ck_assert_str_eq(asc_touch_label(touch, "fire"), "FIRE");
    ck_assert_ptr_null(asc_touch_create(NULL, NULL, NULL));
    ck_assert(!asc_touch_update(NULL, false) && asc_touch_place(NULL, NULL).x == -1);
    const float ratios[] = {NAN, INFINITY, -1, 1e-30F, 1e30F};
    for (size_t index = 0; index < sizeof ratios / sizeof *ratios; index++) {
        asc_touch_fit(touch, 1, 16384, ratios[index]);
        ck_assert_int_eq(asc_touch_draw(touch, grid, NULL), ASC_OK);
    }
    refuse_each_request(make_and_draw);
}
END_TEST

const char *add_tests(TCase *tests) {
    tcase_add_checked_fixture(tests, phone_start, phone_end);
    tcase_add_test(tests, the_stick_has_a_dead_zone_then_walks_ever_faster_then_runs);
    tcase_add_test(tests, the_stick_is_round_and_follows_a_finger_that_goes_far);
    tcase_add_test(tests, a_swipe_turns_as_far_whatever_the_screens_shape_and_pixel_ratio);
    tcase_add_test(tests, three_fingers_walk_jump_and_fire_and_the_one_on_fire_aims);
    tcase_add_test(tests, a_tap_shorter_than_a_tick_acts_once);
    tcase_add_test(tests, a_finger_that_lifts_and_lands_within_a_frame_begins_anew);
    tcase_add_loop_test(tests, losing_focus_turning_the_screen_or_opening_a_menu_lets_go, 0, 4);
    tcase_add_loop_test(tests, touch_is_in_use_from_a_finger_until_a_key_or_the_mouse, 0, 3);
    tcase_add_test(tests, a_held_button_survives_a_new_label_but_not_its_removal);
    tcase_add_test(tests, a_button_on_run_holds_it_while_the_stick_does_not);
    tcase_add_test(tests, no_storm_of_fingers_leaves_anything_held);
    tcase_add_test(tests, bad_arguments_and_no_memory_fail_cleanly);
    return "touch";
}
