// Doors and lifts on their journeys, and triggers.
#include "sim/arena.h"
#include "support/suite.h"
#include "world/map.h"

enum { DOOR = 0 };
typedef enum door_kind { SHUTTER, SLIDER, LIFT } door_kind;

// The door covers x from 10 to 13 and y from 4 to 7; the slider runs along y = 5.5.
static arena open_with(door_kind kind) {
    asc_map *map = yard_create(ARENA_SIDE, ARENA_SIDE);
    asc_door door;
    asc_door_init(&door, sizeof door);
    door.name = "door";
    door.travel = kind == SLIDER ? (asc_vec3){3, 0, 0} : (asc_vec3){0, 0, 3};
    ck_assert_int_eq(asc_map_add_door(map, &door, NULL), DOOR);
    asc_storey storey = yard_storey(0, kind == LIFT ? YARD_CEILING : 0);
    storey.door = DOOR;
    storey.door_moves = kind == LIFT ? ASC_DOOR_MOVES_FLOOR : ASC_DOOR_MOVES_CEILING;
    asc_panel pane = yard_panel((asc_vec3){10, 5.5F, 0}, (asc_vec3){13, 5.5F, 0}, 3);
    pane.door = DOOR;
    if (kind == SLIDER) {
        yard_add_panel(map, pane);
    } else {
        yard_add(map, (asc_rect){10, 4, 3, 3}, storey);
    }
    asc_light lamp;
    asc_light_init(&lamp, sizeof lamp);
    lamp.position = (asc_vec3){8, 5, 1};
    lamp.radius = 9;
    ck_assert_int_ne(asc_map_add_light(map, &lamp, NULL), ASC_NONE);
    return arena_open(map);
}

static void send(arena *place, float openness, float seconds, float wait, bool repeats) {
    const asc_door_motion motion = {sizeof motion, openness, seconds, wait, repeats};
    ck_assert_int_eq(asc_simulation_move_door(place->world, DOOR, &motion, NULL), ASC_OK);
}

static float openness(const arena *place) {
    return asc_map_door(place->map, DOOR)->openness;
}

START_TEST(a_door_takes_its_time_waits_and_goes_back) {
    arena place = open_with(SHUTTER);
    send(&place, 1, 2, 0.5F, false);
    const asc_event started = arena_first(&place, ASC_EVENT_DOOR_STARTED);
    ck_assert(started.subject == DOOR && started.amount == 1 && started.position.x == 11.5F);
    int32_t ticks = 0;
    ck_assert_float_eq(arena_await(&place, ASC_EVENT_DOOR_STOPPED, 200, &ticks).amount, 1);
    ck_assert_int_eq(ticks, 120);
    ck_assert_float_eq(arena_await(&place, ASC_EVENT_DOOR_STARTED, 200, &ticks).amount, 0);
    ck_assert_int_eq(ticks, 30);
    arena_run(&place, 300);
    ck_assert_float_eq(openness(&place), 0);
    arena_close(&place);
}
END_TEST

START_TEST(a_door_waits_rather_than_close_on_an_actor) {
    arena place = open_with(_i == 0 ? SHUTTER : SLIDER);
    send(&place, 1, 0, 0, false);
    ck_assert_float_eq(openness(&place), 1);
    const asc_id id = arena_add(&place, arena_foe(11.5F, 5.5F, 0));
    send(&place, 0, 0.5F, 0, false);
    arena_run(&place, 120);
    ck_assert_float_eq_tol(openness(&place), (_i == 0 ? 1.75F : 1.8F) / 3, 2.1F * YARD_TICK);
    ck_assert_float_eq(arena_actor(&place, id)->body.position.x, 11.5F);
    asc_simulation_remove_actor(place.world, id);
    ck_assert_float_eq(arena_await(&place, ASC_EVENT_DOOR_STOPPED, 30, NULL).amount, 0);
    arena_close(&place);
}
END_TEST

// Its middle is far from the actor: within the rows of the actors' grid, or beyond them.
START_TEST(a_long_door_waits_for_an_actor_at_its_far_end) {
    const int32_t length = _i == 0 ? 20 : 100;
    asc_map *map = yard_create(length, ARENA_SIDE);
    asc_storey storey = yard_storey(0, 0);
    storey.door = yard_door(map, "door", 3);
    yard_add(map, (asc_rect){0, 4, length, 3}, storey);
    arena place = arena_open(map);
    send(&place, 1, 0, 0, false);
    arena_add(&place, arena_foe((float)length - 0.5F, 5.5F, 0));
    send(&place, 0, 0.5F, 0, false);
    arena_run(&place, 60);
    ck_assert_float_eq_tol(openness(&place), 1.75F / 3, 2.1F * YARD_TICK);
    arena_close(&place);
}
END_TEST

