// Bodies against walls, steps, slopes, panels and props, and at large on random maps.
#include "base/trig.h"
#include "base/vector.h"
#include "support/random_map.h"
#include "support/reference_trace.h"
#include "support/suite.h"
#include "support/yard.h"

#include <ascast/random.h>

#include <string.h>

#define CLOSE 0.005F
#define RADIUS 0.3F

static bool is_grounded(const asc_body *body) {
    return (body->state & ASC_BODY_GROUNDED) != 0;
}

static void push_for(asc_body *body, const asc_map *map, float x, float y, int32_t ticks) {
    for (int32_t i = 0; i < ticks; i++) {
        yard_push(body, map, x, y);
    }
}

START_TEST(a_body_slides_along_a_wall_of_many_pieces_without_catching) {
    asc_map *map = yard_create(20, 6);
    for (int32_t x = 0; x < 20; x++) {
        yard_floor(map, (asc_rect){x, 4, 1, 1}, 1 + (float)x / 4);
    }
    yard_build(map);
    asc_body body = yard_body(map, 1, 3.5F, 0);
    push_for(&body, map, 3, 6, 240);
    ck_assert_float_eq_tol(body.position.x, 1 + 3 * 4, CLOSE);
    ck_assert_float_eq_tol(body.position.y, 4 - RADIUS, CLOSE);
    ck_assert_float_eq_tol(body.velocity.y, 0, CLOSE);
    ck_assert_uint_eq(body.state, ASC_BODY_GROUNDED | ASC_BODY_BLOCKED);
    push_for(&body, map, 3, 6, 240);
    ck_assert_float_eq_tol(body.position.x, 20 - RADIUS, CLOSE);
    asc_map_destroy(map);
}
END_TEST

START_TEST(sliding_keeps_the_speed_along_a_panel_or_box_at_any_angle) {
    const float angle = (float)_i * 0.27F;
    const asc_vec2 along = asc_direction(angle), into = {-along.y, along.x}, middle = {10, 10};
    asc_map *map = yard_create(20, 20);
    if (_i % 2 == 0) {
        yard_add_panel(map, yard_panel(vec2_raise(vec2_add(middle, vec2_scale(along, -6)), 0),
                                       vec2_raise(vec2_add(middle, vec2_scale(along, 6)), 0), 2));
    } else {
        yard_box(map, vec2_raise(vec2_add(middle, into), 0), (asc_vec3){12, 2, 2}, angle);
    }
    yard_build(map);
    asc_body body = yard_body(map, middle.x - into.x, middle.y - into.y, 0);
    const asc_vec2 velocity = asc_turn((asc_vec2){2, 3}, along);
    push_for(&body, map, velocity.x, velocity.y, 120);
    const asc_vec2 end = asc_turn_back(vec2_subtract(vec3_plan(body.position), middle), along);
    ck_assert_float_eq_tol(end.x, 4, CLOSE);
    ck_assert_float_eq_tol(end.y, -RADIUS, CLOSE);
    asc_map_destroy(map);
}
END_TEST

START_TEST(a_body_that_clips_a_corner_goes_round_it) {
    asc_map *map = yard_create(12, 8);
    yard_wall(map, (asc_rect){4, 0, 1, 4});
    yard_build(map);
    asc_body body = yard_body(map, 2, 4.1F, 0);
    push_for(&body, map, 4, 0, 90);
    ck_assert_float_gt(body.position.x, 7);
    ck_assert_float_eq_tol(body.position.y, 4 + RADIUS, 0.02F);
    asc_map_destroy(map);
}
END_TEST

