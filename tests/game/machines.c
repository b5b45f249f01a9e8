// How machines and shoppers behave, and the answer that the player has to each.
#include "arena.h"
#include "support/suite.h"

#include <stdio.h>

static const actor_kind machines[] = {KIND_DRONE, KIND_CART, KIND_GUARD, KIND_BOSS};

static void start_with(actor_kind kind, const char *place) {
    char thing[128];
    snprintf(thing, sizeof thing, "thing %s %s", kinds[kind].name, place);
    arena_start(thing);
}

static float distance_to(actor_kind kind) {
    return asc_vec3_distance(arena_actor(kind)->body.position, played->now.position);
}

START_TEST(each_machine_warns_before_it_hurts) {
    start_with(machines[_i], "at=30,12 yaw=west");
    arena_await(EVENT_WOUND_UP, 3 * SECOND);
    arena_wait(SECOND / 2);
    ck_assert_int_eq(arena_events(EVENT_ALERTED), 1);
    ck_assert_int_eq(arena_events(EVENT_FIRED) + arena_events(EVENT_CHARGED), 0);
    ck_assert_int_eq(played->now.health, FULL_HEALTH);
    arena_wait(3 * SECOND);
    ck_assert_int_lt(played->now.health, FULL_HEALTH);
}

START_TEST(a_player_who_stands_still_is_killed_by_each_machine) {
    start_with(machines[_i], "at=30,12 yaw=west");
    arena_wait(60 * SECOND);
    ck_assert_int_eq(played->state.outcome, OUTCOME_DEAD);
    ck_assert_int_eq(played->state.killer, machines[_i]);
    ck_assert_int_eq(played->now.health, 0);
}

START_TEST(no_machine_sees_through_a_wall_or_a_floor) {
    start_with(machines[_i], "at=18,5 yaw=west");
    arena_go(13.5F, 5, 0, 0);
    arena_wait(10 * SECOND);
    ck_assert_int_eq(arena_events(EVENT_ALERTED), 0);

    start_with(machines[_i], "at=30,22@4.5 yaw=south");
    arena_go(30, 21, 0, 0);
    arena_wait(10 * SECOND);
    ck_assert_int_eq(arena_events(EVENT_ALERTED), 0);
}

START_TEST(no_machine_that_hears_the_player_behind_a_wall_can_hurt_them) {
    start_with(machines[_i], "at=18,5 yaw=east");
    arena_go(14.6F, 5, 0, 0);
    arena_hold(BUTTON_FIRE, 20 * SECOND);
    ck_assert_int_ge(arena_events(EVENT_ALERTED), 1);
    ck_assert_int_eq(arena_events(EVENT_WOUND_UP), 0);
    ck_assert_int_eq(played->now.health, FULL_HEALTH);
    ck_assert_int_eq(arena_actor(machines[_i])->health, kinds[machines[_i]].health);
}

START_TEST(a_machine_sees_but_does_not_shoot_through_glass) {
    arena_start("panel from=25,0 to=25,24 height=9 material=glass blocks=bodies,shots\n"
                "thing drone at=30,12@1.5 yaw=west\n"
                "thing guard at=30,14 yaw=west");
    arena_wait(15 * SECOND);
    ck_assert_int_eq(played->state.hunters, 2);
    ck_assert_int_eq(arena_events(EVENT_FIRED), 0);
}

START_TEST(a_machine_with_its_back_turned_notices_only_noise) {
    start_with(KIND_GUARD, "at=32,12 yaw=east");
    arena_go(20, 12, 0, 90);
    arena_wait(5 * SECOND);
    ck_assert_int_eq(arena_mind(KIND_GUARD)->mood, MOOD_IDLE);
    arena_tap(BUTTON_FIRE);
    ck_assert_int_eq(arena_mind(KIND_GUARD)->mood, MOOD_HUNTING);
}

START_TEST(a_machine_loses_a_player_who_hides_and_goes_back_to_its_post) {
    start_with(machines[_i], "at=38,12 yaw=west");
    arena_await(EVENT_ALERTED, SECOND);
    arena_wait(SECOND / 4);
    arena_go(2, 2, 0, 0);
    arena_wait(70 * SECOND);
    ck_assert_int_eq(played->state.hunters, 0);
    ck_assert_int_eq(arena_mind(machines[_i])->mood, MOOD_IDLE);
    ck_assert_float_eq_tol(arena_actor(machines[_i])->body.position.x, 38, 1.5F);
    ck_assert_int_eq(played->now.health, FULL_HEALTH);
}

