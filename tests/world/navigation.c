// Paths and reachable zones. Every path that is found is also walked by a real body.
#include "base/vector.h"
#include "support/random_map.h"
#include "support/suite.h"
#include "support/yard.h"

#include <ascast/random.h>

#include <stdlib.h>
#include <string.h>

static asc_navigator_options default_options(void) {
    asc_navigator_options options;
    asc_navigator_options_init(&options, sizeof options);
    return options;
}

static bool walk_to(asc_body *body, const asc_map *map, asc_vec3 waypoint, float speed) {
    const float seconds = 3 + 3 * vec3_length(vec3_subtract(waypoint, body->position)) / speed;
    for (int32_t tick = 0; (float)tick * YARD_TICK < seconds; tick++) {
        const asc_vec2 left = vec3_plan(vec3_subtract(waypoint, body->position));
        const float distance = vec2_length(left);
        if (distance < 0.02F && (body->state & ASC_BODY_GROUNDED) != 0 &&
            fabsf(body->position.z - waypoint.z) <= body->step_height) {
            return true;
        }
        const float rate = fminf(speed / distance, ASC_TICKS_PER_SECOND);
        yard_push(body, map, left.x * rate, left.y * rate);
    }
    return false;
}

// Finds a path, and has a body of the navigator's size walk it, slowly and quickly.
static asc_path walk(asc_navigator *navigator, const asc_map *map, asc_body body, asc_vec3 to) {
    asc_path path;
    ck_assert_int_eq(asc_navigator_find_path(navigator, body.position, to, &path, NULL), ASC_OK);
    const float speeds[] = {2, 7};
    for (int32_t pace = 0; pace < 2; pace++) {
        asc_body walker = body;
        for (int32_t i = 0; i < path.count; i++) {
            const asc_vec3 next = path.waypoints[i];
            ck_assert_msg(walk_to(&walker, map, next, speeds[pace]),
                          "at %f, %f, %f it cannot reach waypoint %d of %d at %f, %f, %f",
                          walker.position.x, walker.position.y, walker.position.z, i, path.count,
                          next.x, next.y, next.z);
        }
    }
    if (path.count > 0) {
        const asc_vec3 end = path.waypoints[path.count - 1];
        ck_assert_float_le(vec2_length(vec3_plan(vec3_subtract(end, to))), body.radius + 0.01F);
    }
    return path;
}

static asc_path walk_between(asc_navigator *navigator, const asc_map *map, asc_vec3 from,
                             asc_vec3 to) {
    return walk(navigator, map, yard_body(map, from.x, from.y, from.z), to);
}

// Builds the map, and makes a navigator with the defaults.
static asc_navigator *explore(asc_map *map) {
    yard_build(map);
    asc_navigator *navigator = asc_navigator_create(map, NULL, NULL);
    ck_assert_ptr_nonnull(navigator);
    return navigator;
}

static void finish(asc_navigator *navigator, asc_map *map) {
    asc_navigator_destroy(navigator);
    asc_map_destroy(map);
}

START_TEST(a_path_is_straight_in_the_open_and_bends_only_at_corners) {
    asc_map *map = yard_create(30, 20);
    yard_wall(map, (asc_rect){20, 0, 1, 14});
    asc_navigator *navigator = explore(map);
    asc_path path =
        walk_between(navigator, map, (asc_vec3){2.2F, 3.1F, 0}, (asc_vec3){14.2F, 8.1F, 1.6F});
    ck_assert_int_eq(path.count, 1);
    ck_assert_float_eq_tol(path.length, 13, 0.001F);
    path = walk_between(navigator, map, (asc_vec3){15, 2, 0}, (asc_vec3){26, 2, 0});
    ck_assert_int_ge(path.count, 2);
    // A round body takes two waypoints to a corner, and the wall's end has two corners.
    ck_assert_int_le(path.count, 2 * 2 + 1);
    ck_assert_float_le(path.length, (13 + 1 + 13) * 1.1F);
    ck_assert_int_eq(
        walk_between(navigator, map, (asc_vec3){0.3F, 0.3F, 0}, (asc_vec3){0.1F, 0.3F, 0}).count,
        1);
    ck_assert_int_eq(
        walk_between(navigator, map, (asc_vec3){2, 2, 0}, (asc_vec3){20.5F, 2, 0}).count, 0);
    finish(navigator, map);
}
END_TEST

