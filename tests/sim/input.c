// Actions, their keys and their state from tick to tick; and the ticker that paces those ticks.
#include "support/suite.h"

#include <ascast/input.h>
#include <ascast/ticker.h>

#include <math.h>
#include <stdio.h>
#include <string.h>

static asc_input *input;
static asc_id fire;

static void set_up(void) {
    input = asc_input_create(NULL, NULL);
    fire = asc_input_add_actions(input, &(asc_action){.name = "fire"}, 1, NULL);
    ck_assert_int_eq(asc_input_bind(input, fire, 'F', NULL), ASC_OK);
    ck_assert_int_eq(asc_input_bind(input, fire, ASC_MOUSE_LEFT, NULL), ASC_OK);
}

static void tear_down(void) {
    asc_input_destroy(input);
}

// Starts a tick and spells the action's state: Held, Pressed, Released.
static const char *next_tick(void) {
    static char state[4];
    asc_input_tick(input);
    state[0] = asc_input_is_held(input, fire) ? 'H' : '-';
    state[1] = asc_input_was_pressed(input, fire) ? 'P' : '-';
    state[2] = asc_input_was_released(input, fire) ? 'R' : '-';
    return state;
}

START_TEST(a_key_is_pressed_then_held_then_released) {
    ck_assert_str_eq(next_tick(), "---");
    asc_input_set_key(input, 'F', true);
    ck_assert(!asc_input_is_held(input, fire));
    ck_assert_str_eq(next_tick(), "HP-");
    asc_input_set_key(input, 'F', true);
    ck_assert_str_eq(next_tick(), "H--");
    asc_input_set_key(input, 'F', false);
    ck_assert_str_eq(next_tick(), "--R");
    ck_assert_str_eq(next_tick(), "---");
}
END_TEST

START_TEST(a_press_and_release_within_one_tick_acts_once) {
    asc_input_set_key(input, 'F', true);
    asc_input_set_key(input, 'F', false);
    ck_assert_str_eq(next_tick(), "HPR");
    ck_assert_str_eq(next_tick(), "---");
}
END_TEST

START_TEST(an_action_stays_down_until_its_last_key_is_up) {
    asc_input_set_key(input, 'F', true);
    ck_assert_str_eq(next_tick(), "HP-");
    asc_input_set_key(input, ASC_MOUSE_LEFT, true);
    asc_input_set_key(input, 'F', false);
    ck_assert_str_eq(next_tick(), "H--");
    asc_input_set_key(input, ASC_MOUSE_LEFT, false);
    ck_assert_str_eq(next_tick(), "--R");
}
END_TEST

START_TEST(unbinding_a_key_that_is_down_releases_its_action) {
    asc_input_set_key(input, 'F', true);
    ck_assert_str_eq(next_tick(), "HP-");
    asc_input_unbind(input, fire, 'F');
    ck_assert_str_eq(next_tick(), "--R");
    ck_assert_int_eq(asc_input_binding(input, fire, 0), ASC_MOUSE_LEFT);
    ck_assert_int_eq(asc_input_binding(input, fire, 1), ASC_NONE);
    ck_assert(asc_input_is_bound(input, fire, ASC_MOUSE_LEFT));
    ck_assert(!asc_input_is_bound(input, fire, ASC_NONE) && !asc_input_is_bound(NULL, fire, 'X'));
    asc_input_set_key(input, 'F', false);
    asc_input_set_key(input, 'F', true);
    ck_assert_str_eq(next_tick(), "---");
}
END_TEST

START_TEST(a_stick_gives_a_strength_and_a_key_overrides_it) {
    const float given[] = {0.25F, 7, -1, NAN};
    const float expected[] = {0.25F, 1, 0, 0};
    for (int index = 0; index < 4; index++) {
        asc_input_set_action(input, fire, given[index]);
        asc_input_tick(input);
        ck_assert_float_eq(asc_input_strength(input, fire), expected[index]);
    }
    asc_input_set_action(input, fire, 0.5F);
    asc_input_set_key(input, 'F', true);
    asc_input_tick(input);
    ck_assert_float_eq(asc_input_strength(input, fire), 1);
}
END_TEST

static void note_change(void *user, asc_id action, bool down) {
    char *changes = user;
    ck_assert_int_eq(action, fire);
    changes[strlen(changes)] = down ? 'v' : '^';
}

START_TEST(the_callback_hears_each_change_at_once) {
    char changes[8] = "";
    asc_input_on_change(input, note_change, changes);
    asc_input_set_key(input, 'F', true);
    asc_input_set_key(input, ASC_MOUSE_LEFT, true);
    asc_input_set_key(input, 'G', true);
    ck_assert_str_eq(changes, "v");
    asc_input_release_all(input);
    asc_input_set_key(input, 'F', true);
    ck_assert_str_eq(changes, "v^v");
}
END_TEST

START_TEST(releasing_all_forgets_keys_sticks_and_motion) {
    asc_input_set_key(input, 'F', true);
    asc_input_set_action(input, fire, 1);
    asc_input_add_motion(input, (asc_vec2){3, 4});
    asc_input_tick(input);
    asc_input_release_all(input);
    ck_assert_str_eq(next_tick(), "--R");
    ck_assert_float_eq(asc_input_take_motion(input).x, 0);
}
END_TEST

START_TEST(motion_adds_up_until_it_is_taken) {
    asc_input_add_motion(input, (asc_vec2){3, 4});
    asc_input_add_motion(input, (asc_vec2){NAN, INFINITY});
    asc_input_add_motion(input, (asc_vec2){-1, 4});
    const asc_vec2 motion = asc_input_take_motion(input);
    ck_assert(motion.x == 2 && motion.y == 8);
    ck_assert_float_eq(asc_input_take_motion(input).y, 0);
}
END_TEST

