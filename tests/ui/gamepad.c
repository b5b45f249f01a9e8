// From a gamepad's raw state to keys, and on to commands.
#include "base/trig.h"
#include "support/suite.h"

#include <ascast/gamepad.h>
#include <ascast/steering.h>

#include <math.h>
#include <strings.h>

static asc_input *input;

static void set_up(void) {
    input = asc_input_create(NULL, NULL);
    asc_input_add_steering_actions(input, NULL);
}

static void tear_down(void) {
    asc_input_destroy(input);
}

static asc_command command_from(const asc_gamepad *pads, int32_t count) {
    asc_steering steering;
    asc_steering_init(&steering, sizeof steering);
    asc_input_set_gamepads(input, pads, count);
    asc_input_tick(input);
    return asc_steering_command(&steering, input);
}

static float strength_of(const asc_gamepad *pad, asc_key key) {
    asc_input *own = asc_input_create(NULL, NULL);
    const asc_id probe = asc_input_add_actions(own, &(asc_action){"probe", 0, {key}}, 1, NULL);
    ck_assert_int_ne(probe, ASC_NONE);
    asc_input_set_gamepads(own, pad, 1);
    asc_input_tick(own);
    const float strength = asc_input_strength(own, probe);
    asc_input_destroy(own);
    return strength;
}

START_TEST(the_dead_zone_is_round_and_a_stick_keeps_its_direction) {
    for (int degrees = 0; degrees < 360; degrees += 15) {
        const float x = cosf((float)degrees * ASC_RADIANS_PER_DEGREE);
        const float y = sinf((float)degrees * ASC_RADIANS_PER_DEGREE);
        asc_command command = command_from(&(asc_gamepad){.left_stick = {0.19F * x, 0.19F * y}}, 1);
        ck_assert(command.forward == 0 && command.right == 0);
        command = command_from(&(asc_gamepad){.left_stick = {0.22F * x, 0.22F * y}}, 1);
        ck_assert_float_gt(hypotf(command.forward, command.right), 0);
        ck_assert_float_lt(hypotf(command.forward, command.right), 0.05F);
        command = command_from(&(asc_gamepad){.left_stick = {1.3F * x, 1.3F * y}}, 1);
        ck_assert_float_eq_tol(command.right, x, 1e-5F);
        ck_assert_float_eq_tol(command.forward, -y, 1e-5F);
    }
}
END_TEST

START_TEST(the_aiming_stick_is_gentler_than_the_walking_one_but_as_fast_at_the_rim) {
    float last = 0;
    for (int per_cent = 25; per_cent < 95; per_cent += 5) {
        const asc_vec2 stick = {(float)per_cent / 100, 0};
        const asc_gamepad pad = {.left_stick = stick, .right_stick = stick};
        const float aim = strength_of(&pad, ASC_RIGHT_STICK_RIGHT);
        ck_assert(aim > last && aim < strength_of(&pad, ASC_LEFT_STICK_RIGHT));
        last = aim;
    }
    const asc_command command = command_from(&(asc_gamepad){.right_stick = {-1, 0}}, 1);
    ck_assert_float_eq_tol(command.yaw, 2.4F / ASC_TICKS_PER_SECOND, 1e-6F);
}
END_TEST

START_TEST(a_pad_that_is_at_rest_missing_or_broken_presses_nothing) {
    const asc_gamepad pads[] = {{0},
                                {.left_trigger = -1, .right_trigger = -0.9F},
                                {0, {NAN, 1}, {INFINITY, 0}, NAN, INFINITY}};
    for (asc_key key = ASC_GAMEPAD_A; key <= ASC_RIGHT_STICK_LEFT; key++) {
        for (int index = 0; index < 3; index++) {
            ck_assert_float_eq(strength_of(&pads[index], key), 0);
        }
        ck_assert_float_eq(strength_of(NULL, key), 0);
    }
}
END_TEST

START_TEST(any_pad_may_press_a_key_and_unplugging_lets_go) {
    const asc_gamepad pads[] = {{.left_trigger = 1}, {.buttons = 1, .left_trigger = -1}};
    ck_assert_uint_eq(command_from(pads, 2).buttons, ASC_BUTTON_RUN | ASC_BUTTON_JUMP);
    ck_assert_uint_eq(command_from(pads + 1, 1).buttons, ASC_BUTTON_JUMP);
    ck_assert_uint_eq(command_from(NULL, 0).buttons, 0);
    ck_assert(asc_key_is_gamepad(asc_input_last_key(input)));
}
END_TEST

START_TEST(an_ignored_trigger_stays_ignored_while_it_moves) {
    command_from(&(asc_gamepad){.left_trigger = 0.5F}, 1);
    asc_input_ignore_held(input);
    ck_assert_uint_eq(command_from(&(asc_gamepad){.left_trigger = 1}, 1).buttons, 0);
    command_from(&(asc_gamepad){.left_trigger = -1}, 1);
    ck_assert_uint_eq(command_from(&(asc_gamepad){.left_trigger = 1}, 1).buttons, ASC_BUTTON_RUN);
}
END_TEST

START_TEST(every_control_has_a_name_that_no_other_key_has) {
    for (asc_key key = 0; key < ASC_KEY_LIMIT; key++) {
        const char *name = asc_key_name(key);
        ck_assert(name != NULL || !asc_key_is_gamepad(key));
        for (asc_key other = 0; name != NULL && other < key; other++) {
            ck_assert(asc_key_name(other) == NULL || strcasecmp(name, asc_key_name(other)) != 0);
        }
    }
}
END_TEST

const char *add_tests(TCase *tests) {
    tcase_add_checked_fixture(tests, set_up, tear_down);
    tcase_add_test(tests, the_dead_zone_is_round_and_a_stick_keeps_its_direction);
    tcase_add_test(tests, the_aiming_stick_is_gentler_than_the_walking_one_but_as_fast_at_the_rim);
    tcase_add_test(tests, a_pad_that_is_at_rest_missing_or_broken_presses_nothing);
    tcase_add_test(tests, any_pad_may_press_a_key_and_unplugging_lets_go);
    tcase_add_test(tests, an_ignored_trigger_stays_ignored_while_it_moves);
    tcase_add_test(tests, every_control_has_a_name_that_no_other_key_has);
    return "gamepad";
}
