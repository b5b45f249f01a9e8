// Bodies on what moves: escalators, lifts and closing doors.
#include "support/suite.h"
#include "support/yard.h"

#include <math.h>

#define CLOSE 0.005F
#define RADIUS 0.3F
#define RISE 5.77F // over 10 m, 30 degrees

static asc_map *escalator_hall(float speed) {
    asc_map *map = yard_create(20, 6);
    yard_escalator(map, (asc_rect){4, 2, 10, 2}, RISE, speed);
    yard_deck(map, (asc_rect){14, 0, 6, 6}, RISE);
    yard_build(map);
    return map;
}

START_TEST(an_escalator_sets_a_standing_body_down_just_past_its_end) {
    const bool up = _i == 0;
    asc_map *map = escalator_hall(up ? 1 : -1);
    asc_body body = up ? yard_body(map, 4.5F, 3, 0.29F) : yard_body(map, 13.5F, 3, RISE - 0.29F);
    for (int32_t tick = 0; tick < 15 * ASC_TICKS_PER_SECOND; tick++) {
        yard_push(&body, map, 0, 0);
        ck_assert_uint_ne(body.state & ASC_BODY_GROUNDED, 0);
        ck_assert(tick > 9 * ASC_TICKS_PER_SECOND || (body.state & ASC_BODY_CARRIED) != 0);
    }
    const float past_the_end = up ? body.position.x - 14 : 4 - body.position.x;
    ck_assert_float_ge(past_the_end, RADIUS - 0.001F);
    ck_assert_float_le(past_the_end, RADIUS + YARD_TICK);
    ck_assert_float_eq(body.position.z, up ? RISE : 0);
    ck_assert_uint_eq(body.state, ASC_BODY_GROUNDED);
    asc_map_destroy(map);
}
END_TEST

START_TEST(walking_against_an_escalator_makes_headway_between_its_rails) {
    asc_map *map = escalator_hall(-3);
    asc_body body = yard_body(map, 5, 3, 0.6F);
    for (int32_t tick = 0; tick < 4 * ASC_TICKS_PER_SECOND; tick++) {
        yard_push(&body, map, 4, 1);
    }
    ck_assert_float_eq_tol(body.position.x, 5 + 4 * (4 - 3), CLOSE);
    ck_assert_float_eq_tol(body.position.y, 4 - RADIUS, CLOSE);
    asc_map_destroy(map);
}
END_TEST

static asc_id add_lift(asc_map *map, asc_rect area, float ceiling, float rise) {
    asc_storey car = yard_storey(0, ceiling);
    car.door = yard_door(map, "lift", rise);
    car.door_moves = ASC_DOOR_MOVES_FLOOR;
    yard_add(map, area, car);
    return car.door;
}

START_TEST(a_lift_takes_its_rider_up_and_down_at_any_speed) {
    const int32_t ticks = _i == 0 ? 1 : 7 * _i * _i;
    asc_map *map = yard_create(8, 8);
    const asc_id lift = add_lift(map, (asc_rect){3, 3, 2, 2}, YARD_CEILING, 8);
    yard_build(map);
    asc_body body = yard_body(map, 4, 4, 0);
    for (int32_t tick = 1; tick <= 2 * ticks; tick++) {
        const float openness = 1 - fabsf(1 - (float)tick / (float)ticks);
        asc_map_set_door(map, lift, openness, NULL);
        yard_push(&body, map, 0, 0);
        ck_assert_float_eq_tol(body.position.z, 8 * openness, CLOSE);
        ck_assert_uint_eq(body.state, ASC_BODY_GROUNDED);
    }
    asc_map_destroy(map);
}
END_TEST

START_TEST(a_lift_that_rises_to_the_ceiling_puts_its_rider_off) {
    asc_map *map = yard_create(8, 8);
    yard_add(map, (asc_rect){0, 0, 8, 8}, yard_storey(0, 4));
    const asc_id lift = add_lift(map, (asc_rect){3, 3, 2, 2}, 4, 4);
    yard_build(map);
    asc_body body = yard_body(map, 4, 4, 0);
    for (int32_t tick = 1; tick <= 120; tick++) {
        asc_map_set_door(map, lift, fminf((float)tick / 60, 1), NULL);
        yard_push(&body, map, 0, 0);
        ck_assert(asc_body_fits(&body, map, body.position));
    }
    ck_assert_float_eq(body.position.z, 0);
    asc_map_destroy(map);
}
END_TEST

