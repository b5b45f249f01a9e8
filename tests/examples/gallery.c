// Runs each small example, for what it is there to show.
#include "formats/scratch.h"
#include "run.h"
#include "support/suite.h"

#include <math.h>
#include <string.h>

#define RADIUS 0.3 // of the player's body
#define NEAR 0.02

static bool are_same(const char *a, const char *b) {
    return run(WORDS("cmp", "-s", a, b), "")->exit_status == 0;
}

START_TEST(walk_crosses_the_room_to_the_wall_with_the_sign) {
    play(EXAMPLE("walk"), "hold forward 300\nstate\n");
    ck_assert_double_eq_tol(state(0, "x"), 12 - RADIUS, NEAR);
}
END_TEST

START_TEST(cells_shows_each_ramp_and_wrapped_text_and_moves) {
    play(EXAMPLE("cells"), "shot a.txt\nwait 30\nshot b.txt\n");
    const char *const texts[] = {"CLASSIC", "%%@@", "ooOO",    "xxXX",
                                 "▒▓",      "╔═",   "déjà vu", "behind it."};
    for (size_t index = 0; index < sizeof texts / sizeof *texts; index++) {
        ck_assert_msg(shows("a.txt", texts[index]), "no %s", texts[index]);
    }
    ck_assert(!are_same("a.txt", "b.txt"));
}
END_TEST

START_TEST(the_haunting_has_words_until_the_dread_is_eased) {
    play(EXAMPLE("haunting"), "tap flash\nhold deepen 40\nshot deep.txt\nhold ease 100\n"
                              "shot calm.txt\n");
    ck_assert(shows("deep.txt", "Y O U") && !shows("calm.txt", "Y O U"));
}
END_TEST

START_TEST(the_overlays_slider_changes_the_walk) {
    play(EXAMPLE("overlay"),
         "hold forward 30\nwait 60\nstate\ngoto spawn\ntap debug\n"
         "tap debug-previous\nhold debug-less 120\nhold forward 30\nwait 60\nstate\n");
    const double start = 1.5;
    ck_assert_double_eq_tol((state(1, "x") - start) / (state(0, "x") - start), 1.0 / 4, NEAR);
}
END_TEST

START_TEST(the_map_has_a_pyramid_of_six_tiers_to_climb) {
    play(EXAMPLE("map"), "hold forward 166\nwait 30\nstate\n");
    ck_assert_double_eq_tol(state(0, "z"), 6 * 0.4, NEAR);
}
END_TEST

START_TEST(the_maze_has_hedges_that_cannot_be_jumped) {
    play(EXAMPLE("maze"), "state\nturn 180\nhold forward+jump 120\nstate\n");
    ck_assert_double_eq_tol(state(1, "z"), 0, NEAR);
    ck_assert_double_eq_tol(fabs(state(1, "x") - state(0, "x")), 1 - RADIUS, NEAR);
}
END_TEST

START_TEST(storeys_has_a_door_that_opens_in_glass_that_does_not) {
    play(EXAMPLE("storeys"),
         "goto door\nhold forward 90\nstate\ngoto 9 3 0 0\nhold forward 90\nstate\n");
    ck_assert(state_has(0, "\"SHOP\""));
    ck_assert_double_eq_tol(state(1, "x"), 12 - RADIUS, NEAR);
}
END_TEST

START_TEST(storeys_has_a_lift_and_stairs_to_a_gallery_over_the_shop) {
    play(EXAMPLE("storeys"),
         "goto lift\nwait 190\nhold forward 50\nstate\ngoto stairs\nhold forward 240\nstate\n");
    for (int line = 0; line < 2; line++) {
        ck_assert(state_has(line, "\"GALLERY\""));
        ck_assert_double_eq_tol(state(line, "z"), 3.6, NEAR);
    }
}
END_TEST

START_TEST(outdoors_has_a_jetty_a_lake_and_an_edge) {
    play(EXAMPLE("outdoors"), "goto jetty\nhold forward 120\nstate\nhold forward 180\nstate\n"
                              "goto spawn\nturn 168\nhold forward+jump 300\nstate\n");
    ck_assert_double_eq_tol(state(0, "z"), 0.1, NEAR);
    ck_assert_double_eq_tol(state(1, "z"), -0.9, NEAR);
    ck_assert_double_eq_tol(state(2, "x"), 2 + RADIUS, NEAR);
}
END_TEST

START_TEST(sprites_has_ghosts_that_move_and_a_switch_for_the_light) {
    play(EXAMPLE("sprites"), "wait 2\nshot lit.ans\nwait 60\nshot later.ans\n");
    play(EXAMPLE("sprites"),
         "tap switch\nwait 1\nshot dark.ans\nwait 20\ntap switch\nwait 39\nshot again.ans\n");
    ck_assert(!are_same("lit.ans", "later.ans"));
    ck_assert(!are_same("lit.ans", "dark.ans"));
    ck_assert(are_same("later.ans", "again.ans"));
}
END_TEST

