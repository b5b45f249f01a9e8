// The creatures of After Hours, on the arena's south wall, which lies along y 0.
#include "arena.h"
#include "support/suite.h"

#include "rules/night/creatures.h"

static const char stalker[] = "thing creature at=32,1@2 yaw=south";
static const char watcher[] = "thing creature at=32,1@2 yaw=south waiting=yes";

static void start_night(const char *statements, uint32_t seed) {
    arena_start(statements);
    arena_restart(&(setup){seed, DIFFICULTY_NORMAL, false, MODE_AFTER_HOURS});
    played->figures.hunger = played->figures.dark_drain = 0;
    arena_go(22, 3, 0, 180);
}

static int count(void) {
    int found = 0;
    for (int index = 0; index < MOST_CREATURES; index++) {
        found += played->night.creatures[index].mood != CREATURE_ABSENT;
    }
    return found;
}

static const creature *placed(const char *statements) {
    start_night(statements, 1);
    arena_wait(SECOND);
    ck_assert_int_eq(count(), 1);
    const creature *small = played->night.creatures;
    while (small->mood == CREATURE_ABSENT) {
        small++;
    }
    return small;
}

START_TEST(one_that_waits_clings_to_the_wall_that_its_thing_faces) {
    const creature *small = placed(watcher);
    arena_wait(5 * SECOND);
    ck_assert_float_eq_tol(small->position.x, 32, 0.01F);
    ck_assert_float_eq_tol(small->position.y, 0.15F, 0.1F);
    ck_assert_float_eq_tol(small->position.z, 2, 0.01F);
    ck_assert_float_eq(small->normal.y, 1);
}
END_TEST

START_TEST(none_comes_from_a_thing_with_no_wall_near) {
    start_night("thing creature at=30,10@2", 1);
    arena_wait(2 * SECOND);
    ck_assert_int_eq(count(), 0);
}
END_TEST

START_TEST(it_blinks_now_and_then) {
    const creature *small = placed(watcher);
    int shut = 0, blinks = 0;
    for (int tick = 0; tick < 20 * SECOND; tick++) {
        const bool was_shut = creature_is_blinking(small);
        arena_wait(1);
        shut += creature_is_blinking(small);
        blinks += creature_is_blinking(small) && !was_shut;
    }
    ck_assert_int_ge(blinks, 4);
    ck_assert_int_lt(shut / SECOND, 4);
}
END_TEST

START_TEST(it_chirps_from_where_it_is) {
    const creature *small = placed(watcher);
    arena_await(EVENT_CHIRP, 12 * SECOND);
    int index = 0;
    while (asc_simulation_event(played->simulation, index)->kind != EVENT_CHIRP) {
        index++;
    }
    const asc_event *chirp = asc_simulation_event(played->simulation, index);
    ck_assert_float_eq(asc_vec3_distance(chirp->position, small->position), 0);
}
END_TEST

START_TEST(a_stalker_comes_along_its_wall_and_does_no_harm) {
    const creature *small = placed(stalker);
    for (int tick = 0; tick < 25 * SECOND; tick++) {
        arena_wait(1);
        ck_assert_float_lt(small->position.y, 0.3F);
    }
    ck_assert_float_eq_tol(small->position.x, 22, 0.5F);
    ck_assert_int_eq(played->now.health, FULL_HEALTH);
    ck_assert_float_eq(played->night.sanity, 1);
}
END_TEST

START_TEST(it_flees_the_beam_for_good_but_not_a_torch_that_points_away) {
    const creature *small = placed(watcher);
    arena_go(28, 3, 0, 180);
    arena_tap(BUTTON_FIRE);
    arena_wait(SECOND);
    ck_assert_int_eq(small->mood, CREATURE_WATCHING);
    const asc_vec3 start = small->position;
    arena_look_at(start);
    arena_wait(SECOND);
    ck_assert_int_eq(small->mood, CREATURE_FLEEING);
    ck_assert_float_gt(asc_vec3_distance(small->position, start), 1);
    ck_assert_float_lt(small->position.y, 0.3F);
    arena_tap(BUTTON_FIRE);
    arena_wait(3 * SECOND);
    ck_assert_int_eq(count(), 0);
}
END_TEST