START_TEST(a_path_takes_the_stairs_to_the_point_overhead) {
    asc_map *map = yard_create(24, 10);
    for (int32_t i = 0; i < 12; i++) {
        yard_floor(map, (asc_rect){3 + i, 0, 1, 2}, (float)(i + 1) / 3);
    }
    yard_deck(map, (asc_rect){15, 0, 9, 10}, 4);
    asc_navigator *navigator = explore(map);
    const asc_vec3 below = {20, 8, 0}, above = {20, 8, 4};
    asc_path path = walk_between(navigator, map, below, above);
    ck_assert_int_gt(path.count, 1);
    ck_assert_int_le(path.count, 8);
    ck_assert_float_eq(path.waypoints[path.count - 1].z, 4);
    path = walk_between(navigator, map, above, below);
    ck_assert_int_gt(path.count, 1);
    ck_assert_float_eq(path.waypoints[path.count - 1].z, 0);
    finish(navigator, map);
}
END_TEST

// It rises by more than a step within one stride, and is too narrow to zigzag up.
START_TEST(a_path_climbs_a_ramp_of_45_degrees) {
    asc_map *map = yard_create(12, 4);
    yard_escalator(map, (asc_rect){5, 1, 2, 1}, 2, 0);
    yard_floor(map, (asc_rect){7, 0, 5, 4}, 2);
    asc_navigator *navigator = explore(map);
    ck_assert_int_gt(walk_between(navigator, map, (asc_vec3){1, 2, 0}, (asc_vec3){10, 2, 2}).count,
                     0);
    finish(navigator, map);
}
END_TEST

START_TEST(a_drop_is_one_way_and_only_so_high) {
    const float heights[] = {0.6F, 2, 2.1F};
    asc_map *map = yard_create(12, 4);
    yard_floor(map, (asc_rect){0, 0, 6, 4}, heights[_i]);
    asc_navigator *navigator = explore(map);
    const asc_vec3 top = {2, 2, heights[_i]}, bottom = {10, 2, 0};
    ck_assert((walk_between(navigator, map, top, bottom).count > 0) == (heights[_i] <= 2));
    ck_assert_int_eq(walk_between(navigator, map, bottom, top).count, 0);
    finish(navigator, map);
}
END_TEST

START_TEST(a_path_takes_the_escalator_that_goes_its_way) {
    asc_map *map = yard_create(22, 14);
    yard_escalator(map, (asc_rect){4, 1, 10, 2}, 5.77F, 0.75F);
    yard_escalator(map, (asc_rect){4, 11, 10, 2}, 5.77F, -0.75F);
    yard_deck(map, (asc_rect){14, 0, 8, 14}, 5.77F);
    asc_navigator *navigator = explore(map);
    const float y = _i == 0 ? 12 : 2;
    const asc_vec3 foot = {2, y, 0}, head = {16, y, 5.77F};
    const asc_path path = _i == 0 ? walk_between(navigator, map, foot, head)
                                  : walk_between(navigator, map, head, foot);
    // The wrong one is straight ahead, 15 m in all, and the right one is 9 m to the side.
    ck_assert_float_gt(path.length, 11 + 2 * 9);
    finish(navigator, map);
}
END_TEST

START_TEST(an_escalator_is_walked_against_only_if_it_is_slow_enough) {
    asc_map *map = yard_create(20, 2);
    yard_escalator(map, (asc_rect){4, 0, 10, 2}, 5.77F, _i == 0 ? -0.75F : -4);
    yard_floor(map, (asc_rect){14, 0, 6, 2}, 5.77F);
    asc_navigator *navigator = explore(map);
    ck_assert_int_eq(walk_between(navigator, map, (asc_vec3){1, 1, 0}, (asc_vec3){18, 1, 6}).count,
                     1 - _i);
    finish(navigator, map);
}
END_TEST

