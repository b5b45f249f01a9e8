// From keys and mouse motion to commands and look angles.
#include "base/trig.h"
#include "support/suite.h"

#include <ascast/steering.h>

#include <math.h>

#define TOLERANCE 1e-4F

static asc_input *input;
static asc_steering steering;

static void set_up(void) {
    input = asc_input_create(NULL, NULL);
    ck_assert_int_eq(asc_input_add_steering_actions(input, NULL), ASC_OK);
    asc_steering_init(&steering, sizeof steering);
    steering.sensitivity = (asc_vec2){0.01F, 0.01F};
    steering.key_speed = (asc_vec2){6, 3};
    asc_steering_face(&steering, 1, 0);
}

static void tear_down(void) {
    asc_input_destroy(input);
}

static asc_command next_command(void) {
    asc_input_tick(input);
    return asc_steering_command(&steering, input);
}

START_TEST(keys_become_movement_and_buttons) {
    asc_input_set_key(input, 'W', true);
    asc_input_set_key(input, 'A', true);
    asc_input_set_key(input, ASC_KEY_RIGHT_SHIFT, true);
    asc_command command = next_command();
    ck_assert(command.forward == 1 && command.right == -1 && command.yaw == 1);
    ck_assert_uint_eq(command.buttons, ASC_BUTTON_RUN);

    asc_input_set_key(input, ASC_KEY_DOWN, true);
    asc_input_set_key(input, ASC_KEY_SPACE, true);
    command = next_command();
    ck_assert_float_eq(command.forward, 0);
    ck_assert_uint_eq(command.buttons, ASC_BUTTON_RUN | ASC_BUTTON_JUMP);
}
END_TEST

START_TEST(the_mouse_turns_the_view_before_any_tick_and_only_once) {
    asc_input_add_motion(input, (asc_vec2){30, -20});
    const asc_vec2 look = asc_steering_look(&steering, input, 0);
    ck_assert_float_eq_tol(look.x, 0.7F, TOLERANCE);
    ck_assert_float_eq_tol(look.y, 0.2F, TOLERANCE);
    const asc_command command = next_command();
    ck_assert(command.yaw == look.x && command.pitch == look.y);
}
END_TEST

START_TEST(turning_by_key_is_spread_over_its_tick) {
    asc_input_set_key(input, ASC_KEY_LEFT, true);
    asc_input_set_key(input, ASC_KEY_PAGE_DOWN, true);
    ck_assert_float_eq_tol(next_command().yaw, 1.1F, TOLERANCE);
    ck_assert_float_eq_tol(asc_steering_look(&steering, input, 0).x, 1, TOLERANCE);
    ck_assert_float_eq_tol(asc_steering_look(&steering, input, 0.5F).x, 1.05F, TOLERANCE);
    ck_assert_float_eq_tol(asc_steering_look(&steering, input, 1).y, -0.05F, TOLERANCE);
}
END_TEST

START_TEST(a_key_held_at_the_pitch_limit_does_not_shake_the_view) {
    asc_steering_face(&steering, 0, 3);
    asc_input_set_key(input, ASC_KEY_PAGE_UP, true);
    next_command();
    ck_assert_float_eq_tol(asc_steering_look(&steering, input, 0).y, 55 * ASC_RADIANS_PER_DEGREE,
                           TOLERANCE);
}
END_TEST

START_TEST(yaw_stays_within_one_turn) {
    const float given[] = {-ASC_PI / 2, 5 * ASC_PI, -1e-9F, NAN, INFINITY};
    const float expected[] = {3 * ASC_PI / 2, ASC_PI, 0, 0, 0};
    for (size_t index = 0; index < sizeof given / sizeof *given; index++) {
        asc_steering_face(&steering, given[index], 0);
        ck_assert_float_eq_tol(next_command().yaw, expected[index], TOLERANCE);
    }
}
END_TEST

START_TEST(the_steering_actions_must_come_first) {
    ck_assert_int_eq(asc_input_find_action(input, "jump"), ASC_ACTION_JUMP);
    ck_assert_int_eq(asc_input_add_steering_actions(input, NULL), ASC_ERROR_STATE);
}
END_TEST

const char *add_tests(TCase *tests) {
    tcase_add_checked_fixture(tests, set_up, tear_down);
    tcase_add_test(tests, keys_become_movement_and_buttons);
    tcase_add_test(tests, the_mouse_turns_the_view_before_any_tick_and_only_once);
    tcase_add_test(tests, turning_by_key_is_spread_over_its_tick);
    tcase_add_test(tests, a_key_held_at_the_pitch_limit_does_not_shake_the_view);
    tcase_add_test(tests, yaw_stays_within_one_turn);
    tcase_add_test(tests, the_steering_actions_must_come_first);
    return "steering";
}
