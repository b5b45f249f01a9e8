// How keys without releases, a pointer without capture and a slow link behave, on a made-up clock.
#include "platform/terminal/aim.h"
#include "platform/terminal/holds.h"
#include "platform/terminal/pacing.h"
#include "support/suite.h"

#include <ascast/menu.h>
#include <ascast/steering.h>
#include <ascast/vector.h>

#include <math.h>

#define TICK (1.0 / 60)
#define WALK_SPEED 4.0

// The delays and periods that Windows, GNOME, macOS and X11 may have, in seconds.
static const double keyboards[][2] = {{0.25, 0.033}, {0.5, 0.03}, {0.5, 0.083}, {0.66, 0.04}};
enum { KEYBOARD_COUNT = sizeof keyboards / sizeof *keyboards, FIRE = ASC_BUTTON_JUMP << 4 };

static const double *keyboard;
static key_holds holds;
static asc_input *input;
static asc_steering steering;
static asc_command command;
static bool is_in_menu, is_shifted;
static double now;
static struct tally {
    double metres, degrees;
    int ticks, standing_ticks, firing_ticks, presses[ASC_INPUT_MAX_ACTIONS];
} tally;

static void set_up(void) {
    static const asc_action actions[] = {{"fire", FIRE, {'X'}}, {"map", 0, {'M'}}};
    input = asc_input_create(NULL, NULL);
    asc_input_add_steering_actions(input, NULL);
    asc_input_add_menu_actions(input, NULL);
    asc_input_add_actions(input, actions, 2, NULL);
    asc_steering_init(&steering, sizeof steering);
    now = 100;
}

static void tear_down(void) {
    asc_input_destroy(input);
}

static void tick(void) {
    asc_holds_update(&holds, input, is_in_menu, now);
    asc_input_tick(input);
    command = asc_steering_command(&steering, input);
    tally.metres += (double)command.forward * WALK_SPEED * TICK;
    tally.degrees += (double)asc_degrees(steering.key_turn.x);
    tally.ticks++;
    tally.standing_ticks += command.forward == 0;
    tally.firing_ticks += (command.buttons & FIRE) != 0;
    for (asc_id action = 0; action < ASC_INPUT_MAX_ACTIONS; action++) {
        tally.presses[action] += asc_input_was_pressed(input, action);
    }
    now += TICK;
}

// Holds a key for a time; key 0 is none.
static void hold(asc_key key, double seconds) {
    const double start = now;
    for (double next = now; now < start + seconds; tick()) {
        if (key != 0 && now >= next) {
            asc_strokes_add(&holds.strokes, key, is_shifted, now);
            next += keyboard[next == start ? 0 : 1];
        }
    }
}

static void rest(double seconds) {
    hold(0, seconds);
}

static int presses_of(const char *name) {
    return tally.presses[asc_input_find_action(input, name)];
}

// Each keyboard is tried as a stranger, and again once a key has been held on it.
static void meet_keyboard(int index) {
    keyboard = keyboards[index / 2];
    hold(index % 2 == 1 ? 'D' : 0, 1.5);
    rest(2);
    tally = (struct tally){0};
}

START_TEST(a_tap_is_a_step_of_under_a_metre_or_a_turn_of_about_three_columns) {
    meet_keyboard(_i);
    hold('W', 0.05);
    rest(2);
    hold(ASC_KEY_LEFT, 0.05);
    rest(2);
    ck_assert(tally.metres > 0.3 && tally.metres < 1);
    ck_assert(tally.degrees > 2 && tally.degrees < 4);
}

START_TEST(quick_taps_and_shift_turn_further) {
    meet_keyboard(_i);
    for (int tap = 0; tap < 4; tap++) {
        hold(ASC_KEY_LEFT, 0.15);
    }
    rest(2);
    ck_assert_double_gt(tally.degrees, 25);
    tally.degrees = 0;
    is_shifted = true;
    hold(ASC_KEY_LEFT, 0.05);
    rest(2);
    ck_assert(tally.degrees > 30 && tally.degrees < 45);
}

START_TEST(a_held_key_never_stands_still_and_stops_soon_after_its_release) {
    meet_keyboard(_i);
    hold('W', 2);
    ck_assert(tally.standing_ticks == 0 && command.forward == 1);
    rest(0.2);
    ck_assert(command.forward == 0);
}

START_TEST(walking_goes_on_while_turning_firing_and_jumping) {
    meet_keyboard(_i);
    hold('W', _i % 2 == 0 ? 1 : 0.1);
    hold(ASC_KEY_LEFT, 2);
    hold('X', 2);
    hold(' ', 0.1);
    ck_assert(tally.standing_ticks == 0 && command.forward == 1);
    ck_assert(tally.degrees > 120 && tally.firing_ticks > 60 && presses_of("jump") == 1);
    rest(0.8);
    ck_assert(command.forward == 0);
}

START_TEST(a_step_that_is_over_is_not_carried_on_by_aiming) {
    meet_keyboard(_i);
    hold('W', 0.05);
    rest(0.4);
    hold(ASC_KEY_LEFT, 2);
    ck_assert_double_lt(tally.metres, 1);
}