START_TEST(torch_has_a_switch_and_writing_that_spreads) {
    play(EXAMPLE("torch"), "wait 2\nshot lit.ans\nwait 1500\nshot later.ans\n");
    play(EXAMPLE("torch"), "tap torch\nwait 1\nshot dark.ans\n");
    ck_assert(!are_same("lit.ans", "dark.ans"));
    ck_assert(shows("lit.ans", "WE CLOSE AT NINE") && !shows("lit.ans", "CLOSER NOW"));
    ck_assert(shows("later.ans", "CLOSER NOW"));
}
END_TEST

START_TEST(the_menu_changes_settings_and_a_script_saves_none) {
    play(EXAMPLE("menu"),
         "shot before.txt\ntap menu-left\ntap menu-down\ntap menu-right\nhold forward 1\nstate\n"
         "tap menu-back\nhold forward 30\nstate\n");
    ck_assert_double_eq(state(0, "detail"), 0);
    ck_assert_double_eq(state(0, "field-of-view"), 95);
    ck_assert_double_eq(state(0, "x"), 1.5);
    ck_assert_double_gt(state(1, "x"), 2.5);
    ck_assert_int_eq(count_files("ascast-examples"), 0);
}
END_TEST

START_TEST(sound_draws_its_waves_and_marks_what_plays) {
    play(EXAMPLE("sound"), "shot quiet.txt\ntap coin\ntap music\ntap radio\nshot loud.txt\n");
    ck_assert(shows("quiet.txt", "########") && shows("quiet.txt", "MUSIC IS OFF"));
    ck_assert(shows("loud.txt", "═ 3  COIN") && shows("loud.txt", "─ 4  SIREN"));
    ck_assert(shows("loud.txt", "MUSIC IS ON") && shows("loud.txt", "RADIO IS ON"));
}
END_TEST

START_TEST(core_prints_what_it_draws_and_links_no_platform) {
    const process_result *result = run(WORDS(EXAMPLE("core"), "1", "frame.ans"), "");
    ck_assert_int_eq(result->exit_status, 0);
    ck_assert_ptr_nonnull(strstr(result->output, file_text("frame.ans")));
    ck_assert(shows("frame.ans", "@@@"));
    result = run(WORDS("readelf", "--dynamic", EXAMPLE("core")), "");
    ck_assert_ptr_nonnull(strstr(result->output, "NEEDED"));
    ck_assert_ptr_null(strstr(result->output, "ascast-platform"));
    ck_assert_int_eq(run(WORDS(EXAMPLE("core"), "many"), "")->exit_status, 2);
}
END_TEST

START_TEST(the_tutorials_ghouls_come_and_can_be_shot) {
    play(EXAMPLE("tutorial/chase"), "wait 600\nstate\n");
    ck_assert_double_eq(state(0, "foes"), 3);
    ck_assert_double_lt(state(0, "x"), 1.5); // jostled
#define SHOT "aim\ntap fire\nwait 9\n"
    play(EXAMPLE("tutorial/hunt"), "wait 120\n" SHOT SHOT SHOT SHOT SHOT SHOT SHOT SHOT
                                   "state\n" SHOT "state\nshot end.txt\n");
    ck_assert_double_eq(state(0, "foes"), 1);
    ck_assert_double_eq(state(1, "foes"), 0);
    ck_assert(shows("end.txt", "CLEAR"));
}
END_TEST

const char *add_tests(TCase *tests) {
    tcase_add_checked_fixture(tests, enter_folder, leave_folder);
    tcase_add_test(tests, walk_crosses_the_room_to_the_wall_with_the_sign);
    tcase_add_test(tests, cells_shows_each_ramp_and_wrapped_text_and_moves);
    tcase_add_test(tests, the_overlays_slider_changes_the_walk);
    tcase_add_test(tests, the_haunting_has_words_until_the_dread_is_eased);
    tcase_add_test(tests, the_map_has_a_pyramid_of_six_tiers_to_climb);
    tcase_add_test(tests, the_maze_has_hedges_that_cannot_be_jumped);
    tcase_add_test(tests, storeys_has_a_door_that_opens_in_glass_that_does_not);
    tcase_add_test(tests, storeys_has_a_lift_and_stairs_to_a_gallery_over_the_shop);
    tcase_add_test(tests, outdoors_has_a_jetty_a_lake_and_an_edge);
    tcase_add_test(tests, sprites_has_ghosts_that_move_and_a_switch_for_the_light);
    tcase_add_test(tests, torch_has_a_switch_and_writing_that_spreads);
    tcase_add_test(tests, the_menu_changes_settings_and_a_script_saves_none);
    tcase_add_test(tests, sound_draws_its_waves_and_marks_what_plays);
    tcase_add_test(tests, core_prints_what_it_draws_and_links_no_platform);
    tcase_add_test(tests, the_tutorials_ghouls_come_and_can_be_shot);
    return "gallery";
}