START_TEST(a_path_skirts_a_long_pool_that_it_could_wade) {
    asc_map *map = yard_create(26, 8);
    asc_storey pool = yard_storey(-0.3F, YARD_CEILING);
    pool.water = 0.2F;
    yard_add(map, (asc_rect){3, 3, 20, 2}, pool);
    asc_navigator *navigator = explore(map);
    const asc_path path = walk_between(navigator, map, (asc_vec3){1, 4, 0}, (asc_vec3){25, 4, 0});
    ck_assert_int_gt(path.count, 1);
    ck_assert_float_ge(fabsf(path.waypoints[0].y - 4), 1 - 0.3F);
    finish(navigator, map);
}
END_TEST

START_TEST(an_aisle_of_1_2_m_is_found_at_any_angle_and_offset) {
    uint64_t state = (uint64_t)_i;
    const float yaw = _i % 3 == 0 ? 0 : asc_random_between(&state, -0.8F, 0.8F);
    const float y = asc_random_between(&state, 7, 8);
    asc_map *map = yard_create(24, 15);
    for (int32_t side = -1; side <= 1; side += 2) {
        const float reach = (float)side * (0.6F + 10);
        yard_box(map, (asc_vec3){12 - sinf(yaw) * reach, y + cosf(yaw) * reach, 0},
                 (asc_vec3){4, 20, 2}, yaw);
    }
    asc_navigator *navigator = explore(map);
    const asc_vec3 from = {1, 7.5F, 0}, to = {23, 7.5F, 0};
    const asc_path path = walk_between(navigator, map, from, to);
    ck_assert_int_gt(path.count, 0);
    ck_assert_int_le(path.count, 8);
    asc_navigator_options stout = default_options();
    stout.radius = 0.65F;
    asc_navigator *other = asc_navigator_create(map, &stout, NULL);
    asc_body body = yard_body(map, from.x, from.y, 0);
    body.radius = stout.radius;
    ck_assert_int_eq(walk(other, map, body, to).count, 0);
    asc_navigator_destroy(other);
    finish(navigator, map);
}
END_TEST

START_TEST(paths_follow_doors_as_they_open_and_shut) {
    asc_map *map = yard_create(16, 5);
    const asc_id door = yard_door(map, "door", 3);
    yard_wall(map, (asc_rect){6, 0, 1, 5});
    asc_storey doorway = yard_storey(0, _i == 0 ? 0 : 3);
    asc_panel shutter = yard_panel((asc_vec3){6.5F, 2, 0}, (asc_vec3){6.5F, 3, 0}, 3);
    if (_i == 0) {
        doorway.door = door;
    } else {
        shutter.door = door;
        yard_add_panel(map, shutter);
    }
    yard_add(map, (asc_rect){6, 2, 1, 1}, doorway);
    asc_navigator *navigator = explore(map);
    const asc_vec3 from = {1, 1, 0};
    const float opennesses[] = {0, 1, 0.5F, 0.6F, 0};
    for (int32_t i = 0; i < 5; i++) {
        const bool passable = 3 * opennesses[i] >= 1.75F;
        asc_map_set_door(map, door, opennesses[i], NULL);
        ck_assert((walk_between(navigator, map, from, (asc_vec3){11, 4, 0}).count > 0) == passable);
    }
    finish(navigator, map);
}
END_TEST

START_TEST(a_navigator_sees_the_map_as_rebuilt) {
    asc_map *map = yard_create(12, 4);
    asc_navigator *navigator = explore(map);
    const asc_vec3 from = {1, 2, 0}, to = {11, 2, 0};
    ck_assert_int_eq(walk_between(navigator, map, from, to).count, 1);
    yard_wall(map, (asc_rect){6, 0, 1, 4});
    asc_path path;
    ck_assert_int_eq(asc_navigator_find_path(navigator, from, to, &path, NULL), ASC_ERROR_STATE);
    yard_build(map);
    ck_assert_int_eq(walk_between(navigator, map, from, to).count, 0);
    finish(navigator, map);
}
END_TEST

// Grants `*user` more allocations.
static void *ration(void *user, void *block, size_t size) {
    int32_t *left = user;
    if (size == 0) {
        free(block);
        return NULL;
    }
    return (*left)-- > 0 ? realloc(block, size) : NULL;
}

