// Scripts, run against a host that writes down what each tick and command did.
#include "base/trig.h"
#include "support/level_text.h"
#include "support/suite.h"

#include <ascast/level.h>
#include <ascast/script.h>

#include <stdio.h>
#include <string.h>

#define TOLERANCE 1e-4F

static asc_map *map;
static asc_controller player;
static asc_steering steering;
static asc_script_host host;
static asc_error failure;

// For each tick, '.' if idle, 'f' for forward and 'F' for running forward, with '!' before it if
// forward was pressed anew; and each callback's own words.
static char diary[256];

static void note(const char *text) {
    const size_t used = strlen(diary);
    snprintf(diary + used, sizeof diary - used, "%s", text);
}

static asc_status note_shot(void *user, asc_script *script, asc_error *error) {
    (void)error;
    ck_assert_ptr_eq(user, diary);
    ck_assert_ptr_null(asc_script_word(script, 1));
    note(asc_script_word(script, 0));
    return ASC_OK;
}

static asc_status give(void *user, asc_script *script, asc_error *error) {
    (void)user;
    float count = 0;
    const asc_status status = asc_script_number(script, 1, &count, error);
    if (status != ASC_OK) {
        return status;
    }
    if (strcmp(asc_script_word(script, 0), "key") != 0) {
        snprintf(error->message, sizeof error->message, "no such item");
        return ASC_ERROR_ARGUMENT;
    }
    note(count == 2.5F ? "given" : "miscounted");
    return ASC_OK;
}

static asc_status roll(void *user, asc_script *script, asc_error *error) {
    (void)user;
    int32_t face = 0;
    ck_assert_int_eq(asc_script_integer(script, 1, 1, 6, &face, NULL), ASC_ERROR_ARGUMENT);
    ck_assert_int_eq(asc_script_integer(script, 0, 1, 6, NULL, NULL), ASC_ERROR_ARGUMENT);
    const asc_status status = asc_script_integer(script, 0, 1, 6, &face, error);
    note((char[]){(char)('0' + face), '\0'});
    return status;
}

static void set_up(void) {
    map = map_of("ascast 1\narea size=10,10\nmark corner at=2,3 yaw=north\n");
    asc_controller_init(&player, sizeof player);
    asc_steering_init(&steering, sizeof steering);
    asc_script_host_init(&host, sizeof host);
    host.input = asc_input_create(NULL, NULL);
    asc_input_add_steering_actions(host.input, NULL);
    host.steering = &steering;
    host.map = map;
    host.player = &player;
    host.shot = note_shot;
    host.user = diary;
    diary[0] = '\0';
}

static void tear_down(void) {
    asc_input_destroy(host.input);
    asc_map_destroy(map);
}

static void tick(void) {
    asc_input_tick(host.input);
    note(asc_input_was_pressed(host.input, ASC_ACTION_FORWARD) ? "!" : "");
    const char *pace = asc_input_is_held(host.input, ASC_ACTION_RUN) ? "F" : "f";
    note(asc_input_is_held(host.input, ASC_ACTION_FORWARD) ? pace : ".");
}

static asc_status run(const char *text) {
    asc_script *script = asc_script_parse("s", text, strlen(text), NULL, &failure);
    if (script == NULL) {
        return failure.status;
    }
    ck_assert_int_eq(asc_script_add_command(script, "give ITEM COUNT", give, NULL), ASC_OK);
    ck_assert_int_eq(asc_script_add_command(script, "roll FACE", roll, NULL), ASC_OK);
    asc_status status = asc_script_advance(script, &host, &failure);
    while (!asc_script_is_over(script)) {
        tick();
        status = asc_script_advance(script, &host, &failure);
    }
    asc_script_destroy(script);
    return status;
}

static const struct {
    const char *script, *diary;
} plays[] = {
    {"", ""},
    {"wait 3", "..."},
    {"hold forward 2\nwait 1", "!ff."},
    {"hold forward+run 2\nhold forward 1", "!FF!f"},
    {"tap forward\ntap forward\nwait 1", "!f!f."},
    {"hold forward 0\nwait 0\nwait 1", "."},
    {"turn 5\npitch 5\ngoto corner\nshot a\nwait 1\nshot \"b c\"", "a.b c"},
    {"\xEF\xBB\xBF# saved on Windows\r\n\r\n\tHOLD  Forward+RUN 1 \r\nWait 1", "!F."},
    {"give key 2.5\nwait 1", "given."},
    {"roll 1\nroll 6", "16"},
};

START_TEST(only_hold_tap_and_wait_take_ticks) {
    ck_assert_int_eq(run(plays[_i].script), ASC_OK);
    ck_assert_str_eq(diary, plays[_i].diary);
}
END_TEST

START_TEST(a_script_lets_go_of_its_actions_when_it_ends) {
    ck_assert_int_eq(run("hold forward 1"), ASC_OK);
    tick();
    ck_assert_str_eq(diary, "!f.");
}
END_TEST

START_TEST(turn_is_relative_and_pitch_is_absolute) {
    ck_assert_int_eq(run("goto corner\nturn 30\nturn -165\npitch 40\npitch -10"), ASC_OK);
    ck_assert(player.body.position.x == 2 && player.body.position.y == 3);
    ck_assert_float_eq_tol(steering.yaw, 315 * ASC_RADIANS_PER_DEGREE, TOLERANCE);
    ck_assert_float_eq_tol(steering.pitch, -10 * ASC_RADIANS_PER_DEGREE, TOLERANCE);
}
END_TEST

