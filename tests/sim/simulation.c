// The simulation as a whole: ids, limits, copies, hashes and refusals.
#include "sim/arena.h"
#include "support/budget.h"
#include "support/suite.h"

#include <ascast/random.h>

#include <math.h>
#include <string.h>

static arena open_with_door(void) {
    asc_map *map = yard_create(ARENA_SIDE, ARENA_SIDE);
    asc_storey lift = yard_storey(0, YARD_CEILING);
    lift.door = yard_door(map, "lift", 2);
    lift.door_moves = ASC_DOOR_MOVES_FLOOR;
    yard_add(map, (asc_rect){10, 10, 3, 3}, lift);
    return arena_open(map);
}

// Some of everything, at random.
static void brawl(asc_simulation *world, uint64_t seed, int32_t ticks) {
    for (int32_t tick = 0; tick < ticks; tick++) {
        const asc_vec3 spot = {asc_random_between(&seed, 5, 20), asc_random_between(&seed, 5, 20),
                               1};
        const asc_vec3 aim = asc_aim(asc_random_between(&seed, 0, 7), 0);
        asc_actor foe = arena_foe(spot.x, spot.y, spot.z);
        foe.wish = asc_vec3_scale(aim, (float)(tick % 3));
        asc_projectile rocket;
        asc_projectile_init(&rocket, sizeof rocket);
        rocket.centre = spot;
        rocket.velocity = asc_vec3_scale(aim, 12);
        rocket.health = 1;
        rocket.hit.push = rocket.blast_radius = 3;
        rocket.blast_damage = 60;
        asc_door_motion motion;
        asc_door_motion_init(&motion, sizeof motion);
        motion.openness = asc_random_between(&seed, 0, 1);
        if (tick % 50 == 0) {
            asc_simulation_move_door(world, 0, &motion, NULL);
        } else if (tick % 5 == 0) {
            asc_simulation_launch(world, &rocket, NULL);
        } else if (tick % 4 == 0) {
            asc_simulation_add_actor(world, &foe, NULL);
        }
        ck_assert_int_eq(asc_simulation_step(world, &(asc_command){.forward = 1, .yaw = 1}, NULL),
                         ASC_OK);
    }
}

START_TEST(a_copy_plays_on_as_its_source_did_doors_and_all) {
    arena place = open_with_door();
    const asc_simulation_options options = arena_options();
    asc_simulation *saved = asc_simulation_create(place.map, &options, NULL);
    brawl(place.world, 1, 110);
    ck_assert_int_eq(asc_simulation_copy(saved, place.world, NULL), ASC_OK);
    const float openness = asc_map_door(place.map, 0)->openness;
    brawl(place.world, 2, 200);
    const uint64_t ending = asc_simulation_hash(place.world);
    ck_assert(ending != asc_simulation_hash(saved));
    ck_assert_float_ne(asc_map_door(place.map, 0)->openness, openness);
    ck_assert_int_eq(asc_simulation_copy(place.world, saved, NULL), ASC_OK);
    ck_assert_float_eq(asc_map_door(place.map, 0)->openness, openness);
    brawl(place.world, 2, 200);
    ck_assert_uint_eq(asc_simulation_hash(place.world), ending);
    asc_simulation_destroy(saved);
    arena_close(&place);
}
END_TEST

START_TEST(sleep_changes_nothing) {
    arena places[] = {open_with_door(), open_with_door()};
    for (uint64_t round = 0; round < 60; round++) {
        brawl(places[0].world, round, 11);
        brawl(places[1].world, round, 11);
        // Building a map again wakes everyone.
        yard_build(places[1].map);
    }
    ck_assert_uint_eq(asc_simulation_hash(places[0].world), asc_simulation_hash(places[1].world));
    arena_close(&places[0]);
    arena_close(&places[1]);
}
END_TEST

START_TEST(the_hash_covers_data_but_not_events_or_the_removed) {
    arena place = arena_open(NULL);
    const uint64_t bare = asc_simulation_hash(place.world);
    const asc_id id = arena_add(&place, arena_foe(5, 5, 0));
    const uint64_t with_foe = asc_simulation_hash(place.world);
    ((char *)asc_simulation_data(place.world, id))[ARENA_DATA - 1] = 1;
    ck_assert(bare != with_foe && with_foe != asc_simulation_hash(place.world));
    asc_simulation_remove_actor(place.world, id);
    asc_simulation_post(place.world, &(asc_event){.kind = ASC_EVENT_GAME});
    ck_assert_uint_eq(asc_simulation_hash(place.world), bare);
    arena_add(&place, arena_foe(5, 5, 0));
    asc_simulation_reset(place.world);
    arena_put_player(&place, 1, 1, 0);
    ck_assert_uint_eq(asc_simulation_hash(place.world), bare);
    arena_close(&place);
}
END_TEST

