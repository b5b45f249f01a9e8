// The waypoint must lead a player who knows nothing else of the level.
#include "hud/wayfinder.h"
#include "night_bot.h"
#include "support/suite.h"

enum { SECOND = ASC_TICKS_PER_SECOND, MOST_TICKS = 15 * 60 * SECOND };

#define EYE_METRES 1.5F

static run *played;
static wayfinder finder;
static asc_error error;

static void begin(game_mode mode) {
    ck_assert_msg(run_begin(played, &(setup){1, DIFFICULTY_EASY, false, mode}, NULL, &error) &&
                      wayfinder_start(&finder, played, &error),
                  "%s", error.message);
}

static void open_run(void) {
    played = run_create(NULL, &error);
    ck_assert_msg(played != NULL, "%s", error.message);
}

static void close_run(void) {
    wayfinder_end(&finder);
    run_destroy(played);
}

static void tick(const asc_command *command) {
    if (!run_tick(played, command, &error) || !wayfinder_follow(&finder, played, &error)) {
        ck_abort_msg("%s", error.message);
    }
}

static bool is_in_sight(asc_vec3 place) {
    const asc_vec3 up = {0, 0, EYE_METRES};
    return asc_map_line_is_clear(played->map, asc_vec3_add(player_feet(played), up),
                                 asc_vec3_add(place, up), ASC_BLOCKS_SIGHT);
}

// What is left are doors that have yet to open, and moments behind a pillar.
START_TEST(all_night_the_waypoint_is_seldom_behind_a_wall_though_the_objective_often_is) {
    begin(MODE_AFTER_HOURS);
    night_bot player = night_bot_start(played, HABIT_HIDES);
    int ticks = 0, hidden_objectives = 0, hidden_waypoints = 0;
    for (; ticks < MOST_TICKS && played->state.outcome == OUTCOME_PLAYING; ticks++) {
        const asc_command command = night_bot_command(&player, played);
        tick(&command);
        hidden_objectives += !is_in_sight(played->state.target);
        hidden_waypoints += !is_in_sight(wayfinder_signpost(&finder, played).place);
    }
    bot_end(&player.walker);
    ck_assert_int_eq(played->state.outcome, OUTCOME_WON);
    ck_assert_int_gt(hidden_objectives, ticks / 3);
    ck_assert_int_lt(hidden_waypoints, ticks / 12);
}
END_TEST

// Begins the mall again on the terrace, with the same wayfinder, as the HUD would have.
static signpost look_from_the_terrace(void) {
    const setup chosen = played->setup;
    progress saved = played->now;
    saved.position = (asc_vec3){39.5F, 43, 5.5F};
    ck_assert_msg(run_begin(played, &chosen, &saved, &error), "%s", error.message);
    tick(&(asc_command){0});
    return wayfinder_signpost(&finder, played);
}

// The first objective is in WELLCO, which is under the terrace's north side.
START_TEST(from_the_storey_above_it_leads_to_a_way_down_and_counts_the_whole_walk) {
    begin(MODE_MALL);
    const signpost shown = look_from_the_terrace();
    ck_assert(!shown.is_goal && is_in_sight(shown.place));
    ck_assert_float_gt(shown.place.x, 50); // the escalators' heads
    ck_assert_float_gt(shown.metres,
                       3 * asc_vec3_distance(player_feet(played), played->state.target));
}
END_TEST

START_TEST(a_second_run_is_shown_its_own_way_from_its_first_tick) {
    begin(MODE_MALL);
    for (int ticks = 0; ticks < SECOND; ticks++) {
        tick(&(asc_command){0});
    }
    const signpost shown = look_from_the_terrace();
    ck_assert(!shown.is_goal && is_in_sight(shown.place));
}
END_TEST

const char *add_tests(TCase *tests) {
    tcase_set_timeout(tests, 300);
    tcase_add_checked_fixture(tests, open_run, close_run);
    tcase_add_test(tests,
                   all_night_the_waypoint_is_seldom_behind_a_wall_though_the_objective_often_is);
    tcase_add_test(tests, from_the_storey_above_it_leads_to_a_way_down_and_counts_the_whole_walk);
    tcase_add_test(tests, a_second_run_is_shown_its_own_way_from_its_first_tick);
    return "wayfinder";
}