START_TEST(point_moves_the_pointer) {
    ck_assert_int_eq(run("point 0.25 0.75"), ASC_OK);
    ck_assert(asc_input_pointer(host.input).x == 0.25F && asc_input_pointer(host.input).y == 0.75F);
}
END_TEST

static asc_status note_size(void *user, int32_t width, int32_t height, asc_error *error) {
    (void)user;
    note(width == 320 && height == 200 ? "resized" : "missized");
    return width > height ? ASC_OK : asc_error_set(error, ASC_ERROR_ARGUMENT, "too narrow");
}

START_TEST(screen_hands_its_size_to_the_host_whose_refusal_gets_a_place) {
    host.screen = note_size;
    ck_assert_int_eq(run("screen 320 200"), ASC_OK);
    ck_assert_str_eq(diary, "resized");
    ck_assert_int_ne(run("screen 1 2"), ASC_OK);
    ck_assert_ptr_nonnull(strstr(failure.message, ":1:8: too narrow"));
}
END_TEST

START_TEST(a_finger_is_heard_as_touch) {
    ck_assert(!asc_input_uses_touch(host.input));
    ck_assert_int_eq(run("finger 0 0.25 0.75\nlift 0"), ASC_OK);
    ck_assert(asc_input_uses_touch(host.input));
    ck_assert(run("finger 99 0 0") != ASC_OK && run("lift 99") != ASC_OK);
}
END_TEST

START_TEST(goto_puts_the_feet_at_a_point_and_levels_the_view) {
    ck_assert_int_eq(run("pitch 20\ngoto 4.5 6 0.75 180"), ASC_OK);
    ck_assert(player.body.position.x == 4.5F && player.body.position.y == 6);
    ck_assert_float_eq(player.body.position.z, 0.75F);
    ck_assert_float_eq_tol(steering.yaw, ASC_PI, TOLERANCE);
    ck_assert_float_eq(steering.pitch, 0);
}
END_TEST

static const struct {
    const char *script, *start;
} faults[] = {
    {"wait 1\n  dance", "s:2:3: unknown command 'dance'"},
    {"wait", "s:1:1: wrong number of arguments to 'wait'; expected wait TICKS"},
    {"goto 1 2", "s:1:1: wrong number of arguments to 'goto'; expected goto MARK | goto X Y Z YAW"},
    {"wait -1", "s:1:6: expected a whole number"},
    {"wait 1.5", "s:1:6: expected a whole number"},
    {"hold forward 1e12", "s:1:14: expected a whole number"},
    {"hold forward+fly 3", "s:1:14: there is no action called 'fly'"},
    {"hold forward+ 3", "s:1:14: there is no action called ''"},
    {"turn nan", "s:1:6: expected a number"},
    {"pitch 1,5", "s:1:7: expected a number"},
    {"point 0 low", "s:1:9: expected a number"},
    {"goto nowhere", "s:1:6: the level has no mark called 'nowhere'"},
    {"goto 1 two 0 0", "s:1:8: expected a number"},
    {"goto 50 50 0 0", "s:1:6: "},
    {"shot a=b.png", "s:1:6: put a word with '='"},
    {"state", "s:1:1: this program does not support 'state'"},
    {"give sword 1", "s:1:6: no such item"},
    {"give key many", "s:1:10: expected a number"},
    {"roll 0", "s:1:6: expected a whole number from 1 to 6"},
    {"roll 7", "s:1:6: expected a whole number from 1 to 6"},
    {"roll 2.5", "s:1:6: expected a whole number from 1 to 6"},
    {"wait 1\n\xFF", "s:2:1: "},
};

START_TEST(a_fault_names_its_place_and_cause) {
    ck_assert_int_eq(run(faults[_i].script), ASC_ERROR_FORMAT);
    failure.message[strlen(faults[_i].start)] = '\0';
    ck_assert_str_eq(failure.message, faults[_i].start);
}
END_TEST

START_TEST(a_command_needs_a_usage_of_its_own) {
    asc_script *script = asc_script_parse("s", "", 0, NULL, NULL);
    const char *const usages[] = {NULL, "", "Give", "wait TIME"};
    for (size_t index = 0; index < sizeof usages / sizeof *usages; index++) {
        ck_assert_int_eq(asc_script_add_command(script, usages[index], give, NULL),
                         ASC_ERROR_ARGUMENT);
    }
    ck_assert_int_eq(asc_script_add_command(script, "wait", give, NULL), ASC_OK);
    asc_script_destroy(script);
}
END_TEST

const char *add_tests(TCase *tests) {
    tcase_add_checked_fixture(tests, set_up, tear_down);
    tcase_add_loop_test(tests, only_hold_tap_and_wait_take_ticks, 0, sizeof plays / sizeof *plays);
    tcase_add_test(tests, a_script_lets_go_of_its_actions_when_it_ends);
    tcase_add_test(tests, turn_is_relative_and_pitch_is_absolute);
    tcase_add_test(tests, point_moves_the_pointer);
    tcase_add_test(tests, screen_hands_its_size_to_the_host_whose_refusal_gets_a_place);
    tcase_add_test(tests, a_finger_is_heard_as_touch);
    tcase_add_test(tests, goto_puts_the_feet_at_a_point_and_levels_the_view);
    tcase_add_loop_test(tests, a_fault_names_its_place_and_cause, 0,
                        sizeof faults / sizeof *faults);
    tcase_add_test(tests, a_command_needs_a_usage_of_its_own);
    return "script";
}
