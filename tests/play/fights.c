// Fights in the real program, played from scripts.
#include "play.h"
#include "support/suite.h"

START_TEST(hitscan_kills_a_drone) {
    const play_log *log = play(NULL, "spawn drone 5\nstate\nhold fire 60\nstate\n");
    ck_assert_int_eq(log->states[0].kills, 0);
    ck_assert_int_eq(log->states[1].kills, 1);
    ck_assert_int_gt(log->states[1].score, 0);
}

// From PIXEL PALACE into TOYBOX, and then from the same side of the wall.
START_TEST(hitscan_does_not_go_through_a_wall) {
    const play_log *log =
        play(OPTIONS("--peaceful"), "goto 38.3 13 0 0\nspawn drone 5\nhold fire 120\nstate\n"
                                    "goto 41.2 13 0 0\nhold fire 120\nstate\n");
    ck_assert_int_eq(log->states[0].kills, 0);
    ck_assert_int_eq(log->states[1].kills, 1);
}

START_TEST(hitscan_does_not_go_through_the_terrace_floor) {
    const play_log *log = play(OPTIONS("--peaceful"),
                               "goto 50 19 0 0\npitch 50\nspawn drone 7\nhold fire 120\nstate\n"
                               "goto 50 19 5.5 0\nhold fire 120\nstate\n");
    ck_assert_int_eq(log->states[0].kills, 0);
    ck_assert_int_eq(log->states[1].kills, 1);
}

// The fountain's bowl begins 10.2 m from the spawn.
START_TEST(a_drone_spawned_against_the_fountain_comes_nearer) {
    ck_assert_int_eq(play(NULL, "spawn drone 10\nhold fire 60\nstate\n")->states[0].kills, 1);
}

START_TEST(a_cart_hurts_and_a_medkit_gives_25) {
    const play_log *log = play(NULL, "spawn cart 5\nwait 330\ngoto 10 31 0 0\nstate\n"
                                     "spawn medkit 0.5\nwait 2\nstate\n");
    ck_assert_int_le(log->states[0].health, 75);
    ck_assert_int_eq(log->states[1].health, log->states[0].health + 25);
}

START_TEST(a_locked_shutter_needs_its_card) {
    const play_log *log = play(NULL, "goto 49.5 17 0 270\ntap use\nhold forward 150\nstate\n"
                                     "spawn keycard 0\nwait 2\ntap use\nhold forward 150\nstate\n");
    ck_assert_str_ne(log->states[0].zone, "TOYBOX");
    ck_assert_str_eq(log->states[1].zone, "TOYBOX");
}

const char *add_tests(TCase *tests) {
    tcase_add_test(tests, hitscan_kills_a_drone);
    tcase_add_test(tests, hitscan_does_not_go_through_a_wall);
    tcase_add_test(tests, hitscan_does_not_go_through_the_terrace_floor);
    tcase_add_test(tests, a_drone_spawned_against_the_fountain_comes_nearer);
    tcase_add_test(tests, a_cart_hurts_and_a_medkit_gives_25);
    tcase_add_test(tests, a_locked_shutter_needs_its_card);
    return "fights";
}