START_TEST(bad_names_and_keys_are_refused) {
    const char *const names[] = {NULL,   "",    "fire",
                                 "Jump", "a+b", "a-name-that-is-one-letter-longer"};
    for (size_t index = 0; index < sizeof names / sizeof *names; index++) {
        asc_error error = {0};
        ck_assert_int_eq(
            asc_input_add_actions(input, &(asc_action){.name = names[index]}, 1, &error), ASC_NONE);
        ck_assert_int_eq(error.status, ASC_ERROR_ARGUMENT);
    }
    const asc_key keys[] = {-1, 0, 'w', ASC_KEY_LIMIT};
    for (size_t index = 0; index < sizeof keys / sizeof *keys; index++) {
        ck_assert_int_eq(asc_input_bind(input, fire, keys[index], NULL), ASC_ERROR_ARGUMENT);
        asc_input_set_key(input, keys[index], true);
    }
    ck_assert_int_eq(asc_input_bind(input, fire + 1, 'A', NULL), ASC_ERROR_ARGUMENT);
    ck_assert_int_eq(asc_input_bind(NULL, fire, 'A', NULL), ASC_ERROR_ARGUMENT);
    ck_assert_int_eq(asc_input_find_action(input, "FIRE"), fire);
    ck_assert_str_eq(next_tick(), "---");
}
END_TEST

START_TEST(actions_and_their_keys_have_limits) {
    asc_error error = {0};
    for (int count = 1; count <= ASC_INPUT_MAX_ACTIONS; count++) {
        char name[16];
        snprintf(name, sizeof name, "a%d", count);
        ck_assert_int_eq(asc_input_add_actions(input, &(asc_action){.name = name}, 1, &error),
                         count < ASC_INPUT_MAX_ACTIONS ? count : ASC_NONE);
    }
    ck_assert_int_eq(error.status, ASC_ERROR_LIMIT);
    for (int count = 0; count <= ASC_ACTION_MAX_KEYS; count++) {
        ck_assert_int_eq(asc_input_bind(input, 1, 'A' + count, NULL),
                         count < ASC_ACTION_MAX_KEYS ? ASC_OK : ASC_ERROR_LIMIT);
    }
}
END_TEST

START_TEST(each_run_of_key_names_ends_on_its_last_key) {
    ck_assert_str_eq(asc_key_name('9'), "9");
    ck_assert_str_eq(asc_key_name(']'), "]");
    ck_assert_str_eq(asc_key_name(ASC_KEY_DOWN), "Down");
    ck_assert_str_eq(asc_key_name(ASC_KEY_PAUSE), "Pause");
    ck_assert_str_eq(asc_key_name(ASC_KEY_F12), "F12");
    ck_assert_str_eq(asc_key_name(ASC_KEYPAD_ENTER), "Pad Enter");
    ck_assert_str_eq(asc_key_name(ASC_MOUSE_WHEEL_DOWN), "Wheel Down");
}
END_TEST

START_TEST(every_second_is_sixty_ticks_at_any_frame_rate) {
    for (int rate = 8; rate <= 1000; rate++) {
        asc_ticker ticker = {0};
        int32_t ticks = 0;
        for (int frame = 0; frame < 3 * rate; frame++) {
            ticks += asc_ticker_step(&ticker, 1.0 / rate);
        }
        ck_assert_int_eq(ticks, 180);
    }
}
END_TEST

START_TEST(a_stall_is_not_followed_by_a_burst) {
    asc_ticker ticker = {0};
    ck_assert_int_eq(asc_ticker_step(&ticker, 30), ASC_FRAME_MAX_TICKS);
    ck_assert_int_eq(asc_ticker_step(&ticker, INFINITY), ASC_FRAME_MAX_TICKS);
    ck_assert_int_eq(asc_ticker_step(&ticker, NAN), 0);
    ck_assert_int_eq(asc_ticker_step(&ticker, -1), 0);
    ck_assert_int_eq(asc_ticker_step(&ticker, 1.25 / 60), 1);
    ck_assert_float_eq_tol(asc_ticker_blend(&ticker), 0.25F, 1e-5F);
}
END_TEST

const char *add_tests(TCase *tests) {
    tcase_add_checked_fixture(tests, set_up, tear_down);
    tcase_add_test(tests, a_key_is_pressed_then_held_then_released);
    tcase_add_test(tests, a_press_and_release_within_one_tick_acts_once);
    tcase_add_test(tests, an_action_stays_down_until_its_last_key_is_up);
    tcase_add_test(tests, unbinding_a_key_that_is_down_releases_its_action);
    tcase_add_test(tests, a_stick_gives_a_strength_and_a_key_overrides_it);
    tcase_add_test(tests, the_callback_hears_each_change_at_once);
    tcase_add_test(tests, releasing_all_forgets_keys_sticks_and_motion);
    tcase_add_test(tests, motion_adds_up_until_it_is_taken);
    tcase_add_test(tests, bad_names_and_keys_are_refused);
    tcase_add_test(tests, actions_and_their_keys_have_limits);
    tcase_add_test(tests, each_run_of_key_names_ends_on_its_last_key);
    tcase_add_test(tests, every_second_is_sixty_ticks_at_any_frame_rate);
    tcase_add_test(tests, a_stall_is_not_followed_by_a_burst);
    return "input";
}
