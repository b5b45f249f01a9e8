// The queue in which actors share each tick's work on routes.
#include "sim/arena.h"
#include "support/suite.h"

#include <ascast/chase.h>

#include <math.h>
#include <string.h>

enum { EFFORT = 3000, SCANT_WORK = 40, MOST_TICKS = 2000, WAITERS = 4, HEAD_START = 1000 };

static const asc_vec3 goal = {25, 2, 0};

static arena place;
static asc_navigator *navigator;
static asc_id door;

static asc_simulation *simulation_with(int32_t route_work) {
    asc_simulation_options options = arena_options();
    options.route_work = route_work;
    return asc_simulation_create(place.map, &options, NULL);
}

// A wall with a shut door near its south end, and a gap at its north end.
static void open_place(void) {
    asc_map *map = yard_create(ARENA_SIDE, ARENA_SIDE);
    yard_wall(map, (asc_rect){15, 0, 1, ARENA_SIDE - 2});
    asc_storey doorway = yard_storey(0, 0);
    door = doorway.door = yard_door(map, "door", 3);
    yard_add(map, (asc_rect){15, 10, 1, 2}, doorway);
    yard_build(map);
    place = (arena){.map = map};
    place.world = simulation_with(SCANT_WORK);
    arena_put_player(&place, 1, 1, 0);
    navigator = asc_navigator_create(map, NULL, NULL);
}

static void close_place(void) {
    asc_navigator_destroy(navigator);
    arena_close(&place);
}

static bool ask(asc_id actor, asc_vec3 to, int32_t head_start, asc_route *route) {
    bool is_planned = true;
    ck_assert_int_eq(asc_simulation_plan_route(place.world, actor, to, head_start, navigator, route,
                                               &is_planned, NULL),
                     ASC_OK);
    return is_planned;
}

// Returns the ticks that it took.
static int32_t await_route(asc_id actor, asc_vec3 to, asc_route *route) {
    int32_t ticks = 1;
    for (arena_run(&place, 1); !ask(actor, to, 0, route); ticks++) {
        ck_assert_int_lt(ticks, MOST_TICKS);
        arena_run(&place, 1);
    }
    return ticks;
}

static asc_route route_at_once(asc_id actor, asc_vec3 to) {
    asc_route route;
    ck_assert_int_eq(asc_route_plan(&route, navigator, arena_actor(&place, actor)->body.position,
                                    to, EFFORT, NULL),
                     ASC_OK);
    ck_assert_int_gt(route.count, 0);
    return route;
}

static void begin_search(asc_id actor) {
    asc_route route;
    for (int32_t tick = 0; tick < 2; tick++) {
        arena_run(&place, 1);
        ck_assert(!ask(actor, goal, 0, &route));
    }
}

START_TEST(a_search_takes_ticks_in_proportion_to_its_work_on_old_ground_as_on_new) {
    asc_route route;
    asc_id foe = arena_add(&place, arena_foe(5, 2, 0));
    const int32_t ticks = await_route(foe, goal, &route);
    const asc_route whole = route_at_once(foe, goal);
    ck_assert_mem_eq(&route, &whole, sizeof route);
    ck_assert_int_gt(ticks, 10);
    ck_assert_int_eq(await_route(foe, goal, &route), ticks);
    asc_simulation_destroy(place.world);
    place.world = simulation_with(2 * SCANT_WORK);
    foe = arena_add(&place, arena_foe(5, 2, 0));
    ck_assert_int_eq(await_route(foe, goal, &route), (ticks + 1) / 2);
}
END_TEST

