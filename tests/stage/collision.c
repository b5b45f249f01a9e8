// Movement, contacts and overlaps.
#include "boards.h"

#include <math.h>

static asc_id add_faller(float x, float y) {
    const asc_id id = add_box(ASC_ENTITY_MOVER, x, y, 2, 2);
    entity(id)->acceleration.y = 100;
    return id;
}

START_TEST(no_speed_passes_a_thin_wall_on_any_side) {
    static const asc_vec2 ways[] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
    const asc_vec2 way = ways[_i % 4];
    const float speed = powf(30, (float)(_i >> 2) + 2);
    const asc_id wall = add_box(ASC_ENTITY_SOLID, way.x * 10, way.y * 10, 0.125F, 0.125F);
    const asc_id ball = add_box(ASC_ENTITY_MOVER, 0, 0, 0.125F, 0.125F);
    entity(ball)->velocity = (asc_vec2){way.x * speed, way.y * speed};
    run_ticks(1);
    ck_assert_float_eq(entity(ball)->position.x, way.x * 9.875F);
    ck_assert_float_eq(entity(ball)->position.y, way.y * 9.875F);
    ck_assert_uint_eq(sides_met(ball, wall), 1U << _i % 4);
    ck_assert_uint_eq(entity(ball)->touching, 1U << _i % 4);
    ck_assert(entity(ball)->velocity.x == 0 && entity(ball)->velocity.y == 0);
}
END_TEST

START_TEST(corner_to_corner_is_a_landing) {
    const asc_id block = add_box(ASC_ENTITY_SOLID, 4, 4, 20, 20);
    const asc_id ball = add_box(ASC_ENTITY_MOVER, 0, 0, 1, 1);
    entity(ball)->velocity = (asc_vec2){600, 600};
    run_ticks(1);
    ck_assert_int_eq(entity(ball)->ground, block);
    ck_assert_float_eq_tol(entity(ball)->position.x, 10, 1e-4);
    ck_assert_float_eq(entity(ball)->position.y, 3);
}
END_TEST

START_TEST(nothing_catches_on_the_joints_of_a_floor_or_a_wall) {
    for (int32_t tile = 0; tile < 80; tile++) {
        add_box(ASC_ENTITY_SOLID, (float)tile, 2.1F, 1, 1);
        add_box(ASC_ENTITY_SOLID, -10, (float)tile, 1, 1);
    }
    const asc_id runner = add_faller(0, 0.1F);
    const asc_id slider = add_box(ASC_ENTITY_MOVER, -9, 0, 2, 2);
    entity(runner)->velocity.x = entity(slider)->velocity.y = 60;
    entity(slider)->acceleration.x = -100;
    run_ticks(60);
    ck_assert_float_eq_tol(entity(runner)->position.x, 60, 1e-3);
    ck_assert_float_eq_tol(entity(slider)->position.y, 60, 1e-3);
    ck_assert_uint_eq(entity(runner)->touching, ASC_SIDE_BOTTOM);
    ck_assert_uint_eq(entity(slider)->touching, ASC_SIDE_LEFT);
}
END_TEST

START_TEST(a_ledge_stops_only_what_falls_on_it) {
    const asc_id ledge = add_box(ASC_ENTITY_LEDGE, 0, 0, 10, 1);
    const asc_id jumper = add_faller(0, 3);
    const asc_id passer = add_box(ASC_ENTITY_MOVER, 12, 0, 1, 1);
    entity(jumper)->velocity.y = -40;
    entity(passer)->velocity.x = -20;
    run_ticks(60);
    ck_assert_int_eq(entity(jumper)->ground, ledge);
    ck_assert_float_eq(entity(jumper)->position.y, -2);
    ck_assert_float_eq_tol(entity(passer)->position.x, -8, 1e-3);
}
END_TEST

START_TEST(a_platform_carries_its_rider_whichever_way_it_goes) {
    static const asc_vec2 velocities[] = {{7.3F, 0}, {0, -50.7F}, {-3, 90.1F}};
    const asc_id platform = add_box(ASC_ENTITY_LEDGE, 0, 2, 4, 1);
    const asc_id rider = add_faller(1, 0);
    run_ticks(1);
    entity(platform)->velocity = velocities[_i];
    for (int32_t tick = 0; tick < 3000; tick++) {
        run_ticks(1);
        ck_assert_int_eq(entity(rider)->ground, platform);
    }
    ck_assert_float_eq_tol(entity(rider)->position.x, entity(platform)->position.x + 1, 0.05);
    ck_assert_float_eq_tol(entity(rider)->position.y, entity(platform)->position.y - 2, 0.01);
}
END_TEST

