// Routes in small maps and in the mall, followed by real actors that plan again when they stall.
#include "sim/arena.h"
#include "support/suite.h"

#include <ascast/random.h>
#include <ascast/route.h>

#include <math.h>

enum { EFFORT = 1000, MOST_TICKS = 90 * ASC_TICKS_PER_SECOND, TICKS_BETWEEN_PUSHES = 120 };

#define SPEED 4.0F
#define ALTITUDE 2.0F
#define TALLEST 2.1F
#define TERRACE 5.5F

typedef struct trip {
    asc_vec3 from, to;
    float altitude;
    uint64_t pushes; // the seed of the pushes that it gets, or 0 for none
} trip;

static asc_navigator *navigator_for(const asc_map *map) {
    asc_navigator_options options;
    asc_navigator_options_init(&options, sizeof options);
    options.height = TALLEST;
    return asc_navigator_create(map, &options, NULL);
}

static asc_route plan(asc_navigator *navigator, asc_vec3 from, asc_vec3 to, int32_t effort) {
    asc_route route;
    ck_assert_int_eq(asc_route_plan(&route, navigator, from, to, effort, NULL), ASC_OK);
    return route;
}

// Returns the seconds that it took.
static float travel(arena *place, asc_navigator *navigator, trip way) {
    asc_actor model = arena_foe(way.from.x, way.from.y, way.from.z);
    model.flags = way.altitude > 0 ? ASC_ACTOR_FLYING : 0;
    model.body.height = way.altitude > 0 ? 0.7F : TALLEST;
    model.body.step_height = way.altitude > 0 ? 0 : model.body.step_height;
    const asc_id id = arena_add(place, model);
    asc_actor *actor = arena_actor(place, id);
    asc_route route = {0};
    for (int32_t tick = 1; tick < MOST_TICKS; tick++) {
        const asc_vec3 off = asc_vec3_subtract(actor->body.position, way.to);
        if (hypotf(off.x, off.y) < 0.5F && off.z > -0.5F && off.z < way.altitude + 1) {
            asc_simulation_remove_actor(place->world, id);
            return (float)tick * YARD_TICK;
        }
        actor->wish =
            asc_vec3_scale(asc_route_follow(&route, place->map, &actor->body, way.altitude), SPEED);
        if (asc_vec3_length(actor->wish) == 0) {
            route = plan(navigator, actor->body.position, way.to, EFFORT);
        }
        if (way.pushes != 0 && tick % TICKS_BETWEEN_PUSHES == 0) {
            asc_simulation_push(
                place->world, id,
                asc_vec3_scale(asc_aim(asc_random_between(&way.pushes, 0, 7), 0), 10));
        }
        arena_run(place, 1);
    }
    ck_abort_msg("from %f, %f, %f to %f, %f, %f it is still at %f, %f, %f", way.from.x, way.from.y,
                 way.from.z, way.to.x, way.to.y, way.to.z, actor->body.position.x,
                 actor->body.position.y, actor->body.position.z);
    return INFINITY;
}

// A deck at 4 m over the east of a long yard, with stairs up to it along the south wall.
static arena open_with_deck(void) {
    asc_map *map = yard_create(60, 30);
    for (int32_t i = 0; i < 12; i++) {
        yard_floor(map, (asc_rect){8 + i, 0, 1, 2}, (float)(i + 1) / 3);
    }
    yard_deck(map, (asc_rect){20, 0, 40, 30}, 4);
    yard_add_panel(map, yard_panel((asc_vec3){20, 2, 4}, (asc_vec3){20, 30, 4}, 1.1F));
    yard_box(map, (asc_vec3){50, 20, 4}, (asc_vec3){2, 2, 1}, 0);
    yard_box(map, (asc_vec3){10, 20, 0}, (asc_vec3){2, 2, 3}, 0);
    return arena_open(map);
}

START_TEST(a_short_search_leads_to_the_stairs_and_not_to_the_spot_under_the_goal) {
    arena place = open_with_deck();
    asc_navigator *navigator = navigator_for(place.map);
    const asc_route route = plan(navigator, (asc_vec3){45, 25, 0}, (asc_vec3){55, 25, 4}, 40);
    ck_assert_int_gt(route.count, 0);
    ck_assert_float_lt(route.points[route.count - 1].x, 42);
    asc_navigator_destroy(navigator);
    arena_close(&place);
}
END_TEST