START_TEST(a_machine_finds_its_way_to_another_storey) {
    char things[256];
    snprintf(things, sizeof things,
             "thing trigger at=20,22@4.5 size=2,2,2 sets=up\nthing %s at=20,21 when=up",
             kinds[machines[_i]].name);
    arena_start(things);
    arena_go(20, 22, DECK_HEIGHT, 0);
    arena_await(EVENT_WOUND_UP, 45 * SECOND);
    if (machines[_i] != KIND_GUARD) { // which may find a line of fire from below
        ck_assert_float_gt(asc_actor_centre(arena_actor(machines[_i])).z, DECK_HEIGHT / 2);
    }
}

START_TEST(a_drone_patrols_between_two_places) {
    start_with(KIND_DRONE, "at=3,3@1.5 patrol=0,15");
    float least = 24;
    float most = 0;
    for (int second = 0; second < 24; second++) {
        arena_wait(SECOND);
        const float y = arena_actor(KIND_DRONE)->body.position.y;
        most = y > most ? y : most;
        least = most > 15 && y < least ? y : least;
    }
    ck_assert_float_gt(most, 15);
    ck_assert_float_lt(least, 6);
}

START_TEST(a_cart_that_is_dodged_crashes_and_is_stunned) {
    start_with(KIND_CART, "at=28,6 yaw=west");
    arena_go(19, 6, 0, 0);
    arena_await(EVENT_CHARGED, 3 * SECOND);
    arena_move(0, 0, 1, SECOND / 2);
    arena_await(EVENT_CRASHED, 2 * SECOND);
    ck_assert_int_eq(played->now.health, FULL_HEALTH);
    ck_assert_int_eq(arena_mind(KIND_CART)->mood, MOOD_STUNNED);
    ck_assert_int_lt(arena_actor(KIND_CART)->health, kinds[KIND_CART].health);
}

START_TEST(a_rocket_can_be_sidestepped) {
    start_with(KIND_GUARD, "at=38,8 yaw=west");
    arena_go(26, 8, 0, 0);
    arena_await(EVENT_FIRED, 4 * SECOND);
    arena_move(0, 0, -1, SECOND / 2);
    arena_await(ASC_EVENT_BLAST, 4 * SECOND);
    ck_assert_int_eq(played->now.health, FULL_HEALTH);
}

START_TEST(a_rocket_that_is_shot_down_hurts_the_guard) {
    start_with(KIND_GUARD, "at=32,12 yaw=west");
    arena_await(EVENT_FIRED, 4 * SECOND);
    arena_wait(10);
    arena_look_at(asc_actor_centre(arena_actor(KIND_ROCKET)));
    arena_tap(BUTTON_FIRE);
    ck_assert_int_eq(arena_count(KIND_ROCKET), 0);
    ck_assert_int_eq(arena_events(ASC_EVENT_BLAST), 1);
    ck_assert_int_lt(arena_actor(KIND_GUARD)->health, kinds[KIND_GUARD].health);
    ck_assert_int_eq(played->now.health, FULL_HEALTH);
}

START_TEST(the_boss_changes_phase_by_thirds_and_its_drones_die_with_it) {
    start_with(KIND_BOSS, "at=34,10@2 yaw=west");
    const int third = kinds[KIND_BOSS].health / 3;
    arena_hurt(arena_find(KIND_BOSS), third - 1);
    ck_assert_int_eq(arena_events(EVENT_PHASE), 0);
    arena_hurt(arena_find(KIND_BOSS), 2);
    ck_assert_int_eq(arena_mind(KIND_BOSS)->variant, 1);
    arena_await(EVENT_ARRIVED, 8 * SECOND);
    ck_assert_int_ge(arena_count(KIND_DRONE), 1);
    arena_hurt(arena_find(KIND_BOSS), third);
    ck_assert_int_eq(arena_mind(KIND_BOSS)->variant, 2);
    arena_await(EVENT_CHARGED, 8 * SECOND);
    arena_hurt(arena_find(KIND_BOSS), third);
    ck_assert_int_eq(arena_count(KIND_BOSS) + arena_count(KIND_DRONE), 0);
    ck_assert_int_eq(played->now.tally.kills, 1);
}

START_TEST(only_a_few_machines_attack_at_once) {
    arena_start("thing drone at=30,3@1.5 yaw=west repeat=9 step=0,1.5");
    int most = 0;
    for (int tick = 0; tick < 5 * SECOND; tick++) {
        arena_wait(1);
        most = played->state.attackers > most ? played->state.attackers : most;
    }
    ck_assert_int_eq(most, difficulties[DIFFICULTY_NORMAL].attackers);
}

// The plinth is too high to jump on to, and reaches 1.5 m from its middle.
START_TEST(what_is_dropped_on_a_high_place_falls_to_the_floor_beside_it) {
    arena_start("box at=30,8 size=3,3,2\nthing drone at=30,8@3 drops=cans");
    arena_hurt(arena_find(KIND_DRONE), 1000);
    const asc_vec3 place = arena_actor(KIND_CANS)->body.position;
    ck_assert_float_eq(place.z, 0);
    ck_assert_float_lt(asc_vec3_distance(place, (asc_vec3){30, 8, 0}), 3);
}

