// Two things in one tick, levels that differ by difficulty, and progress that does not add up.
#include "arena.h"
#include "support/suite.h"

START_TEST(a_medkit_is_no_use_in_the_tick_of_death) {
    arena_start("thing medkit at=20,12");
    arena_hurt(ASC_PLAYER, FULL_HEALTH);
    ck_assert_int_eq(played->state.outcome, OUTCOME_DEAD);
    ck_assert_int_eq(played->now.health, 0);
    ck_assert_int_eq(arena_events(EVENT_PICKED_UP), 0);
}

START_TEST(shots_that_land_after_the_win_count_for_nothing) {
    arena_start("thing exit at=20,12 size=2,2,2\nthing cart at=3,3\nthing shopper at=3,20");
    arena_await(EVENT_WON, 2);
    const tally at_the_win = played->now.tally;
    arena_hurt(arena_find(KIND_CART), 1000);
    arena_hurt(arena_find(KIND_SHOPPER), 1);
    ck_assert_mem_eq(&played->now.tally, &at_the_win, sizeof at_the_win);
}

START_TEST(a_spread_that_downs_two_rockets_is_one_hit) {
    arena_start("thing cannon at=20,12\nthing guard at=3,3");
    arena_hold(BUTTON_FIRE, 3 * SECOND);
    arena_wait(SECOND);
    ck_assert(played->now.tally.shots > 1 && played->now.tally.hits == 0);
    asc_projectile rocket;
    asc_projectile_init(&rocket, sizeof rocket);
    rocket.kind = KIND_ROCKET;
    rocket.health = 1;
    rocket.hit = (asc_attack){arena_find(KIND_GUARD), 1, 0};
    rocket.radius = kinds[KIND_ROCKET].girth;
    for (int side = -1; side <= 1; side += 2) {
        rocket.centre = asc_vec3_add(asc_simulation_player(played->simulation)->eye,
                                     (asc_vec3){6, 0.4F * (float)side, 0});
        ck_assert_int_ne(asc_simulation_launch(played->simulation, &rocket, NULL), ASC_NONE);
    }
    arena_tap(BUTTON_FIRE);
    ck_assert_int_eq(arena_events(ASC_EVENT_KILLED), 2);
    ck_assert_int_eq(played->now.tally.hits, 1);
}

START_TEST(a_wave_that_the_difficulty_leaves_out_does_not_hold_up_a_fight) {
    arena_start("thing trigger at=40,3 size=2,2,2 sets=more skill=hard\n"
                "thing drone at=3,6@1 when=more fight=won skill=hard\n"
                "thing drone at=3,3@1 fight=won");
    arena_hurt(arena_find(KIND_DRONE), 1000);
    ck_assert_int_eq(arena_events(EVENT_FIGHT_WON), 1);
}

START_TEST(a_lift_that_the_difficulty_leaves_out_lets_its_door_open) {
    arena_start("thing lift door=gate skill=hard\nthing open door=gate");
    ck_assert_float_eq(arena_gate_openness(), 1);
}

static int door_starts_in(int ticks) {
    const int before = arena_events(ASC_EVENT_DOOR_STARTED);
    arena_wait(ticks);
    return arena_events(ASC_EVENT_DOOR_STARTED) - before;
}

// In peace no signal is raised, so it does not wait for one.
START_TEST(a_lift_runs_on_whatever_else_orders_its_door) {
    arena_start(
        "thing trigger at=20,12 size=2,2,2 sets=go\nthing lift door=gate when=go seconds=1\n"
        "thing open door=gate until=go");
    arena_restart(&(setup){.is_peaceful = _i == 1});
    arena_wait(5 * SECOND);
    ck_assert_int_ge(door_starts_in(5 * SECOND), 4);
}

START_TEST(continuing_makes_good_what_follows_from_the_things_done_with) {
    arena_start("thing keycard at=40,3 card=red\nthing node at=40,6 sets=down\n"
                "thing exit at=30,12 size=2,2,2\nthing open door=gate when=down");
    progress damaged = played->now;
    damaged.is_done[0] = damaged.is_done[1] = damaged.is_done[2] = true;
    ck_assert(run_begin(played, &played->setup, &damaged, &(asc_error){0}));
    ck_assert(played->now.has_card[CARD_RED]);
    ck_assert_float_eq(arena_gate_openness(), 1);
    arena_go(30, 12, 0, 0);
    arena_await(EVENT_WON, 2);
}

START_TEST(parts_in_one_place_have_keys_of_their_own) {
    enum { PARTS = 6 };
    arena_start("thing voucher at=20.2,3 repeat=3 step=0.2,0\nthing medkit at=20.2,3\n"
                "thing say text=One\nthing say text=Two");
    char keys[PARTS][PART_KEY_BYTES];
    for (int index = 0; index < PARTS; index++) {
        story_part_key(&played->story, index, keys[index]);
        for (int other = 0; other < index; other++) {
            ck_assert_str_ne(keys[index], keys[other]);
        }
    }
}

const char *add_tests(TCase *tests) {
    tcase_add_checked_fixture(tests, NULL, arena_end);
    tcase_add_test(tests, a_medkit_is_no_use_in_the_tick_of_death);
    tcase_add_test(tests, shots_that_land_after_the_win_count_for_nothing);
    tcase_add_test(tests, a_spread_that_downs_two_rockets_is_one_hit);
    tcase_add_test(tests, a_wave_that_the_difficulty_leaves_out_does_not_hold_up_a_fight);
    tcase_add_test(tests, a_lift_that_the_difficulty_leaves_out_lets_its_door_open);
    tcase_add_loop_test(tests, a_lift_runs_on_whatever_else_orders_its_door, 0, 2);
    tcase_add_test(tests, continuing_makes_good_what_follows_from_the_things_done_with);
    tcase_add_test(tests, parts_in_one_place_have_keys_of_their_own);
    return "oddities";
}