START_TEST(a_route_ends_beside_a_goal_on_a_counter_and_under_one_in_the_air) {
    arena place = open_with_deck();
    asc_navigator *navigator = navigator_for(place.map);
    asc_route route = plan(navigator, (asc_vec3){30, 25, 0}, (asc_vec3){49.5F, 20, 5}, 0);
    asc_vec3 end = route.points[route.count - 1];
    ck_assert_float_le(asc_vec3_distance(end, (asc_vec3){49, 20, 4}), 0.3F + 0.5F);
    route = plan(navigator, (asc_vec3){30, 25, 0}, (asc_vec3){40, 20, 4.5F}, 0);
    end = route.points[route.count - 1];
    ck_assert_float_eq(asc_vec3_distance(end, (asc_vec3){40, 20, 4}), 0);
    asc_navigator_destroy(navigator);
    arena_close(&place);
}
END_TEST

START_TEST(a_flyer_leaves_a_shelf_and_cuts_over_the_balustrade) {
    arena place = open_with_deck();
    asc_navigator *navigator = navigator_for(place.map);
    const trip way = {{10, 20, 3.5F}, {30, 20, 4}, ALTITUDE, 0};
    // By the stairs it is over 50 m.
    ck_assert_float_lt(travel(&place, navigator, way), 25 / SPEED);
    asc_navigator_destroy(navigator);
    arena_close(&place);
}
END_TEST

START_TEST(a_flyer_ducks_through_a_doorway) {
    asc_map *map = yard_create(ARENA_SIDE, ARENA_SIDE);
    yard_wall(map, (asc_rect){15, 0, 1, ARENA_SIDE});
    yard_add(map, (asc_rect){15, 14, 1, 2}, yard_storey(0, 2.2F));
    arena place = arena_open(map);
    asc_navigator *navigator = navigator_for(map);
    const trip way = {{5, 15, ALTITUDE}, {25, 15, 0}, ALTITUDE, 0};
    ck_assert_float_lt(travel(&place, navigator, way), 23 / SPEED);
    asc_navigator_destroy(navigator);
    arena_close(&place);
}
END_TEST

START_TEST(a_flyer_keeps_to_its_own_storey_on_a_leg_that_leads_down) {
    arena place = open_with_deck();
    asc_body body = yard_body(place.map, 30, 1, 4);
    body.height = 0.7F;
    body.step_height = 0;
    // Having just looked for a short cut, it follows the leg.
    asc_route route = {.count = 1, .flown_ticks = 1, .points = {{5, 1, 0}}};
    ck_assert_float_gt(asc_route_follow(&route, place.map, &body, ALTITUDE).z, 0);
    arena_close(&place);
}
END_TEST

START_TEST(a_body_that_gets_nowhere_for_a_second_is_given_no_way) {
    arena place = arena_open(NULL);
    const asc_body body = yard_body(place.map, 5, 5, 0);
    asc_route route = {.count = 1, .points = {{9, 5, 0}}};
    int32_t ticks = 0;
    while (ticks < MOST_TICKS && asc_route_follow(&route, place.map, &body, 0).x == 1) {
        ticks++;
    }
    ck_assert_int_eq(ticks, ASC_TICKS_PER_SECOND);
    ck_assert_float_eq(asc_route_follow(&(asc_route){.count = 99}, place.map, &body, 0).x, 0);
    ck_assert_float_eq(asc_route_follow(NULL, place.map, &body, 0).x, 0);
    ck_assert_int_eq(asc_route_plan(&route, NULL, body.position, body.position, 0, NULL),
                     ASC_ERROR_ARGUMENT);
    arena_close(&place);
}
END_TEST

static void send_door(arena *mall, asc_id door, float openness) {
    const asc_door_motion motion = {.size = sizeof motion, .openness = openness};
    ck_assert_int_eq(asc_simulation_move_door(mall->world, door, &motion, NULL), ASC_OK);
}

static asc_vec3 spawn_point(const arena *mall) {
    return asc_map_mark(mall->map, asc_map_find_mark(mall->map, "spawn"))->position;
}