START_TEST(nothing_passes_a_panel_or_a_thin_floor_at_any_speed) {
    const float speeds[] = {10, 333, 1000, 1e30F};
    asc_map *map = yard_create(20, 6);
    yard_add_panel(map, yard_panel((asc_vec3){10, 0, 0}, (asc_vec3){10, 6, 0}, 3));
    yard_box(map, (asc_vec3){15, 3, 4}, (asc_vec3){2, 2, 0.01F}, 0);
    yard_build(map);
    asc_body runner = yard_body(map, 2, 3, 0), faller = yard_body(map, 15, 3, 9);
    asc_body riser = yard_body(map, 15, 3, 0);
    runner.velocity.x = riser.velocity.z = speeds[_i];
    faller.velocity.z = -speeds[_i];
    riser.gravity = 0;
    ck_assert_int_eq(asc_body_move(&runner, map, 1, NULL), ASC_OK);
    ck_assert_int_eq(asc_body_move(&faller, map, 1, NULL), ASC_OK);
    ck_assert_int_eq(asc_body_move(&riser, map, 1, NULL), ASC_OK);
    ck_assert_float_eq_tol(runner.position.x, 10 - RADIUS, CLOSE);
    ck_assert_float_eq_tol(faller.position.z, 4.01F, CLOSE);
    ck_assert_float_eq_tol(riser.position.z, 4 - riser.height, CLOSE);
    asc_map_destroy(map);
}
END_TEST

START_TEST(only_what_is_within_a_step_is_climbed) {
    const float height = _i % 2 == 0 ? 0.45F : 0.47F;
    asc_map *map = yard_create(12, 4);
    if (_i / 2 == 0) {
        yard_floor(map, (asc_rect){4, 0, 2, 4}, height);
    } else if (_i / 2 == 1) {
        yard_box(map, (asc_vec3){5, 2, 0}, (asc_vec3){2, 4, height}, 0);
    } else {
        yard_add_panel(map, yard_panel((asc_vec3){4, 0, 0}, (asc_vec3){4, 4, 0}, height));
    }
    yard_build(map);
    asc_body body = yard_body(map, 2, 2, 0);
    push_for(&body, map, 4, 0, 90);
    ck_assert_float_eq_tol(body.position.x, _i % 2 == 0 ? 8 : 4 - RADIUS, CLOSE);
    asc_map_destroy(map);
}
END_TEST

START_TEST(a_runner_never_leaves_the_ground_on_stairs_or_a_ramp) {
    asc_map *map = yard_create(24, 4);
    for (int32_t i = 0; i < 8; i++) {
        yard_floor(map, (asc_rect){2 + i, 0, 1, 4}, 0.4F * (float)(i + 1));
    }
    asc_storey ramp = yard_storey(3.2F, YARD_CEILING);
    ramp.floor_slope.x = -0.8F;
    yard_add(map, (asc_rect){10, 0, 4, 4}, ramp);
    yard_build(map);
    asc_body body = yard_body(map, 1, 2, 0);
    float highest = 0;
    for (int32_t tick = 0; tick < 240; tick++) {
        yard_push(&body, map, tick < 120 ? 7 : -7, 0);
        ck_assert_uint_eq(body.state, ASC_BODY_GROUNDED);
        highest = fmaxf(highest, body.position.z);
    }
    ck_assert_float_eq_tol(highest, 3.2F, CLOSE);
    ck_assert_float_eq_tol(body.position.x, 1, CLOSE);
    asc_map_destroy(map);
}
END_TEST

START_TEST(a_steep_floor_is_not_climbed_and_sheds_what_lands_on_it) {
    asc_map *map = yard_create(12, 8);
    asc_storey cliff = yard_storey(0, YARD_CEILING);
    cliff.floor_slope.x = 2;
    yard_add(map, (asc_rect){6, 0, 4, 8}, cliff);
    yard_build(map);
    asc_body climber = yard_body(map, 4, 2, 0), faller = yard_body(map, 8, 2, 7);
    push_for(&climber, map, 2, 0, 300);
    ck_assert_float_le(climber.position.z, climber.step_height + CLOSE);
    for (int32_t tick = 0; tick < 300 && !is_grounded(&faller); tick++) {
        asc_body_move(&faller, map, YARD_TICK, NULL);
    }
    ck_assert(is_grounded(&faller));
    ck_assert_float_le(faller.position.z, faller.step_height + CLOSE);
    asc_map_destroy(map);
}
END_TEST