// The copy goes on with the same navigator, or with one that knows nothing.
START_TEST(a_search_sees_doors_as_they_began_and_a_copy_ends_it_in_the_same_tick) {
    const asc_id foe = arena_add(&place, arena_foe(5, 2, 0));
    const asc_route round_the_end = route_at_once(foe, goal);
    begin_search(foe);
    const asc_door_motion opening = {.size = sizeof opening, .openness = 1, .seconds = 0.1F};
    ck_assert_int_eq(asc_simulation_move_door(place.world, door, &opening, NULL), ASC_OK);
    asc_simulation *saved = simulation_with(SCANT_WORK);
    ck_assert_int_eq(asc_simulation_copy(saved, place.world, NULL), ASC_OK);
    asc_route route;
    const int32_t ticks = await_route(foe, goal, &route);
    const uint64_t hash = asc_simulation_hash(place.world);
    ck_assert_mem_eq(&route, &round_the_end, sizeof route);
    ck_assert_float_eq(asc_map_door(place.map, door)->openness, 1);
    if (_i == 1) {
        asc_navigator_destroy(navigator);
        navigator = asc_navigator_create(place.map, NULL, NULL);
    }
    ck_assert_int_eq(asc_simulation_copy(place.world, saved, NULL), ASC_OK);
    ck_assert_int_eq(await_route(foe, goal, &route), ticks);
    ck_assert_mem_eq(&route, &round_the_end, sizeof route);
    ck_assert_uint_eq(asc_simulation_hash(place.world), hash);
    asc_simulation_destroy(saved);
}
END_TEST

START_TEST(other_queries_of_the_navigator_change_nothing) {
    const asc_id foe = arena_add(&place, arena_foe(5, 2, 0));
    asc_route first, second;
    const int32_t ticks = await_route(foe, goal, &first);
    for (int32_t tick = 1; tick < ticks; tick++) {
        arena_run(&place, 1);
        ck_assert(!ask(foe, goal, 0, &second));
        asc_path path;
        if (tick % 5 == 0) {
            route_at_once(foe, (asc_vec3){20, 20, 0});
        } else if (tick % 5 == 2) {
            asc_navigator_find_path(navigator, goal, (asc_vec3){3, 20, 0}, &path, NULL);
        }
    }
    ck_assert_int_eq(await_route(foe, goal, &second), 1);
    ck_assert_mem_eq(&first, &second, sizeof first);
}
END_TEST

// All ask again as soon as they have a route. The last has a head start in the second run.
START_TEST(every_actor_gets_its_turn_and_a_head_start_comes_first) {
    asc_id foes[WAITERS];
    int32_t routes[WAITERS] = {0}, total = 0;
    for (int32_t i = 0; i < WAITERS; i++) {
        foes[i] = arena_add(&place, arena_foe(5 + (float)i, 2, 0));
    }
    const int32_t wanted = _i == 0 ? 2 * WAITERS : 3;
    for (int32_t tick = 0; tick < MOST_TICKS && total < wanted; tick++) {
        arena_run(&place, 1);
        for (int32_t i = 0; i < WAITERS; i++) {
            asc_route route;
            const bool is_planned =
                ask(foes[i], goal, i == WAITERS - 1 ? _i * HEAD_START : 0, &route);
            routes[i] += is_planned;
            total += is_planned;
        }
    }
    for (int32_t i = 0; _i == 0 && i < WAITERS; i++) {
        ck_assert_int_eq(routes[i], 2);
    }
    ck_assert_int_ge(routes[WAITERS - 1], 1);
}
END_TEST

START_TEST(short_searches_share_a_tick) {
    const asc_id first = arena_add(&place, arena_foe(5, 2, 0));
    const asc_id second = arena_add(&place, arena_foe(5, 4, 0));
    asc_route route;
    ck_assert(ask(first, (asc_vec3){8, 3, 0}, 0, &route));
    ck_assert(ask(second, (asc_vec3){8, 3, 0}, 0, &route));
}
END_TEST

START_TEST(an_actor_that_stops_asking_holds_no_one_up) {
    const asc_id leaver = arena_add(&place, arena_foe(5, 2, 0));
    const asc_id other = arena_add(&place, arena_foe(5, 4, 0));
    begin_search(leaver);
    if (_i == 1) {
        asc_simulation_remove_actor(place.world, leaver);
    }
    asc_route route;
    ck_assert_int_le(await_route(other, (asc_vec3){8, 4, 0}, &route), 2);
}
END_TEST