START_TEST(from_afar_it_bears_the_beam_for_some_three_seconds) {
    enum { SEEDS = 20 };
    int ticks = 0;
    for (uint32_t seed = 1; seed <= SEEDS; seed++) {
        start_night(watcher, seed);
        arena_wait(SECOND);
        const creature *small = &played->night.creatures[MOST_CREATURES - 1];
        arena_look_at(small->position);
        arena_tap(BUTTON_FIRE);
        for (; small->mood == CREATURE_WATCHING && ticks < 5 * SECOND * SEEDS; ticks++) {
            arena_wait(1);
        }
    }
    ck_assert_float_eq_tol((float)ticks / SEEDS / SECOND, 3, 1.5F);
}
END_TEST

START_TEST(a_shadow_shelters_it) {
    const creature *small = placed("box at=27,2 size=0.5,4,6\n"
                                   "thing creature at=32,1@2 yaw=south waiting=yes");
    arena_look_at(small->position);
    arena_tap(BUTTON_FIRE);
    arena_wait(15 * SECOND);
    ck_assert(played->night.is_torch_on);
    ck_assert_int_eq(small->mood, CREATURE_WATCHING);
}
END_TEST

START_TEST(it_makes_way_for_a_player_in_the_dark) {
    const creature *small = placed(watcher);
    arena_go(32, 0.6F, 0, 0);
    arena_wait(SECOND / 4);
    ck_assert_int_eq(small->mood, CREATURE_FLEEING);
}
END_TEST

static int gathered_at(float z, uint32_t seed) {
    start_night("area at=0,0@-5 size=12,12 height=4\narea at=0,0@-12 size=12,12 height=4", seed);
    arena_go(6, 6, z, 0);
    arena_wait(15 * SECOND);
    return count();
}

START_TEST(more_gather_with_depth_and_none_in_the_mall) {
    ck_assert_int_eq(gathered_at(0, 1), 0);
    const int halfway = gathered_at(-5, 1);
    ck_assert_int_gt(halfway, 0);
    ck_assert_int_gt(gathered_at(-12, 1), halfway);
}
END_TEST

START_TEST(none_sits_on_another) {
    gathered_at(-12, 1 + _i);
    const creature *all = played->night.creatures;
    for (int one = 0; one < MOST_CREATURES; one++) {
        for (int other = 0; other < one; other++) {
            ck_assert(all[one].mood == CREATURE_ABSENT || all[other].mood == CREATURE_ABSENT ||
                      asc_vec3_distance(all[one].position, all[other].position) > 0.5F);
        }
    }
}
END_TEST

START_TEST(the_seed_decides_where_and_the_hash_holds_it) {
    gathered_at(-12, 7);
    const uint64_t hash = run_hash(played);
    const float x = played->night.creatures[MOST_CREATURES - 1].position.x;
    gathered_at(-12, 8);
    ck_assert_float_ne(played->night.creatures[MOST_CREATURES - 1].position.x, x);
    gathered_at(-12, 7);
    ck_assert_uint_eq(run_hash(played), hash);
    played->night.creatures[0].blink_ticks++;
    ck_assert_uint_ne(run_hash(played), hash);
}
END_TEST

const char *add_tests(TCase *tests) {
    tcase_add_checked_fixture(tests, NULL, arena_end);
    tcase_add_test(tests, one_that_waits_clings_to_the_wall_that_its_thing_faces);
    tcase_add_test(tests, none_comes_from_a_thing_with_no_wall_near);
    tcase_add_test(tests, it_blinks_now_and_then);
    tcase_add_test(tests, it_chirps_from_where_it_is);
    tcase_add_test(tests, a_stalker_comes_along_its_wall_and_does_no_harm);
    tcase_add_test(tests, it_flees_the_beam_for_good_but_not_a_torch_that_points_away);
    tcase_add_test(tests, from_afar_it_bears_the_beam_for_some_three_seconds);
    tcase_add_loop_test(tests, none_sits_on_another, 0, 4);
    tcase_add_test(tests, a_shadow_shelters_it);
    tcase_add_test(tests, it_makes_way_for_a_player_in_the_dark);
    tcase_add_test(tests, more_gather_with_depth_and_none_in_the_mall);
    tcase_add_test(tests, the_seed_decides_where_and_the_hash_holds_it);
    return "creatures";
}