START_TEST(a_body_goes_only_where_it_has_headroom) {
    asc_map *map = yard_create(16, 9);
    yard_add(map, (asc_rect){4, 0, 2, 2}, yard_storey(0, 1.75F));
    yard_add(map, (asc_rect){4, 2, 2, 2}, yard_storey(0.3F, 2));
    asc_storey wedge = yard_storey(0, 3.75F);
    wedge.ceiling_slope.x = -0.5F;
    yard_add(map, (asc_rect){4, 4, 6, 5}, wedge);
    yard_build(map);
    const float ends[] = {10, 4 - RADIUS, 8 - RADIUS};
    for (int32_t lane = 0; lane < 3; lane++) {
        asc_body body = yard_body(map, 2, 1 + 2 * (float)lane, 0);
        push_for(&body, map, 4, lane == 2 ? 1 : 0, 120);
        ck_assert_float_eq_tol(body.position.x, ends[lane], CLOSE);
        ck_assert_float_eq_tol(body.position.y, lane == 2 ? 7 : 1 + 2 * (float)lane, CLOSE);
    }
    asc_map_destroy(map);
}
END_TEST

START_TEST(a_fall_is_the_same_at_any_rate) {
    const int32_t moves[] = {1, 15, 60, 1000};
    asc_map *map = yard_create(8, 4);
    yard_build(map);
    asc_body body = yard_body(map, 1, 2, 10);
    body.velocity.x = 3;
    for (int32_t i = 0; i < moves[_i]; i++) {
        asc_body_move(&body, map, 1 / (float)moves[_i], NULL);
    }
    ck_assert_float_eq_tol(body.position.x, 4, CLOSE);
    ck_assert_float_eq_tol(body.position.z, 10 - body.gravity / 2, CLOSE);
    asc_map_destroy(map);
}
END_TEST

START_TEST(a_body_stands_on_a_box_but_not_on_the_edge_of_a_panel) {
    asc_map *map = yard_create(12, 6);
    yard_box(map, (asc_vec3){2, 3, 0}, (asc_vec3){1, 1, 1.1F}, 1);
    yard_add_panel(map, yard_panel((asc_vec3){8, 0, 0}, (asc_vec3){8, 6, 0}, 1.1F));
    yard_build(map);
    const float starts[] = {2, 8, 7.9F, 8.29F};
    asc_body body = yard_body(map, starts[_i], 3, 3);
    for (int32_t tick = 0; tick < 120 && !is_grounded(&body); tick++) {
        asc_body_move(&body, map, YARD_TICK, NULL);
    }
    ck_assert(is_grounded(&body));
    ck_assert_float_eq(body.position.z, _i == 0 ? 1.1F : 0);
    asc_map_destroy(map);
}
END_TEST

START_TEST(water_slows_a_body_and_reports_its_depth) {
    asc_map *map = yard_create(12, 4);
    asc_storey pool = yard_storey(-0.4F, YARD_CEILING);
    pool.water = 0.25F;
    yard_add(map, (asc_rect){2, 0, 6, 4}, pool);
    yard_build(map);
    asc_body body = yard_body(map, 3, 2, 0);
    push_for(&body, map, 4, 0, 60);
    ck_assert_float_eq_tol(body.position.x, 3 + 4 * 0.6F, CLOSE);
    ck_assert_float_eq_tol(body.position.z, -0.4F, CLOSE);
    ck_assert_float_eq_tol(body.water_depth, 0.25F, CLOSE);
    push_for(&body, map, 4, 0, 90);
    ck_assert_float_eq(body.water_depth, 0);
    asc_map_destroy(map);
}
END_TEST

START_TEST(one_point_has_a_floor_and_room_on_each_storey) {
    asc_map *map = yard_create(8, 8);
    yard_deck(map, (asc_rect){0, 0, 8, 8}, 4);
    yard_box(map, (asc_vec3){6, 6, 4}, (asc_vec3){1, 1, 1}, 0);
    yard_build(map);
    const asc_body body = asc_body_default();
    ck_assert(asc_body_fits(&body, map, (asc_vec3){RADIUS, 2, 0}));
    ck_assert(asc_body_fits(&body, map, (asc_vec3){2, 2, 4}));
    ck_assert(!asc_body_fits(&body, map, (asc_vec3){2, 2, 2.5F}));
    ck_assert(!asc_body_fits(&body, map, (asc_vec3){0.29F, 2, 0}));
    ck_assert(!asc_body_fits(&body, map, (asc_vec3){6, 6, 4}));
    ck_assert(!asc_body_fits(&body, map, (asc_vec3){3e38F, -3e38F, 0}));
    const asc_vec3 points[] = {{6, 6, 3}, {2, 2, 9}, {6, 6, 9}, {6, 6, 5}};
    const float floors[] = {0, 4, 5, 5};
    float height = 0;
    for (int32_t i = 0; i < 4; i++) {
        ck_assert(asc_map_floor_below(map, points[i], &height));
        ck_assert_float_eq_tol(height, floors[i], CLOSE);
    }
    ck_assert(!asc_map_floor_below(map, (asc_vec3){2, 2, 3.8F}, &height));
    ck_assert(!asc_map_floor_below(map, (asc_vec3){6, 6, 4.5F}, &height));
    asc_map_destroy(map);
}
END_TEST