static arena open_mall(void) {
    arena mall = {.map = asc_level_load(SOURCE_ROOT "/game/data/mall.level", NULL, NULL)};
    mall.world = asc_simulation_create(mall.map, NULL, NULL);
    ck_assert_ptr_nonnull(mall.world);
    const asc_vec3 spawn = spawn_point(&mall);
    arena_put_player(&mall, spawn.x, spawn.y, spawn.z);
    for (asc_id door = 0; door < asc_map_door_count(mall.map); door++) {
        send_door(&mall, door, 1);
    }
    return mall;
}

// A place on either storey of a zone, or of any for ASC_NONE, that is joined to the spawn point.
static asc_vec3 spot_in(const arena *mall, asc_navigator *navigator, asc_id zone, uint64_t *seed) {
    asc_body body = asc_body_default();
    body.height = TALLEST;
    for (int32_t attempt = 0; attempt < 100000; attempt++) {
        asc_vec3 spot = {.x = asc_random_between(seed, 0, 104)};
        spot.y = asc_random_between(seed, 0, 62);
        spot.z = (float)asc_random_below(seed, 2) * TERRACE;
        asc_path path = {0};
        if ((zone == ASC_NONE || asc_map_zone_at(mall->map, spot) == zone) &&
            asc_body_place(&body, mall->map, spot, NULL) == ASC_OK && body.position.z == spot.z &&
            (body.state & ASC_BODY_GROUNDED) != 0 &&
            asc_navigator_find_path(navigator, spawn_point(mall), spot, &path, NULL) == ASC_OK &&
            path.count > 0) {
            return spot;
        }
    }
    ck_abort_msg("there is no way into zone %d", zone);
    return (asc_vec3){0};
}

START_TEST(bounded_routes_lead_from_every_zone_of_the_mall_to_every_other) {
    arena mall = open_mall();
    asc_navigator *navigator = navigator_for(mall.map);
    uint64_t seed = (uint64_t)_i;
    const int32_t zones = asc_map_zone_count(mall.map);
    for (asc_id from = 0; from < zones; from++) {
        for (asc_id to = 0; to < zones; to++) {
            trip way = {.from = spot_in(&mall, navigator, from, &seed)};
            way.to = spot_in(&mall, navigator, to, &seed);
            way.altitude = _i == 0 ? 0 : ALTITUDE;
            way.pushes = from < to ? 0 : seed;
            travel(&mall, navigator, way);
        }
    }
    asc_navigator_destroy(navigator);
    arena_close(&mall);
}
END_TEST

START_TEST(a_route_does_not_depend_on_earlier_queries_or_where_doors_have_been) {
    arena mall = open_mall();
    asc_navigator *seasoned = navigator_for(mall.map);
    uint64_t seed = 1;
    asc_vec3 spots[20];
    for (int32_t i = 0; i < 20; i++) {
        spots[i] = spot_in(&mall, seasoned, ASC_NONE, &seed);
    }
    for (int32_t query = 0; query < 100; query++) {
        const asc_id door = asc_random_below(&seed, asc_map_door_count(mall.map));
        send_door(&mall, door, (float)asc_random_below(&seed, 4) / 3);
        const asc_vec3 from = spots[query % 20], to = spots[asc_random_below(&seed, 20)];
        asc_navigator *fresh = navigator_for(mall.map);
        const asc_route first = plan(fresh, from, to, EFFORT),
                        second = plan(seasoned, from, to, EFFORT);
        ck_assert_mem_eq(&first, &second, sizeof first);
        asc_navigator_destroy(fresh);
    }
    asc_navigator_destroy(seasoned);
    arena_close(&mall);
}
END_TEST

const char *add_tests(TCase *tests) {
    tcase_add_test(tests, a_short_search_leads_to_the_stairs_and_not_to_the_spot_under_the_goal);
    tcase_add_test(tests, a_route_ends_beside_a_goal_on_a_counter_and_under_one_in_the_air);
    tcase_add_test(tests, a_flyer_leaves_a_shelf_and_cuts_over_the_balustrade);
    tcase_add_test(tests, a_flyer_ducks_through_a_doorway);
    tcase_add_test(tests, a_flyer_keeps_to_its_own_storey_on_a_leg_that_leads_down);
    tcase_add_test(tests, a_body_that_gets_nowhere_for_a_second_is_given_no_way);
    tcase_add_loop_test(tests, bounded_routes_lead_from_every_zone_of_the_mall_to_every_other, 0,
                        2);
    tcase_add_test(tests, a_route_does_not_depend_on_earlier_queries_or_where_doors_have_been);
    return "route";
}