START_TEST(a_solid_pushes_a_mover_but_never_through_a_wall) {
    const asc_id ram = add_box(ASC_ENTITY_SOLID, 0, 0, 1, 2);
    const asc_id crate = add_box(ASC_ENTITY_MOVER, 2, 0, 2, 2);
    add_box(ASC_ENTITY_SOLID, 6, 0, 1, 2);
    entity(ram)->velocity.x = 0.3125F * powf(3, (float)_i);
    bool was_squeezed = false;
    while (entity(ram)->position.x < 8) {
        run_ticks(1);
        was_squeezed |= entity(crate)->touching == (ASC_SIDE_LEFT | ASC_SIDE_RIGHT);
    }
    ck_assert(was_squeezed);
    ck_assert_float_eq_tol(entity(crate)->position.x, 4, 0.02);
}
END_TEST

START_TEST(a_bounce_gives_back_its_share_and_drag_sets_a_top_speed) {
    add_box(ASC_ENTITY_SOLID, 1.5F, 0, 1, 1);
    const asc_id ball = add_box(ASC_ENTITY_MOVER, 0, 0, 1, 1);
    const asc_id leaf = add_faller(-500, 0);
    entity(ball)->velocity.x = 60;
    entity(ball)->bounce = 0.5F;
    entity(leaf)->drag.y = 10;
    run_ticks(120);
    ck_assert_float_eq(entity(ball)->velocity.x, -30);
    ck_assert_float_eq_tol(entity(leaf)->velocity.y, 10, 1e-3);
}
END_TEST

START_TEST(a_sensor_notices_what_it_crosses_and_stops_nothing) {
    const asc_id shot = add_box(ASC_ENTITY_SENSOR, 0, 0, 1, 1);
    const asc_id crossed = add_box(ASC_ENTITY_MOVER, 50, -50, 1, 1);
    const asc_id late = add_box(ASC_ENTITY_MOVER, 20, -50, 1, 1);
    const asc_id wall = add_box(ASC_ENTITY_SOLID, 70, 0, 1, 1);
    const asc_id beside = add_box(ASC_ENTITY_SENSOR, 80, 1, 1, 1);
    const asc_id scenery = add_box(ASC_ENTITY_SCENERY, 90, 0, 1, 1);
    entity(shot)->velocity.x = entity(crossed)->velocity.y = entity(late)->velocity.y = 6000;
    run_ticks(1);
    ck_assert_uint_eq(sides_met(shot, crossed) & sides_met(crossed, shot), ASC_SIDE_INSIDE);
    ck_assert_uint_eq(sides_met(shot, wall), ASC_SIDE_INSIDE);
    ck_assert_uint_eq(sides_met(shot, late) | sides_met(shot, beside) | sides_met(shot, scenery),
                      0);
    ck_assert_float_eq_tol(entity(shot)->position.x, 100, 1e-3);
    ck_assert_float_eq_tol(entity(crossed)->position.y, 50, 1e-3);
}
END_TEST

START_TEST(an_entity_meets_only_the_groups_that_it_asks_for) {
    const asc_id floor = add_box(ASC_ENTITY_SOLID, 0, 2, 9, 1);
    const asc_id ghost = add_faller(0, 0), cat = add_faller(1, 0);
    entity(floor)->groups = 2;
    entity(ghost)->meets = entity(ghost)->groups = 1;
    entity(cat)->meets = 2;
    run_ticks(1);
    ck_assert(sides_met(ghost, floor) == 0 && sides_met(ghost, cat) == ASC_SIDE_INSIDE);
    ck_assert(sides_met(cat, floor) == ASC_SIDE_BOTTOM && sides_met(cat, ghost) == 0);
}
END_TEST

static bool overlap(const asc_entity *a, const asc_entity *b, float margin) {
    return a->position.x + margin < b->position.x + b->extent.x &&
           b->position.x + margin < a->position.x + a->extent.x &&
           a->position.y + margin < b->position.y + b->extent.y &&
           b->position.y + margin < a->position.y + a->extent.y;
}