START_TEST(bad_bodies_are_refused_and_left_alone) {
    asc_map *map = yard_create(4, 4);
    asc_body good = asc_body_default();
    asc_error error;
    ck_assert_int_eq(asc_body_move(&good, map, YARD_TICK, NULL), ASC_ERROR_STATE);
    yard_build(map);
    good = yard_body(map, 2, 2, 0);
    asc_body bad[] = {good, good, good, good, good};
    bad[0].position.y = NAN;
    bad[1].velocity.z = -INFINITY;
    bad[2].radius = 0;
    bad[3].step_height = 2;
    bad[4].gravity = NAN;
    const char *const causes[] = {"position", "velocity", "radius", "step", "gravity"};
    for (int32_t i = 0; i < 5; i++) {
        const asc_body before = bad[i];
        ck_assert_int_eq(asc_body_move(&bad[i], map, YARD_TICK, &error), ASC_ERROR_ARGUMENT);
        ck_assert_ptr_nonnull(strstr(error.message, causes[i]));
        ck_assert_mem_eq(&bad[i], &before, sizeof before);
    }
    ck_assert_int_eq(asc_body_move(&good, map, NAN, NULL), ASC_ERROR_ARGUMENT);
    ck_assert_int_eq(asc_body_move(NULL, map, 0, NULL), ASC_ERROR_ARGUMENT);
    ck_assert_int_eq(asc_body_move(&good, NULL, 0, NULL), ASC_ERROR_ARGUMENT);
    ck_assert_int_eq(asc_body_place(&good, map, (asc_vec3){9, 2, 0}, NULL), ASC_ERROR_ARGUMENT);
    ck_assert_int_eq(asc_body_place(&good, map, (asc_vec3){2, 2, NAN}, NULL), ASC_ERROR_ARGUMENT);
    ck_assert_float_eq(good.position.x, 2);
    asc_map_destroy(map);
}
END_TEST

// Judged by the reference alone: the body's axis, and a spoke to its skin, meet nothing.
static bool is_in_the_open(const asc_map *map, const asc_body *body, uint64_t *state) {
    const float inset = 0.003F;
    asc_vec3 hub = body->position;
    hub.z += asc_random_between(state, inset, body->height - inset);
    const asc_vec2 spoke =
        vec2_scale(asc_direction(asc_random_between(state, 0, 2 * ASC_PI)), body->radius - inset);
    const asc_vec3 sole = {hub.x + spoke.x, hub.y + spoke.y, body->position.z + inset};
    const asc_vec3 crown = {sole.x, sole.y, body->position.z + body->height - inset};
    return vec3_is_finite(hub) && vec3_is_finite(body->velocity) &&
           !reference_is_solid(map, sole, ASC_BLOCKS_BODIES) &&
           !reference_is_solid(map, crown, ASC_BLOCKS_BODIES) &&
           // The reference sees water as solid from above, and every pool lies below -1.
           (hub.z < -1 ||
            reference_trace(map, hub, vec2_raise(spoke, 0), ASC_BLOCKS_BODIES).distance > 1);
}

