// A player who drops into a tight place can always get out of it.
#include "base/trig.h"
#include "base/vector.h"
#include "support/suite.h"
#include "support/yard.h"

#include <ascast/random.h>

#define RADIUS 0.3F
#define RAIL_HEIGHT 1.1F

enum { SECOND = ASC_TICKS_PER_SECOND };

static const asc_vec2 middle = {10, 10};

// A point that is `along` and `across` from the middle, in a frame turned by `yaw`.
static asc_vec3 point_at(float yaw, float along, float across, float z) {
    return vec2_raise(vec2_add(middle, asc_turn((asc_vec2){along, across}, asc_direction(yaw))), z);
}

static void add_rail(asc_map *map, float yaw, float across, float height) {
    yard_add_panel(map,
                   yard_panel(point_at(yaw, -4, across, 0), point_at(yaw, 4, across, 0), height));
}

// It is 1 m thick and too high to jump on to.
static void add_crate(asc_map *map, float yaw, float across) {
    yard_box(map, point_at(yaw, 0, across, 0), (asc_vec3){4, 1, 3}, yaw);
}

static void hold(asc_controller *player, const asc_map *map, asc_command command, int32_t ticks) {
    for (int32_t tick = 0; tick < ticks; tick++) {
        asc_controller_step(player, map, &command, NULL);
    }
}

static asc_controller dropped(const asc_map *map, asc_vec3 from) {
    asc_controller player;
    asc_controller_init(&player, sizeof player);
    ck_assert_int_eq(asc_controller_teleport(&player, map, from, 0, NULL), ASC_OK);
    hold(&player, map, (asc_command){0}, 2 * SECOND);
    return player;
}

static float distance_from_middle(const asc_controller *player) {
    return vec2_length(vec2_subtract(vec3_plan(player->body.position), middle));
}

START_TEST(a_slot_of_a_bodys_own_width_is_left_without_aiming_exactly_along_it) {
    const float spares[] = {-1e-4F, 0, 3e-4F, 8e-4F, 2e-3F};
    const float yaw = (float)_i * 0.4F;
    for (size_t index = 0; index < sizeof spares / sizeof *spares; index++) {
        asc_map *map = yard_create(20, 20);
        add_crate(map, yaw, 0.5F + RADIUS + spares[index] / 2);
        add_crate(map, yaw, -0.5F - RADIUS - spares[index] / 2);
        yard_build(map);
        asc_controller player = dropped(map, point_at(yaw, 0, 0, 4));
        ck_assert_float_eq(player.body.position.z, 0);
        hold(&player, map, (asc_command){.forward = 1, .yaw = yaw + 0.3F}, 2 * SECOND);
        ck_assert_float_gt(distance_from_middle(&player), 3);
        asc_map_destroy(map);
    }
}
END_TEST

// The body would slip towards a crate, a level rail or a higher one, and there is no room to fall.
START_TEST(a_body_that_cannot_slip_off_a_rail_stands_on_it_and_can_walk_or_jump_off) {
    uint64_t random = (uint64_t)_i;
    const float yaw = _i < 6 ? 0 : asc_random_between(&random, 0, ASC_PI);
    const float space = _i < 3 ? 2 * RADIUS - 1e-3F : asc_random_between(&random, 0.41F, 0.59F);
    asc_map *map = yard_create(20, 20);
    add_rail(map, yaw, 0, RAIL_HEIGHT);
    if (_i % 3 == 0) {
        add_crate(map, yaw, space + 0.5F);
    } else {
        add_rail(map, yaw, space, _i % 3 == 1 ? RAIL_HEIGHT : 2 * RAIL_HEIGHT);
    }
    yard_build(map);
    asc_controller walker = dropped(map, point_at(yaw, 0, 0.1F, 3));
    ck_assert_float_eq_tol(walker.body.position.z, RAIL_HEIGHT, 1e-3F);
    asc_controller jumper = walker;
    hold(&jumper, map, (asc_command){.buttons = ASC_BUTTON_JUMP}, SECOND / 6);
    ck_assert_float_gt(jumper.body.position.z, RAIL_HEIGHT + jumper.jump_height / 2);
    hold(&walker, map, (asc_command){.forward = 1, .yaw = yaw - ASC_PI / 2}, 2 * SECOND);
    ck_assert_float_eq(walker.body.position.z, 0);
    ck_assert_float_gt(distance_from_middle(&walker), 3);
    asc_map_destroy(map);
}
END_TEST

START_TEST(rails_that_cross_in_the_open_are_still_slipped_off) {
    asc_map *map = yard_create(20, 20);
    add_rail(map, 0, 0, RAIL_HEIGHT);
    add_rail(map, ASC_PI / 2, 0, RAIL_HEIGHT);
    yard_build(map);
    ck_assert_float_eq(dropped(map, point_at((float)_i, 0.03F * (float)_i, 0, 2)).body.position.z,
                       0);
    asc_map_destroy(map);
}
END_TEST

START_TEST(a_gully_between_a_steep_floor_and_a_wall_can_be_walked_along) {
    asc_map *map = yard_create(20, 20);
    asc_storey cliff = yard_storey(0, YARD_CEILING);
    cliff.floor_slope.x = 2;
    yard_add(map, (asc_rect){10, 8, 2, 4}, cliff);
    yard_wall(map, (asc_rect){9, 8, 1, 4});
    yard_build(map);
    asc_controller player = dropped(map, (asc_vec3){11, 10, 5});
    ck_assert((player.body.state & ASC_BODY_GROUNDED) != 0);
    hold(&player, map, (asc_command){.forward = 1, .yaw = ASC_PI / 2}, 2 * SECOND);
    ck_assert_float_gt(distance_from_middle(&player), 3);
    asc_map_destroy(map);
}
END_TEST

const char *add_tests(TCase *tests) {
    tcase_add_loop_test(tests, a_slot_of_a_bodys_own_width_is_left_without_aiming_exactly_along_it,
                        0, 8);
    tcase_add_loop_test(
        tests, a_body_that_cannot_slip_off_a_rail_stands_on_it_and_can_walk_or_jump_off, 0, 30);
    tcase_add_loop_test(tests, rails_that_cross_in_the_open_are_still_slipped_off, 0, 8);
    tcase_add_test(tests, a_gully_between_a_steep_floor_and_a_wall_can_be_walked_along);
    return "nooks";
}