START_TEST(a_goal_that_leaps_is_searched_for_afresh) {
    const asc_id foe = arena_add(&place, arena_foe(5, 2, 0));
    begin_search(foe);
    const asc_vec3 elsewhere = {25, 20, 0};
    asc_route route;
    await_route(foe, elsewhere, &route);
    ck_assert_float_eq(asc_vec3_distance(route.points[route.count - 1], elsewhere), 0);
}
END_TEST

START_TEST(a_search_fails_while_the_map_is_being_changed_and_then_follows_the_new_one) {
    const asc_id foe = arena_add(&place, arena_foe(5, 2, 0));
    const asc_route before = route_at_once(foe, goal);
    begin_search(foe);
    arena_run(&place, 1);
    yard_floor(place.map, (asc_rect){15, 5, 1, 2}, 0);
    asc_route route;
    if (_i == 1) {
        bool is_planned = true;
        ck_assert_int_eq(asc_simulation_plan_route(place.world, foe, goal, 0, navigator, &route,
                                                   &is_planned, NULL),
                         ASC_ERROR_STATE);
        ck_assert(!is_planned);
    }
    yard_build(place.map);
    if (!ask(foe, goal, 0, &route)) {
        await_route(foe, goal, &route);
    }
    const asc_route after = route_at_once(foe, goal);
    ck_assert_mem_eq(&route, &after, sizeof route);
    ck_assert_mem_ne(&route, &before, sizeof route);
}
END_TEST

START_TEST(bad_requests_are_refused) {
    asc_map *other_map = yard_create(4, 4);
    asc_navigator *stranger = asc_navigator_create(other_map, NULL, NULL);
    const struct {
        asc_id actor;
        asc_vec3 to;
        int32_t head_start;
        asc_navigator *navigator;
        const char *cause;
    } bad[] = {{999, goal, 0, navigator, "an actor"},
               {ASC_PLAYER, goal, 0, NULL, "a navigator"},
               {ASC_PLAYER, goal, 0, stranger, "simulation's map"},
               {ASC_PLAYER, {NAN, 0, 0}, 0, navigator, "finite"},
               {ASC_PLAYER, goal, -1, navigator, "head start"}};
    for (size_t i = 0; i < sizeof bad / sizeof *bad; i++) {
        asc_route route;
        bool is_planned = false;
        asc_error error;
        ck_assert_int_eq(asc_simulation_plan_route(place.world, bad[i].actor, bad[i].to,
                                                   bad[i].head_start, bad[i].navigator, &route,
                                                   &is_planned, &error),
                         ASC_ERROR_ARGUMENT);
        ck_assert_ptr_nonnull(strstr(error.message, bad[i].cause));
    }
    ck_assert_ptr_null(simulation_with(0));
    asc_navigator_destroy(stranger);
    asc_map_destroy(other_map);
}
END_TEST

const char *add_tests(TCase *tests) {
    tcase_add_checked_fixture(tests, open_place, close_place);
    tcase_add_test(tests, a_search_takes_ticks_in_proportion_to_its_work_on_old_ground_as_on_new);
    tcase_add_loop_test(
        tests, a_search_sees_doors_as_they_began_and_a_copy_ends_it_in_the_same_tick, 0, 2);
    tcase_add_test(tests, other_queries_of_the_navigator_change_nothing);
    tcase_add_loop_test(tests, every_actor_gets_its_turn_and_a_head_start_comes_first, 0, 2);
    tcase_add_test(tests, short_searches_share_a_tick);
    tcase_add_loop_test(tests, an_actor_that_stops_asking_holds_no_one_up, 0, 2);
    tcase_add_test(tests, a_goal_that_leaps_is_searched_for_afresh);
    tcase_add_loop_test(
        tests, a_search_fails_while_the_map_is_being_changed_and_then_follows_the_new_one, 0, 2);
    tcase_add_test(tests, bad_requests_are_refused);
    return "route_queue";
}