START_TEST(a_body_never_ends_inside_anything_on_random_maps) {
    asc_map *map = random_map((uint64_t)_i);
    uint64_t state = (uint64_t)_i;
    asc_body body = asc_body_default();
    body.radius = _i % 2 == 0 ? RADIUS : asc_random_between(&state, 0.05F, 0.8F);
    body.height = _i % 2 == 0 ? body.height : asc_random_between(&state, 0.9F, 2.5F);
    asc_vec2 velocity = {0};
    for (int32_t tick = 0; tick < 3000; tick++) {
        while (tick % 300 == 0 &&
               asc_body_place(&body, map, random_open_point(map, &state), NULL) != ASC_OK) {
        }
        if (tick % 30 == 0) {
            const float speed = asc_random_between(&state, 0, tick % 150 == 0 ? 200 : 8);
            velocity = vec2_scale(asc_direction(asc_random_between(&state, 0, 2 * ASC_PI)), speed);
            body.velocity.z += asc_random_below(&state, 4) == 0 ? 6.0F : 0.0F;
        }
        yard_push(&body, map, velocity.x, velocity.y);
        if ((body.state & (ASC_BODY_SQUEEZED | ASC_BODY_STUCK)) != 0 ||
            !is_in_the_open(map, &body, &state)) {
            ck_abort_msg("at tick %d it is at %f, %f, %f in state %u", tick, body.position.x,
                         body.position.y, body.position.z, body.state);
        }
    }
    asc_map_destroy(map);
}
END_TEST

// A floor that names a door never counts as open, even if the door moves nothing.
static asc_map *furnished_yard(bool is_open) {
    asc_map *map = yard_create(8, 8);
    asc_storey air = yard_storey(0, YARD_CEILING);
    air.door = is_open ? ASC_NONE : yard_door(map, "still", 0);
    air.door_moves = is_open ? 0 : ASC_DOOR_MOVES_CEILING;
    yard_add(map, (asc_rect){0, 0, 8, 8}, air);
    yard_floor(map, (asc_rect){1, 5, 2, 2}, 0.25F);
    yard_wall(map, (asc_rect){5, 5, 1, 1});
    yard_box(map, (asc_vec3){5, 2, 0}, (asc_vec3){1, 1, 0.3F}, 0.5F);
    yard_build(map);
    return map;
}

START_TEST(open_floor_moves_a_body_exactly_as_any_other_floor_does) {
    asc_map *open = furnished_yard(true), *other = furnished_yard(false);
    asc_body first = yard_body(open, 3, 3, 0), second = yard_body(other, 3, 3, 0);
    uint64_t random = 1;
    for (int32_t turn = 0; turn < 300; turn++) {
        const float x = asc_random_between(&random, -8, 8);
        const float y = asc_random_between(&random, -8, 8);
        push_for(&first, open, x, y, 20);
        push_for(&second, other, x, y, 20);
        ck_assert_mem_eq(&first, &second, sizeof first);
    }
    asc_map_destroy(open);
    asc_map_destroy(other);
}
END_TEST

const char *add_tests(TCase *tests) {
    tcase_add_test(tests, a_body_slides_along_a_wall_of_many_pieces_without_catching);
    tcase_add_loop_test(tests, sliding_keeps_the_speed_along_a_panel_or_box_at_any_angle, 0, 24);
    tcase_add_test(tests, a_body_that_clips_a_corner_goes_round_it);
    tcase_add_loop_test(tests, nothing_passes_a_panel_or_a_thin_floor_at_any_speed, 0, 4);
    tcase_add_loop_test(tests, only_what_is_within_a_step_is_climbed, 0, 6);
    tcase_add_test(tests, a_runner_never_leaves_the_ground_on_stairs_or_a_ramp);
    tcase_add_test(tests, a_steep_floor_is_not_climbed_and_sheds_what_lands_on_it);
    tcase_add_test(tests, a_body_goes_only_where_it_has_headroom);
    tcase_add_loop_test(tests, a_fall_is_the_same_at_any_rate, 0, 4);
    tcase_add_loop_test(tests, a_body_stands_on_a_box_but_not_on_the_edge_of_a_panel, 0, 4);
    tcase_add_test(tests, water_slows_a_body_and_reports_its_depth);
    tcase_add_test(tests, one_point_has_a_floor_and_room_on_each_storey);
    tcase_add_test(tests, bad_bodies_are_refused_and_left_alone);
    tcase_add_loop_test(tests, a_body_never_ends_inside_anything_on_random_maps, 0, 30);
    tcase_add_test(tests, open_floor_moves_a_body_exactly_as_any_other_floor_does);
    return "body";
}
