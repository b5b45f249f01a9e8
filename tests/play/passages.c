// The mall's secret ways and its trap, worked in the game as a player would.
#include "play.h"
#include "support/suite.h"

enum { SECRET_POINTS = 500 };

// Each takes a state on the threshold, and another in the secret.
static const char *const secret_ways[] = {
    // RESTROOMS: the switch, then the last stall.
    "goto 56.3 51.8 0 -50\ntap use\nwait 110\ngoto 62.4 54.5 0 90\nstate\nhold forward 70\nstate\n",
    // TOYBOX: up the blocks and along the shelves.
    "goto 47 3 0 180\nstate\nhold forward+jump 40\nhold forward 120\nturn -90\nhold forward "
    "40\nstate\n",
    // PAGE TURNER: a push on the bookcase.
    "goto 85.8 2.8 0 0\nstate\ntap use\nwait 110\nhold forward 50\nstate\n",
    // MEGAMART: on to the lift, and off at the top.
    "goto 95.5 12.3 0 0\nstate\nhold forward 480\nturn -90\nhold forward 480\nstate\n",
    // CINE NINE: the switch behind the back row, then the curtain.
    "goto 90.2 41.5 6.7 180\ntap use\nwait 110\ngoto 97.5 44 5.5 90\nstate\nhold forward "
    "60\nstate\n",
};

START_TEST(a_secret_can_be_got_into) {
    const play_state *states = play(NULL, secret_ways[_i])->states;
    ck_assert_int_ge(states[1].score - states[0].score, SECRET_POINTS);
}
END_TEST

#define TAKE_THE_CANNON                                                                            \
    "goto 39.5 54.3 0 0\nwait 2\ngoto 45.1 17.6 0 -90\ntap use\ngoto 49.5 12 0 90\nwait 110\n"     \
    "goto 49.5 8.4 0 90\nwait 50\n"

START_TEST(the_ambush_shuts_the_player_in) {
    const play_state *end = play(NULL, TAKE_THE_CANNON "hold forward+run 120\nstate\n")->states;
    ck_assert_str_eq(end->zone, "TOYBOX");
}
END_TEST

START_TEST(the_ambush_does_not_shut_the_player_out) {
    const play_state *end =
        play(NULL, TAKE_THE_CANNON "goto 49.5 17 0 -90\nhold forward 150\nstate\n")->states;
    ck_assert_str_eq(end->zone, "TOYBOX");
}
END_TEST

const char *add_tests(TCase *tests) {
    tcase_add_loop_test(tests, a_secret_can_be_got_into, 0,
                        sizeof secret_ways / sizeof *secret_ways);
    tcase_add_test(tests, the_ambush_shuts_the_player_in);
    tcase_add_test(tests, the_ambush_does_not_shut_the_player_out);
    return "mall passages";
}