// The way out along the passage is 2 m or more, and the rooms behind its glass sides are nearer.
START_TEST(a_closing_door_puts_a_body_out_but_not_through_a_wall) {
    const int32_t ticks = _i % 2 == 0 ? 1 : 40;
    asc_map *map = yard_create(14, 5);
    asc_storey gate = yard_storey(0, 0);
    gate.door = yard_door(map, "gate", 3);
    yard_wall(map, (asc_rect){4, 2, 6, 1});
    yard_add(map, (asc_rect){4, 2, 6, 1}, gate);
    yard_add_panel(map, yard_panel((asc_vec3){0, 2, 0}, (asc_vec3){14, 2, 0}, 3));
    yard_add_panel(map, yard_panel((asc_vec3){0, 3, 0}, (asc_vec3){14, 3, 0}, 3));
    asc_map_set_door(map, gate.door, 1, NULL);
    yard_build(map);
    const float starts[] = {3.9F, 6, 8.5F};
    asc_body body = yard_body(map, starts[_i / 2], 2.5F, 0);
    uint32_t states = 0;
    for (int32_t tick = 1; tick <= ticks; tick++) {
        asc_map_set_door(map, gate.door, 1 - (float)tick / (float)ticks, NULL);
        yard_push(&body, map, 0, 0);
        states |= body.state;
        ck_assert(asc_body_fits(&body, map, body.position));
    }
    ck_assert_uint_ne(states & ASC_BODY_SQUEEZED, 0);
    ck_assert_float_eq_tol(body.position.x, starts[_i / 2] < 7 ? 4 - RADIUS : 10 + RADIUS,
                           RADIUS / 2 + CLOSE);
    ck_assert_float_eq_tol(body.position.y, 2.5F, 0.2F);
    asc_map_destroy(map);
}
END_TEST

START_TEST(a_shutter_that_comes_down_on_a_body_moves_it_aside) {
    asc_map *map = yard_create(8, 4);
    asc_panel shutter = yard_panel((asc_vec3){4, 0, 0}, (asc_vec3){4, 4, 0}, 3);
    shutter.door = yard_door(map, "shutter", 3);
    yard_add_panel(map, shutter);
    asc_map_set_door(map, shutter.door, 1, NULL);
    yard_build(map);
    asc_body body = yard_body(map, 4 + 0.1F * (float)_i, 2, 0);
    for (int32_t tick = 1; tick <= 30; tick++) {
        asc_map_set_door(map, shutter.door, 1 - (float)tick / 30, NULL);
        yard_push(&body, map, 0, 0);
    }
    ck_assert_float_eq_tol(body.position.x, 4 + RADIUS, CLOSE);
    asc_map_destroy(map);
}
END_TEST

START_TEST(a_body_with_nowhere_to_go_stays_put_and_says_so) {
    asc_map *map = yard_create(2, 2);
    yard_build(map);
    asc_body body = yard_body(map, 1, 1, 0);
    body.radius = 1.5F;
    yard_push(&body, map, 1, 0);
    ck_assert_uint_eq(body.state, ASC_BODY_STUCK);
    ck_assert_float_eq(body.position.x, 1);
    asc_map_destroy(map);
}
END_TEST

const char *add_tests(TCase *tests) {
    tcase_add_loop_test(tests, an_escalator_sets_a_standing_body_down_just_past_its_end, 0, 2);
    tcase_add_test(tests, walking_against_an_escalator_makes_headway_between_its_rails);
    tcase_add_loop_test(tests, a_lift_takes_its_rider_up_and_down_at_any_speed, 0, 4);
    tcase_add_test(tests, a_lift_that_rises_to_the_ceiling_puts_its_rider_off);
    tcase_add_loop_test(tests, a_closing_door_puts_a_body_out_but_not_through_a_wall, 0, 6);
    tcase_add_loop_test(tests, a_shutter_that_comes_down_on_a_body_moves_it_aside, 0, 3);
    tcase_add_test(tests, a_body_with_nowhere_to_go_stays_put_and_says_so);
    return "machinery";
}