START_TEST(a_lift_carries_its_riders_to_and_fro) {
    arena place = open_with(LIFT);
    const asc_id rider = arena_add(&place, arena_foe(11, 5, 0));
    arena_put_player(&place, 12, 6, 0);
    arena_run(&place, 10);
    send(&place, 1, 0.5F, 0.2F, true);
    for (int32_t trip = 1; trip <= 5; trip++) {
        arena_await(&place, ASC_EVENT_DOOR_STOPPED, 45, NULL);
        ck_assert_float_eq_tol(arena_actor(&place, rider)->body.position.z, (float)(trip % 2 * 3),
                               1e-4F);
        ck_assert_float_eq_tol(arena_actor(&place, ASC_PLAYER)->body.position.z,
                               (float)(trip % 2 * 3), 1e-4F);
    }
    arena_close(&place);
}
END_TEST

static bool have_same_light(const asc_map *a, const asc_map *b) {
    return memcmp(a->light_samples.items, b->light_samples.items,
                  (size_t)a->light_samples.count * sizeof(light_sample)) == 0;
}

START_TEST(the_light_catches_up_with_a_door_over_the_next_steps) {
    arena gradual = open_with(SHUTTER), sudden = open_with(SHUTTER);
    ck_assert_int_eq(asc_map_set_door(sudden.map, DOOR, 1, NULL), ASC_OK);
    send(&gradual, 1, 0, 0, false);
    arena_run(&gradual, 1);
    ck_assert(!have_same_light(gradual.map, sudden.map));
    arena_run(&gradual, ASC_TICKS_PER_SECOND);
    ck_assert(have_same_light(gradual.map, sudden.map));
    arena_close(&gradual);
    arena_close(&sudden);
}
END_TEST

START_TEST(a_trigger_counts_the_teams_that_it_watches_in_and_out) {
    arena place = arena_open(NULL);
    asc_trigger box;
    asc_trigger_init(&box, sizeof box);
    for (int32_t i = 0; i < 70; i++) {
        asc_simulation_add_trigger(place.world, &box, NULL);
    }
    box.low = (asc_vec3){5, 0, 0};
    box.high = (asc_vec3){8, 9, 2};
    const asc_id for_player = asc_simulation_add_trigger(place.world, &box, NULL);
    box.teams = 1U << FOE_TEAM;
    const asc_id for_foes = asc_simulation_add_trigger(place.world, &box, NULL);
    const asc_id foe = arena_add(&place, arena_foe(6, 6, 0));
    ck_assert_int_eq(arena_await(&place, ASC_EVENT_ENTERED, 1, NULL).subject, for_foes);
    place.command.forward = 1;
    const asc_event entered = arena_await(&place, ASC_EVENT_ENTERED, 120, NULL);
    ck_assert(entered.actor == ASC_PLAYER && entered.subject == for_player);
    ck_assert_float_eq_tol(entered.position.x, 5, 4 * YARD_TICK);
    ck_assert_int_eq(asc_simulation_occupant_count(place.world, for_player), 1);
    asc_simulation_remove_actor(place.world, foe);
    ck_assert_int_eq(arena_first(&place, ASC_EVENT_LEFT).actor_kind, FOE_KIND);
    ck_assert_int_eq(asc_simulation_occupant_count(place.world, for_foes), 0);
    ck_assert_int_eq(arena_await(&place, ASC_EVENT_LEFT, 120, NULL).subject, for_player);
    arena_close(&place);
}
END_TEST

const char *add_tests(TCase *tests) {
    tcase_add_test(tests, a_door_takes_its_time_waits_and_goes_back);
    tcase_add_loop_test(tests, a_door_waits_rather_than_close_on_an_actor, 0, 2);
    tcase_add_loop_test(tests, a_long_door_waits_for_an_actor_at_its_far_end, 0, 2);
    tcase_add_test(tests, a_lift_carries_its_riders_to_and_fro);
    tcase_add_test(tests, the_light_catches_up_with_a_door_over_the_next_steps);
    tcase_add_test(tests, a_trigger_counts_the_teams_that_it_watches_in_and_out);
    return "doors";
}