START_TEST(overlaps_of_every_size_match_a_test_of_each_pair) {
    enum { COUNT = 400 };
    uint64_t random = 1;
    for (int32_t index = 0; index < COUNT; index++) {
        float numbers[4];
        for (int32_t part = 0; part < 4; part++) {
            numbers[part] = part < 2 ? (float)asc_random_below(&random, 400) - 200
                                     : (float)(1 << asc_random_below(&random, index < 40 ? 17 : 5));
        }
        add_box(ASC_ENTITY_SENSOR, numbers[0], numbers[1], numbers[2], numbers[3]);
    }
    run_ticks(1);
    int32_t expected = 0;
    for (int32_t pair = 0; pair < COUNT * COUNT; pair++) {
        expected +=
            pair / COUNT != pair % COUNT && overlap(entity(pair / COUNT), entity(pair % COUNT), 0);
    }
    ck_assert_ptr_null(asc_stage_contact(stage, expected));
    for (int32_t index = 0; index < expected; index++) {
        const asc_contact *contact = asc_stage_contact(stage, index);
        ck_assert(contact != NULL && overlap(entity(contact->entity), entity(contact->other), 0));
    }
}
END_TEST

START_TEST(wild_movers_never_enter_a_solid_or_leave_their_pen) {
    enum { WALLS = 4, SOLIDS = 60, ALL = 90, SIDE = 200 };
    const float corner = _i == 0 ? 0 : ASC_STAGE_MAX_REACH - 2 * SIDE;
    uint64_t random = 7;
    for (int32_t wall = 0; wall < WALLS; wall++) {
        const float far = wall < 2 ? 0 : SIDE;
        add_box(ASC_ENTITY_SOLID, corner + (wall % 2 ? far : 0), corner + (wall % 2 ? 0 : far),
                wall % 2 ? 0.2F : SIDE + 1, wall % 2 ? SIDE + 1 : 0.2F);
    }
    for (int32_t index = WALLS; index < ALL; index++) {
        const float x = index < SOLIDS ? asc_random_between(&random, 10, SIDE) : 2;
        const float y = asc_random_between(&random, 2, SIDE - 9);
        const float width = asc_random_between(&random, 0.2F, 7);
        add_box(index < SOLIDS ? ASC_ENTITY_SOLID : ASC_ENTITY_MOVER, corner + x, corner + y, width,
                7.2F - width);
    }
    const asc_entity pen = {.position = {corner, corner}, .extent = {SIDE, SIDE}};
    int32_t faults = 0;
    for (int32_t tick = 0; tick < 400; tick++) {
        for (asc_id id = SOLIDS; id < ALL; id++) {
            const float most = powf(10, (float)asc_random_below(&random, 6));
            entity(id)->velocity.x = asc_random_between(&random, -most, most);
            entity(id)->velocity.y = asc_random_between(&random, -most, most);
        }
        run_ticks(1);
        for (int32_t pair = SOLIDS * SOLIDS; pair < ALL * SOLIDS; pair++) {
            const asc_entity *mover = entity(pair / SOLIDS);
            faults += !overlap(mover, &pen, 0) || overlap(mover, entity(pair % SOLIDS), 0.04F);
        }
    }
    ck_assert_int_eq(faults, 0);
}
END_TEST

const char *add_tests(TCase *tests) {
    use_fresh_stage(tests);
    tcase_add_loop_test(tests, no_speed_passes_a_thin_wall_on_any_side, 0, 20);
    tcase_add_test(tests, corner_to_corner_is_a_landing);
    tcase_add_test(tests, nothing_catches_on_the_joints_of_a_floor_or_a_wall);
    tcase_add_test(tests, a_ledge_stops_only_what_falls_on_it);
    tcase_add_loop_test(tests, a_platform_carries_its_rider_whichever_way_it_goes, 0, 3);
    tcase_add_loop_test(tests, a_solid_pushes_a_mover_but_never_through_a_wall, 0, 10);
    tcase_add_test(tests, a_bounce_gives_back_its_share_and_drag_sets_a_top_speed);
    tcase_add_test(tests, a_sensor_notices_what_it_crosses_and_stops_nothing);
    tcase_add_test(tests, an_entity_meets_only_the_groups_that_it_asks_for);
    tcase_add_test(tests, overlaps_of_every_size_match_a_test_of_each_pair);
    tcase_add_loop_test(tests, wild_movers_never_enter_a_solid_or_leave_their_pen, 0, 2);
    return "stage collision";
}