START_TEST(a_stale_id_finds_nothing_and_a_slot_comes_back_clean) {
    arena place = arena_open(NULL);
    const asc_actor foe = arena_foe(5, 5, 0);
    const asc_id stale = arena_add(&place, foe);
    memset(asc_simulation_data(place.world, stale), 1, ARENA_DATA);
    asc_simulation_remove_actor(place.world, stale);
    for (int32_t i = 1; i < arena_options().max_actors; i++) {
        const char *data = asc_simulation_read_data(place.world, arena_add(&place, foe));
        ck_assert_mem_eq(data, (char[ARENA_DATA]){0}, ARENA_DATA);
    }
    ck_assert_ptr_null(asc_simulation_actor(place.world, stale));
    asc_error error;
    ck_assert_int_eq(asc_simulation_add_actor(place.world, &foe, &error), ASC_NONE);
    ck_assert_int_eq(error.status, ASC_ERROR_LIMIT);
    int32_t visited = 0;
    for (asc_id id = ASC_NONE; (id = asc_simulation_next_actor(place.world, id)) != ASC_NONE;) {
        asc_simulation_remove_actor(place.world, id);
        visited++;
    }
    ck_assert_int_eq(visited, arena_options().max_actors);
    ck_assert_ptr_nonnull(asc_simulation_actor(place.world, ASC_PLAYER));
    ck_assert_int_eq(asc_simulation_next_actor(place.world, ASC_PLAYER), ASC_NONE);
    arena_close(&place);
}
END_TEST

static bool create_and_play(const asc_allocator *allocator, asc_error *error) {
    arena place = open_with_door();
    asc_simulation_options options = arena_options();
    options.allocator = allocator;
    options.max_events = 2;
    asc_simulation *world = asc_simulation_create(place.map, &options, error);
    const bool was_made = world != NULL;
    if (was_made) {
        const int32_t requests = ((const budget *)allocator->user)->requests;
        brawl(world, 1, 100);
        ck_assert_int_eq(((const budget *)allocator->user)->requests, requests);
    }
    asc_simulation_destroy(world);
    arena_close(&place);
    return was_made;
}

START_TEST(each_allocation_may_fail_and_play_needs_none) {
    refuse_each_request(create_and_play);
}
END_TEST

START_TEST(a_step_names_a_spoilt_actor_and_changes_nothing) {
    arena place = arena_open(NULL);
    asc_actor *foe = arena_actor(&place, arena_add(&place, arena_foe(5, 5, 0)));
    arena_run(&place, 5);
    foe->wish.y = NAN;
    const uint64_t before = asc_simulation_hash(place.world);
    asc_error error;
    ck_assert_int_eq(asc_simulation_step(place.world, &(asc_command){.forward = 1}, &error),
                     ASC_ERROR_ARGUMENT);
    ck_assert_ptr_nonnull(strstr(error.message, "kind 7: the actor's wish"));
    ck_assert_uint_eq(asc_simulation_hash(place.world), before);
    arena_close(&place);
}
END_TEST

START_TEST(bad_arguments_are_refused) {
    arena place = open_with_door();
    asc_simulation *world = place.world;
    const uint64_t before = asc_simulation_hash(world);
    const asc_vec3 spot = {5, 5, 1}, spoilt = {NAN, 0, 0};
    const asc_attack blow = {ASC_NONE, 1, 0};
    const asc_actor buried = arena_foe(-3, 5, 0);
    asc_simulation *other = asc_simulation_create(place.map, NULL, NULL);
    const asc_status statuses[] = {
        asc_simulation_step(NULL, &place.command, NULL),
        asc_simulation_step(world, NULL, NULL),
        asc_simulation_copy(world, other, NULL),
        asc_simulation_hurt(world, 99, &blow, spot, NULL),
        asc_simulation_hurt(world, ASC_PLAYER, &(asc_attack){ASC_NONE, -1, 0}, spot, NULL),
        asc_simulation_hurt(world, ASC_PLAYER, &blow, spoilt, NULL),
        asc_simulation_shoot(world, NULL, spot, spot, 1, NULL, NULL),
        asc_simulation_shoot(world, &blow, spoilt, spot, 1, NULL, NULL),
        asc_simulation_trace(world, ASC_NONE, spot, spot, 1, NULL, NULL),
        asc_simulation_blast(world, &blow, spot, 0, NULL),
        asc_simulation_move_door(world, 0, NULL, NULL),
    };
    for (size_t i = 0; i < sizeof statuses / sizeof *statuses; i++) {
        ck_assert_msg(statuses[i] == ASC_ERROR_ARGUMENT, "call %zu gave %d", i, statuses[i]);
    }
    ck_assert_int_eq(asc_simulation_add_actor(world, &buried, NULL), ASC_NONE);
    ck_assert_int_eq(asc_simulation_launch(world, NULL, NULL), ASC_NONE);
    ck_assert_int_eq(asc_simulation_add_trigger(world, NULL, NULL), ASC_NONE);
    ck_assert_ptr_null(asc_simulation_create(NULL, NULL, NULL));
    ck_assert_ptr_null(asc_simulation_actor(world, ASC_NONE));
    ck_assert_ptr_null(asc_simulation_data(NULL, ASC_PLAYER));
    asc_simulation_push(world, ASC_PLAYER, spoilt);
    ck_assert_uint_eq(asc_simulation_hash(world), before);
    asc_simulation_destroy(other);
    arena_close(&place);
}
END_TEST

const char *add_tests(TCase *tests) {
    tcase_add_test(tests, a_copy_plays_on_as_its_source_did_doors_and_all);
    tcase_add_test(tests, sleep_changes_nothing);
    tcase_add_test(tests, the_hash_covers_data_but_not_events_or_the_removed);
    tcase_add_test(tests, a_stale_id_finds_nothing_and_a_slot_comes_back_clean);
    tcase_add_test(tests, each_allocation_may_fail_and_play_needs_none);
    tcase_add_test(tests, a_step_names_a_spoilt_actor_and_changes_nothing);
    tcase_add_test(tests, bad_arguments_are_refused);
    return "simulation";
}