START_TEST(what_is_dropped_over_open_floor_falls_straight_down) {
    arena_start("thing drone at=30,8@3 drops=cans");
    arena_hurt(arena_find(KIND_DRONE), 1000);
    const asc_vec3 place = arena_actor(KIND_CANS)->body.position;
    ck_assert_float_lt(asc_vec3_distance(place, (asc_vec3){30, 8, 0}), 0.1F);
}

START_TEST(a_shopper_cannot_be_killed_and_each_hit_is_fined) {
    start_with(KIND_SHOPPER, "at=23,12");
    for (int shot = 1; shot <= 3; shot++) {
        arena_look_at(asc_actor_centre(arena_actor(KIND_SHOPPER)));
        arena_tap(BUTTON_FIRE);
        ck_assert_int_eq(played->now.tally.score, (intmax_t)shot * kinds[KIND_SHOPPER].score);
        arena_wait(weapons[WEAPON_SCANNER].reload_ticks);
    }
    ck_assert_int_lt(played->now.tally.score, 0);
    ck_assert_int_eq(played->now.tally.kills, 0);
    ck_assert_int_eq(arena_count(KIND_SHOPPER), 1);
}

START_TEST(a_shopper_runs_from_gunfire_and_later_strolls_again) {
    arena_start("thing shopper at=23,9\nthing browse at=21,8\nthing browse at=40,3");
    arena_tap(BUTTON_FIRE);
    ck_assert_int_eq(arena_events(EVENT_SCREAMED), 1);
    arena_wait(5 * SECOND);
    ck_assert_float_gt(distance_to(KIND_SHOPPER), 15);
    arena_wait(8 * SECOND);
    ck_assert_int_ne(arena_mind(KIND_SHOPPER)->mood, MOOD_FLEEING);
    ck_assert_int_ne(arena_mind(KIND_SHOPPER)->mood, MOOD_COWERING);
}

START_TEST(in_peace_nothing_attacks_or_blocks_and_doors_are_open) {
    arena_start("thing guard at=30,12 yaw=west\nthing shopper at=18,12");
    arena_restart(&(setup){.seed = 1, .is_peaceful = true});
    ck_assert_int_eq(arena_count(KIND_GUARD), 0);
    asc_error error;
    ck_assert(run_spawn(played, KIND_CART, (asc_vec2){0, 0}, 4, &error));
    arena_move(BUTTON_FIRE, -1, 0, 3 * SECOND);
    ck_assert_float_eq(played->now.position.y, 12);
    ck_assert_float_lt(played->now.position.x, 10);
    arena_wait(10 * SECOND);
    ck_assert_int_eq(arena_events(EVENT_WOUND_UP), 0);
}

const char *add_tests(TCase *tests) {
    tcase_add_checked_fixture(tests, NULL, arena_end);
    tcase_add_loop_test(tests, each_machine_warns_before_it_hurts, 0, 4);
    tcase_add_loop_test(tests, a_player_who_stands_still_is_killed_by_each_machine, 0, 4);
    tcase_add_loop_test(tests, no_machine_sees_through_a_wall_or_a_floor, 0, 4);
    tcase_add_loop_test(tests, no_machine_that_hears_the_player_behind_a_wall_can_hurt_them, 0, 4);
    tcase_add_test(tests, a_machine_sees_but_does_not_shoot_through_glass);
    tcase_add_test(tests, a_machine_with_its_back_turned_notices_only_noise);
    tcase_add_loop_test(tests, a_machine_loses_a_player_who_hides_and_goes_back_to_its_post, 0, 4);
    tcase_add_loop_test(tests, a_machine_finds_its_way_to_another_storey, 0, 4);
    tcase_add_test(tests, a_drone_patrols_between_two_places);
    tcase_add_test(tests, a_cart_that_is_dodged_crashes_and_is_stunned);
    tcase_add_test(tests, a_rocket_can_be_sidestepped);
    tcase_add_test(tests, a_rocket_that_is_shot_down_hurts_the_guard);
    tcase_add_test(tests, the_boss_changes_phase_by_thirds_and_its_drones_die_with_it);
    tcase_add_test(tests, only_a_few_machines_attack_at_once);
    tcase_add_test(tests, what_is_dropped_on_a_high_place_falls_to_the_floor_beside_it);
    tcase_add_test(tests, what_is_dropped_over_open_floor_falls_straight_down);
    tcase_add_test(tests, a_shopper_cannot_be_killed_and_each_hit_is_fined);
    tcase_add_test(tests, a_shopper_runs_from_gunfire_and_later_strolls_again);
    tcase_add_test(tests, in_peace_nothing_attacks_or_blocks_and_doors_are_open);
    return "machines";
}