START_TEST(each_allocation_may_fail_and_a_repeated_query_needs_none) {
    asc_map *map = yard_create(20, 20);
    yard_wall(map, (asc_rect){10, 0, 1, 18});
    yard_build(map);
    int32_t left = 0;
    const asc_allocator allocator = {ration, &left};
    asc_navigator_options options = default_options();
    options.allocator = &allocator;
    ck_assert_ptr_null(asc_navigator_create(map, &options, NULL));
    const asc_vec3 from = {8, 1, 0}, to = {12, 1, 0};
    asc_status status = ASC_ERROR_MEMORY;
    for (int32_t granted = 1; status == ASC_ERROR_MEMORY; granted++) {
        left = granted;
        asc_navigator *navigator = asc_navigator_create(map, &options, NULL);
        if (navigator == NULL) {
            continue;
        }
        asc_path path;
        status = asc_navigator_find_path(navigator, from, to, &path, NULL);
        left = status == ASC_OK ? 0 : INT32_MAX;
        ck_assert_int_gt(walk_between(navigator, map, from, to).count, 0);
        asc_navigator_destroy(navigator);
    }
    ck_assert_int_eq(status, ASC_OK);
    asc_map_destroy(map);
}
END_TEST

START_TEST(a_search_keeps_to_its_limit_and_explores_only_what_it_needs) {
    asc_map *map = yard_create(128, 128);
    yard_floor(map, (asc_rect){64, 0, 64, 64}, 1);
    yard_build(map);
    asc_navigator_options options = default_options();
    options.max_nodes = 2000; // of 65,536
    asc_navigator *navigator = asc_navigator_create(map, &options, NULL);
    const asc_vec3 from = {2, 2, 0};
    asc_path path;
    asc_error error;
    ck_assert_int_eq(asc_navigator_find_path(navigator, from, (asc_vec3){125, 2, 1}, &path, &error),
                     ASC_ERROR_LIMIT);
    ck_assert_ptr_nonnull(strstr(error.message, "max_nodes"));
    for (int32_t x = 10; x < 128; x += 20) {
        ck_assert_int_eq(walk_between(navigator, map, from, (asc_vec3){(float)x, 125, 0}).count, 1);
    }
    finish(navigator, map);
}
END_TEST

// A ledge, or a box in the open, with 65,536 points of floor around it.
START_TEST(a_goal_that_is_shut_in_costs_only_the_ground_on_its_side) {
    asc_map *map = yard_create(128, 128);
    if (_i == 0) {
        yard_floor(map, (asc_rect){60, 60, 4, 4}, 1);
    } else {
        yard_box(map, (asc_vec3){62, 62, 0}, (asc_vec3){4, 4, 1}, 0);
    }
    yard_build(map);
    asc_navigator_options options = default_options();
    options.max_nodes = 4000;
    asc_navigator *navigator = asc_navigator_create(map, &options, NULL);
    const asc_vec3 below = {2, 2, 0}, above = {62, 62, 1};
    ck_assert_int_eq(walk_between(navigator, map, below, above).count, 0);
    ck_assert_int_gt(walk_between(navigator, map, above, below).count, 0);
    finish(navigator, map);
}
END_TEST

// The step up to the dais is a prop, of which the guide knows nothing.
START_TEST(a_goal_that_only_a_drop_leads_to_is_not_shut_in) {
    asc_map *map = yard_create(40, 40);
    yard_floor(map, (asc_rect){20, 10, 10, 20}, 0.8F);
    yard_floor(map, (asc_rect){23, 12, 3, 3}, 0);
    yard_box(map, (asc_vec3){25, 31, 0}, (asc_vec3){2, 2, 0.4F}, 0);
    asc_navigator *navigator = explore(map);
    const asc_vec3 outside = {24, 5, 0}, pit = {24.5F, 13.5F, 0};
    ck_assert_int_gt(walk_between(navigator, map, outside, pit).count, 0);
    ck_assert_int_eq(walk_between(navigator, map, pit, outside).count, 0);
    finish(navigator, map);
}
END_TEST

