// Plays the small shooter: to a win, to a death, and again.
#include "run.h"
#include "support/suite.h"

#include <stdio.h>
#include <string.h>

enum { MONSTERS = 25, FULL_HEALTH = 100, HEALING = 25, BURSTS = 120, BURSTS_EACH_WAY = 12 };

static char script[1 << 16];

static void add(const char *text) {
    const size_t length = strlen(script);
    ck_assert_uint_lt(length + strlen(text), sizeof script);
    snprintf(script + length, sizeof script - length, "%s", text);
}

// Eight seconds of firing at whatever is in sight, while dodging from side to side.
static void fight_at(const char *place) {
    add("goto ");
    add(place);
    for (int burst = 0; burst < BURSTS; burst++) {
        add(burst / BURSTS_EACH_WAY % 2 ? "\naim\nhold fire+left 4" : "\naim\nhold fire+right 4");
    }
    add("\n");
}

START_TEST(the_crypt_can_be_cleared_and_played_again) {
    const char *const places[] = {"nave",           "20.5 12.5 0 0",   "27.5 12 0 90",
                                  "cistern",        "32.5 17.5 0 180", "25.5 20.5 0 180",
                                  "15.5 24.5 0 0",  "16 22 0 180",     "lair",
                                  "12.5 17.5 0 90", "1.5 17.5 0 90",   "6 19 0 90"};
    for (size_t index = 0; index < sizeof places / sizeof *places; index++) {
        fight_at(places[index]);
    }
    add("state\ntap restart\nstate\n");
    play(EXAMPLE("shooter"), script);
    ck_assert_double_eq(state(0, "foes"), 0);
    ck_assert_double_gt(state(0, "health"), 0);
    ck_assert_double_eq(state(1, "foes"), MONSTERS);
}
END_TEST

START_TEST(the_porch_is_safe_and_restart_waits_for_the_end) {
    play(EXAMPLE("shooter"), "hold forward 30\nwait 600\ntap restart\nstate\n");
    ck_assert_double_eq(state(0, "health"), FULL_HEALTH);
    ck_assert_double_gt(state(0, "x"), 3);
}
END_TEST

START_TEST(standing_still_is_death_and_the_dead_neither_walk_nor_fire) {
    play(EXAMPLE("shooter"), "state\ngoto nave\nwait 900\nstate\naim\nhold fire+forward "
                             "120\nstate\ntap restart\nstate\n");
    ck_assert_double_eq(state(1, "health"), 0);
    ck_assert_double_eq(state(2, "foes"), MONSTERS);
    ck_assert_double_eq(state(2, "x"), state(1, "x"));
    ck_assert_double_eq(state(3, "health"), FULL_HEALTH);
    ck_assert_double_eq(state(3, "x"), state(0, "x"));
}
END_TEST

START_TEST(monsters_follow_round_corners) {
    play(EXAMPLE("shooter"), "goto nave\nwait 5\ngoto spawn\nwait 600\nstate\n");
    ck_assert_double_lt(state(0, "health"), FULL_HEALTH);
}
END_TEST

START_TEST(a_heart_heals_the_wounded_and_waits_for_them) {
    play(EXAMPLE("shooter"), "goto 19.5 13.5 0 0\nwait 2\nstate\ngoto nave\nwait 240\nstate\n"
                             "goto 19.5 13.5 0 0\nwait 1\nstate\n");
    ck_assert_double_eq(state(0, "health"), FULL_HEALTH);
    ck_assert_double_eq(state(2, "health"), state(1, "health") + HEALING);
}
END_TEST

const char *add_tests(TCase *tests) {
    tcase_add_checked_fixture(tests, enter_folder, leave_folder);
    tcase_add_test(tests, the_crypt_can_be_cleared_and_played_again);
    tcase_add_test(tests, the_porch_is_safe_and_restart_waits_for_the_end);
    tcase_add_test(tests, standing_still_is_death_and_the_dead_neither_walk_nor_fire);
    tcase_add_test(tests, monsters_follow_round_corners);
    tcase_add_test(tests, a_heart_heals_the_wounded_and_waits_for_them);
    return "shooter";
}
