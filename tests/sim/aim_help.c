// What aim help looks at, and when it leaves the player alone.
#include "arena.h"
#include "support/level_text.h"
#include "support/suite.h"

#include <ascast/ascast.h>

#include <math.h>

// The player is at 1, 1. A wall crosses the line y = 11, and stairs climb east along y = 21.
static const char level_text[] = "ascast 1\n"
                                 "area size=30,30 height=12\n"
                                 "area at=5,9 size=1,5 solid\n"
                                 "area at=5,20@0.4 size=1,3 height=11\n"
                                 "area at=6,20@0.8 size=1,3 height=11\n"
                                 "area at=7,20@1.2 size=1,3 height=10\n"
                                 "area at=8,20@1.6 size=4,3 height=10\n";

enum { SECOND = ASC_TICKS_PER_SECOND };

#define KEY_TURN 0.04F

static arena place;
static asc_aim_help help;
static asc_steering steering;

static void set_up(void) {
    asc_map *map = map_of(level_text);
    place = arena_open(map);
    asc_aim_help_init(&help, sizeof help);
    asc_steering_init(&steering, sizeof steering);
}

static void tear_down(void) {
    arena_close(&place);
}

// Its middle is `rise` above the eye.
static asc_id hover(float x, float y, float rise) {
    asc_actor foe = arena_foe(x, y, 0);
    foe.body.position.z =
        asc_simulation_read_player(place.world)->eye.z + rise - foe.body.height / 2;
    foe.flags |= ASC_ACTOR_FLYING;
    return arena_add(&place, foe);
}

// The keys turn by so much in each tick. The player only means to walk, and so stays in place.
static void steer(int32_t ticks, asc_vec2 keys, float forward) {
    for (; ticks > 0; ticks--) {
        asc_steering_face(&steering, steering.yaw + keys.x, steering.pitch + keys.y);
        steering.key_turn = keys;
        asc_command command = {.forward = forward};
        ck_assert_int_eq(asc_aim_help_step(&help, place.world, &steering, &command, NULL), ASC_OK);
        ck_assert(command.yaw == steering.yaw && command.pitch == steering.pitch);
    }
}

static void stand(int32_t ticks) {
    steer(ticks, (asc_vec2){0, 0}, 0);
}

START_TEST(it_tilts_to_a_foe_and_levels_out_after_it_without_touching_the_simulation) {
    const asc_id foe = hover(9, 1, 4);
    const uint64_t hash = asc_simulation_hash(place.world);
    stand(SECOND / 2);
    ck_assert_float_eq_tol(steering.pitch, atan2f(4, 8), 0.005F);
    ck_assert(asc_simulation_hash(place.world) == hash);
    asc_simulation_remove_actor(place.world, foe);
    stand(2 * SECOND);
    ck_assert_float_eq_tol(steering.pitch, 0, 0.005F);
}
END_TEST

START_TEST(it_ignores_what_is_walled_off_aside_friendly_invulnerable_or_out_of_range) {
    arena_put_player(&place, 1, 11, 0);
    hover(9, 11, 2);
    hover(4, 13, 2);
    arena_actor(&place, hover(3, 11, 2))->team = 0;
    arena_actor(&place, hover(4, 11, 2))->flags |= ASC_ACTOR_INVULNERABLE;
    stand(SECOND);
    ck_assert(help.foe == ASC_NONE && steering.pitch == 0 && steering.yaw == 0);
    hover(4, 11, 4);
    help.range = 4;
    stand(1);
    ck_assert_int_eq(help.foe, ASC_NONE);
}
END_TEST

START_TEST(the_foe_on_the_column_comes_before_a_nearer_one_beside_it) {
    hover(9, 2.3F, 1);
    const asc_id ahead = hover(16, 1, 3);
    stand(1);
    ck_assert_int_eq(help.foe, ahead);
}
END_TEST

START_TEST(it_leans_to_a_near_miss_and_slows_a_turn_but_never_holds_it) {
    hover(21, 2.5F, 0);
    stand(SECOND);
    const float bearing = atan2f(1.5F, 20);
    ck_assert_float_eq_tol(steering.yaw, bearing, 0.002F);
    steer(1, (asc_vec2){KEY_TURN, 0}, 0);
    ck_assert_float_eq_tol(steering.yaw, bearing + KEY_TURN * (1 - help.stickiness), 0.002F);
    steer(SECOND / 2, (asc_vec2){KEY_TURN, 0}, 0);
    ck_assert_int_eq(help.foe, ASC_NONE);
}
END_TEST

START_TEST(a_tilt_of_the_players_own_stays_until_they_walk_on) {
    steer(20, (asc_vec2){0, 0.02F}, 0);
    stand(5 * SECOND);
    ck_assert_float_eq_tol(steering.pitch, 0.4F, 1e-4F);
    steer(3 * SECOND, (asc_vec2){0, 0}, 1);
    ck_assert_float_eq_tol(steering.pitch, 0, 0.005F);
}
END_TEST

START_TEST(it_looks_up_and_down_stairs_but_not_over_a_drop) {
    arena_put_player(&place, 4.6F, 21.5F, 0);
    stand(2 * SECOND);
    ck_assert_float_gt(steering.pitch, 0.2F);
    arena_put_player(&place, 11.5F, 21.5F, 1.6F);
    stand(2 * SECOND);
    ck_assert_float_eq_tol(steering.pitch, 0, 0.005F);
    arena_put_player(&place, 8.2F, 21.5F, 1.6F);
    steering.yaw = asc_radians(180);
    stand(2 * SECOND);
    ck_assert_float_lt(steering.pitch, -0.2F);
}
END_TEST

START_TEST(bad_arguments_are_refused) {
    asc_command command = {0};
    ck_assert(asc_aim_help_step(NULL, place.world, &steering, &command, NULL) != ASC_OK);
    ck_assert(asc_aim_help_step(&help, NULL, &steering, &command, NULL) != ASC_OK);
    ck_assert(asc_aim_help_step(&help, place.world, NULL, &command, NULL) != ASC_OK);
    ck_assert(asc_aim_help_step(&help, place.world, &steering, NULL, NULL) != ASC_OK);
    help.window = NAN;
    ck_assert(asc_aim_help_step(&help, place.world, &steering, &command, NULL) != ASC_OK);
}
END_TEST

const char *add_tests(TCase *tests) {
    tcase_add_checked_fixture(tests, set_up, tear_down);
    tcase_add_test(tests,
                   it_tilts_to_a_foe_and_levels_out_after_it_without_touching_the_simulation);
    tcase_add_test(tests,
                   it_ignores_what_is_walled_off_aside_friendly_invulnerable_or_out_of_range);
    tcase_add_test(tests, the_foe_on_the_column_comes_before_a_nearer_one_beside_it);
    tcase_add_test(tests, it_leans_to_a_near_miss_and_slows_a_turn_but_never_holds_it);
    tcase_add_test(tests, a_tilt_of_the_players_own_stays_until_they_walk_on);
    tcase_add_test(tests, it_looks_up_and_down_stairs_but_not_over_a_drop);
    tcase_add_test(tests, bad_arguments_are_refused);
    return "aim help";
}