START_TEST(bad_arguments_are_refused) {
    asc_map *map = yard_create(4, 4);
    asc_navigator *navigator = explore(map);
    asc_navigator_options bad[] = {default_options(), default_options(), default_options(),
                                   default_options()};
    bad[0].radius = NAN;
    bad[1].max_drop = -1;
    bad[2].spacing = 0.001F;
    bad[3].max_nodes = 0;
    const char *const causes[] = {"radius", "max_drop", "spacing", "max_nodes"};
    asc_error error;
    for (int32_t i = 0; i < 4; i++) {
        ck_assert_ptr_null(asc_navigator_create(map, &bad[i], &error));
        ck_assert_ptr_nonnull(strstr(error.message, causes[i]));
    }
    ck_assert_ptr_null(asc_navigator_create(NULL, NULL, NULL));
    const asc_vec3 point = {2, 2, 0};
    asc_path path;
    ck_assert_int_eq(asc_navigator_find_path(NULL, point, point, &path, NULL), ASC_ERROR_ARGUMENT);
    ck_assert_int_eq(asc_navigator_find_path(navigator, point, point, NULL, NULL),
                     ASC_ERROR_ARGUMENT);
    ck_assert_int_eq(asc_navigator_find_path(navigator, point, (asc_vec3){NAN, 0, 0}, &path, NULL),
                     ASC_ERROR_ARGUMENT);
    finish(navigator, map);
}
END_TEST

// Paths start from a floor. Placing a body again tells that from an edge on which it has lodged.
static asc_body landed_body(const asc_map *map, asc_body body, uint64_t *state) {
    while (asc_body_place(&body, map, random_open_point(map, state), NULL) != ASC_OK ||
           asc_body_move(&body, map, 1, NULL) != ASC_OK || (body.state & ASC_BODY_GROUNDED) == 0 ||
           asc_body_place(&body, map, body.position, NULL) != ASC_OK ||
           (body.state & ASC_BODY_GROUNDED) == 0) {
    }
    return body;
}

START_TEST(a_found_path_can_be_walked_on_random_maps) {
    enum { MAPS = 10, PATHS = 20 };
    int32_t found = 0;
    for (int32_t i = 0; i < MAPS; i++) {
        uint64_t state = (uint64_t)_i * MAPS + (uint64_t)i;
        asc_map *map = random_map(state);
        asc_body body = asc_body_default();
        asc_navigator_options options = default_options();
        options.radius = body.radius =
            i % 2 == 0 ? body.radius : asc_random_between(&state, 0.15F, 0.5F);
        asc_navigator *navigator = asc_navigator_create(map, &options, NULL);
        for (int32_t k = 0; k < PATHS; k++) {
            const asc_vec3 to = landed_body(map, body, &state).position;
            found += walk(navigator, map, landed_body(map, body, &state), to).count > 0;
        }
        finish(navigator, map);
    }
    // Most of each map is the hall's floor, all of a piece.
    ck_assert_int_gt(found, MAPS * PATHS / 3);
}
END_TEST

const char *add_tests(TCase *tests) {
    tcase_add_test(tests, a_path_is_straight_in_the_open_and_bends_only_at_corners);
    tcase_add_test(tests, a_path_takes_the_stairs_to_the_point_overhead);
    tcase_add_test(tests, a_path_climbs_a_ramp_of_45_degrees);
    tcase_add_loop_test(tests, a_drop_is_one_way_and_only_so_high, 0, 3);
    tcase_add_loop_test(tests, a_path_takes_the_escalator_that_goes_its_way, 0, 2);
    tcase_add_loop_test(tests, an_escalator_is_walked_against_only_if_it_is_slow_enough, 0, 2);
    tcase_add_test(tests, a_path_skirts_a_long_pool_that_it_could_wade);
    tcase_add_loop_test(tests, an_aisle_of_1_2_m_is_found_at_any_angle_and_offset, 0, 24);
    tcase_add_loop_test(tests, paths_follow_doors_as_they_open_and_shut, 0, 2);
    tcase_add_test(tests, a_navigator_sees_the_map_as_rebuilt);
    tcase_add_test(tests, each_allocation_may_fail_and_a_repeated_query_needs_none);
    tcase_add_test(tests, a_search_keeps_to_its_limit_and_explores_only_what_it_needs);
    tcase_add_loop_test(tests, a_goal_that_is_shut_in_costs_only_the_ground_on_its_side, 0, 2);
    tcase_add_test(tests, a_goal_that_only_a_drop_leads_to_is_not_shut_in);
    tcase_add_test(tests, bad_arguments_are_refused);
    tcase_add_loop_test(tests, a_found_path_can_be_walked_on_random_maps, 0, 10);
    return "navigation";
}