START_TEST(the_opposite_key_stops_a_walk_and_then_reverses_it) {
    meet_keyboard(_i);
    hold('W', 1);
    hold('X', 0.1);
    hold('S', 0.1);
    ck_assert(command.forward == 0);
    hold('S', 1);
    ck_assert(command.forward == -1);
}

START_TEST(capitals_run) {
    meet_keyboard(_i);
    is_shifted = true;
    hold('W', 1);
    is_shifted = false;
    hold(ASC_KEY_LEFT, 1);
    ck_assert_uint_eq(command.buttons, ASC_BUTTON_RUN);
    hold('W', 1);
    ck_assert_uint_eq(command.buttons, 0);
}

START_TEST(a_switch_acts_once_when_held_and_once_for_each_tap) {
    meet_keyboard(_i);
    hold('M', 2);
    rest(1);
    ck_assert_int_eq(presses_of("map"), 1);
    for (int tap = 0; tap < 8; tap++) {
        hold('M', 0.05);
        rest(0.1 * (tap + 1));
    }
    ck_assert_int_eq(presses_of("map"), 9);
}

START_TEST(a_menu_moves_once_a_press_even_if_the_presses_come_together) {
    meet_keyboard(_i);
    is_in_menu = true;
    for (int press = 0; press < 5; press++) {
        asc_strokes_add(&holds.strokes, press < 3 ? ASC_KEY_DOWN : ASC_KEY_ENTER, false, now);
    }
    rest(0.2);
    ck_assert(presses_of("menu-down") == 3 && presses_of("menu-accept") == 2);
    ck_assert(!asc_input_is_held(input, asc_input_find_action(input, "menu-down")));
}

START_TEST(a_pointer_in_a_margin_turns_for_a_while_and_coming_out_undoes_nothing) {
    pointer_aim aim = {0};
    ck_assert(asc_aim_move(&aim, (asc_vec2){0.8F, 0.5F}, 1).x == 0);
    ck_assert(asc_aim_push(&aim, 1.1).x == 0);
    ck_assert(asc_aim_move(&aim, (asc_vec2){0.99F, 0.5F}, 1.1).x > 0);
    ck_assert(asc_aim_push(&aim, 2).x > 0 && asc_aim_push(&aim, 5).x > 0);
    ck_assert(asc_aim_push(&aim, 6).x == 0);
    ck_assert(asc_aim_move(&aim, (asc_vec2){0.91F, 0.5F}, 6).x == 0);
    // It comes back in at the other side.
    ck_assert(asc_aim_move(&aim, (asc_vec2){0.2F, 0.5F}, 9).x == 0);
}

// Bytes a second, the round trip in seconds, and the least frames a second that are expected.
static const double links[][3] = {
    {1e8, 0.001, 55}, {1e7, 0.15, 50}, {1e5, 0.02, 3}, {2e4, 0.3, 0.6}};

START_TEST(a_link_is_kept_busy_and_never_gathers_a_queue) {
    enum { FRAME_BYTES = 20000, MENU_BYTES = 100, TICKS = 1200 };
    const double *rates = links[_i];
    link_pacing link = {0};
    double answers[TICKS];
    double busy_until = 0;
    int sent = 0;
    int answered = 0;
    int large = 0;
    for (int count = 0; count < TICKS; count++) {
        now += TICK;
        for (; answered < sent && answers[answered] <= now; answered++) {
            asc_link_answered(&link, now);
        }
        const size_t bytes = count < TICKS / 2 ? MENU_BYTES : FRAME_BYTES;
        if (asc_link_has_room(&link)) {
            ck_assert_double_lt(busy_until - now, 0.1);
            busy_until = fmax(busy_until, now) + (double)bytes / rates[0];
            answers[sent++] = busy_until + rates[1];
            asc_link_sent(&link, bytes, now);
            large += bytes == FRAME_BYTES;
        }
    }
    ck_assert_double_ge(large / (TICKS * TICK / 2), rates[2]);
}

const char *add_tests(TCase *tests) {
    tcase_add_checked_fixture(tests, set_up, tear_down);
    const TTest *const for_each_keyboard[] = {
        a_tap_is_a_step_of_under_a_metre_or_a_turn_of_about_three_columns,
        quick_taps_and_shift_turn_further,
        a_held_key_never_stands_still_and_stops_soon_after_its_release,
        walking_goes_on_while_turning_firing_and_jumping,
        a_step_that_is_over_is_not_carried_on_by_aiming,
        the_opposite_key_stops_a_walk_and_then_reverses_it,
        capitals_run,
        a_switch_acts_once_when_held_and_once_for_each_tap,
        a_menu_moves_once_a_press_even_if_the_presses_come_together,
        NULL,
    };
    for (const TTest *const *test = for_each_keyboard; *test != NULL; test++) {
        tcase_add_loop_test(tests, *test, 0, 2 * KEYBOARD_COUNT);
    }
    tcase_add_test(tests, a_pointer_in_a_margin_turns_for_a_while_and_coming_out_undoes_nothing);
    tcase_add_loop_test(tests, a_link_is_kept_busy_and_never_gathers_a_queue, 0,
                        sizeof links / sizeof *links);
    return "terminal-feel";
}
