// Actors: how they move, push each other and feel.
#include "sim/arena.h"
#include "support/suite.h"

#include <ascast/random.h>

#include <math.h>

static asc_vec3 feet(arena *place, asc_id id) {
    return arena_actor(place, id)->body.position;
}

START_TEST(an_actor_comes_up_to_its_wish_and_back_to_rest) {
    arena place = arena_open(NULL);
    asc_actor *walker = arena_actor(&place, arena_add(&place, arena_foe(5, 5, 0)));
    arena_run(&place, 5);
    walker->wish = (asc_vec3){3, 0, 9};
    arena_run(&place, 1);
    ck_assert_float_eq_tol(walker->body.velocity.x, 3 * walker->grip * YARD_TICK, 1e-5F);
    arena_run(&place, 60);
    ck_assert_float_eq(walker->body.velocity.x, 3);
    ck_assert_float_eq(walker->body.position.z, 0);
    ck_assert_float_eq_tol(walker->body.position.x - asc_actor_position(walker, 0.5F).x,
                           3 * YARD_TICK / 2, 1e-5F);
    walker->wish = (asc_vec3){0};
    arena_run(&place, 60);
    ck_assert_float_eq(walker->body.velocity.x, 0);
    ck_assert_float_eq(walker->last_position.x, walker->body.position.x);
    arena_close(&place);
}
END_TEST

START_TEST(a_flyer_neither_falls_nor_snaps_to_the_floor) {
    arena place = arena_open(NULL);
    asc_actor model = arena_foe(5, 5, 0.2F);
    model.flags |= ASC_ACTOR_FLYING;
    model.wish.x = 1;
    asc_actor *flyer = arena_actor(&place, arena_add(&place, model));
    arena_run(&place, 60);
    ck_assert_float_eq(flyer->body.position.z, 0.2F);
    flyer->wish = (asc_vec3){0, 0, 8};
    arena_run(&place, 180);
    ck_assert_float_eq(flyer->body.position.z, YARD_CEILING - model.body.height);
    flyer->flags &= ~(uint32_t)ASC_ACTOR_FLYING;
    const asc_event landing = arena_await(&place, ASC_EVENT_LANDED, 120, NULL);
    ck_assert_float_eq_tol(landing.amount, sqrtf(2 * 16 * (YARD_CEILING - model.body.height)),
                           0.01F);
    arena_close(&place);
}
END_TEST

START_TEST(the_lighter_of_two_gives_way_more) {
    arena place = arena_open(NULL);
    asc_actor heavy = arena_foe(5.4F, 5, 0);
    heavy.mass *= 3;
    const asc_id light_id = arena_add(&place, arena_foe(5, 5, 0));
    arena_run(&place, 5);
    const asc_id heavy_id = arena_add(&place, heavy);
    arena_run(&place, 5);
    ck_assert_float_eq_tol(feet(&place, light_id).x, 5 - 0.2F * 3 / 4, 1e-3F);
    ck_assert_float_eq_tol(feet(&place, heavy_id).x, 5.4F + 0.2F / 4, 1e-3F);
    arena_close(&place);
}
END_TEST

START_TEST(a_fixed_actor_of_any_girth_stops_a_running_player) {
    arena place = arena_open(NULL);
    asc_actor post = arena_foe(10, 5, 0);
    post.flags |= ASC_ACTOR_FIXED;
    post.girth = _i == 0 ? 0.3F : 4;
    const asc_id id = arena_add(&place, post);
    asc_simulation_push(place.world, id, (asc_vec3){5, 0, 0});
    arena_put_player(&place, 2, 5, 0);
    place.command = (asc_command){.forward = 1, .buttons = ASC_BUTTON_RUN};
    arena_run(&place, 180);
    const asc_controller *player = asc_simulation_read_player(place.world);
    ck_assert_float_eq(feet(&place, id).x, 10);
    ck_assert_float_eq_tol(player->body.position.x, 10 - post.girth - 0.3F, 2e-3F);
    ck_assert_float_eq(player->eye.x, player->body.position.x);
    arena_close(&place);
}
END_TEST

START_TEST(actors_do_not_meet_over_heads_or_through_glass) {
    asc_map *map = yard_create(ARENA_SIDE, ARENA_SIDE);
    yard_add_panel(map, yard_panel((asc_vec3){10, 0, 0}, (asc_vec3){10, 20, 0}, 3));
    arena place = arena_open(map);
    const asc_id below = arena_add(&place, arena_foe(9.6F, 5, 0));
    asc_actor above = arena_foe(9.5F, 5, 1.8F), beyond = arena_foe(10.4F, 5, 0);
    above.flags |= ASC_ACTOR_FLYING | ASC_ACTOR_FEELING;
    beyond.flags |= ASC_ACTOR_FEELING;
    beyond.girth = 0.9F;
    arena_add(&place, above);
    arena_add(&place, beyond);
    arena_run(&place, 3);
    ck_assert_float_eq(feet(&place, below).x, 9.6F);
    ck_assert_int_eq(arena_count(&place, ASC_EVENT_TOUCH), 0);
    arena_close(&place);
}
END_TEST

START_TEST(two_that_meet_head_on_get_past) {
    arena place = arena_open(NULL);
    asc_actor eastward = arena_foe(10, 5, 0), westward = arena_foe(12, 5, 0);
    eastward.wish.x = 1.5F;
    westward.wish.x = -1.5F;
    const asc_id first = arena_add(&place, eastward), second = arena_add(&place, westward);
    arena_run(&place, 240);
    ck_assert_float_gt(feet(&place, first).x, feet(&place, second).x + 1);
    arena_close(&place);
}
END_TEST

START_TEST(a_crush_puts_nobody_into_or_through_a_thin_wall) {
    asc_map *map = yard_create(ARENA_SIDE, ARENA_SIDE);
    yard_add_panel(map, yard_panel((asc_vec3){10, 0, 0}, (asc_vec3){10, ARENA_SIDE, 0}, 3));
    arena place = arena_open(map);
    uint64_t seed = (uint64_t)_i;
    for (int32_t i = 0; i < 100; i++) {
        asc_actor actor = arena_foe(8, 2, 0);
        actor.mass = asc_random_between(&seed, 1, 1000);
        actor.girth = asc_random_between(&seed, 0.3F, 1.2F);
        actor.wish = (asc_vec3){asc_random_between(&seed, 0, 15), -4, 0};
        arena_add(&place, actor);
    }
    for (int32_t tick = 0; tick < 120; tick++) {
        arena_run(&place, 1);
        for (asc_id id = ASC_PLAYER; id != ASC_NONE;
             id = asc_simulation_next_actor(place.world, id)) {
            const asc_body *body = &asc_simulation_read_actor(place.world, id)->body;
            if (body->position.x > 10 - body->radius + 1e-3F ||
                !asc_body_fits(body, map, body->position)) {
                ck_abort_msg("actor %d is at %f, %f", id, body->position.x, body->position.y);
            }
        }
    }
    arena_close(&place);
}
END_TEST

START_TEST(a_feeling_actor_reports_each_tick_of_a_touch) {
    arena place = arena_open(NULL);
    asc_actor pickup = arena_foe(5.5F, 5, 0);
    pickup.flags = ASC_ACTOR_FIXED | ASC_ACTOR_FEELING;
    const asc_id id = arena_add(&place, pickup);
    arena_put_player(&place, 4.8F, 5, 0);
    ck_assert_int_eq(arena_count(&place, ASC_EVENT_TOUCH), 0);
    arena_put_player(&place, 5, 5, 0);
    arena_run(&place, 10);
    const asc_event touch = arena_first(&place, ASC_EVENT_TOUCH);
    ck_assert(touch.actor == id && touch.actor_kind == FOE_KIND && touch.other == ASC_PLAYER);
    ck_assert_float_eq(feet(&place, ASC_PLAYER).x, 5);
    arena_close(&place);
}
END_TEST

START_TEST(a_walk_into_a_pool_has_footsteps_and_one_splash) {
    asc_map *map = yard_create(ARENA_SIDE, ARENA_SIDE);
    asc_storey pool = yard_storey(0, YARD_CEILING);
    pool.water = 0.25F;
    yard_add(map, (asc_rect){10, 0, 20, 5}, pool);
    arena place = arena_open(map);
    place.command.forward = 1;
    int32_t steps = 0, splashes = 0, landings = 0;
    while (feet(&place, ASC_PLAYER).x < 15) {
        arena_run(&place, 1);
        steps += feet(&place, ASC_PLAYER).x < 1 + 4.5F * 1.8F &&
                 arena_count(&place, ASC_EVENT_FOOTSTEP) > 0;
        splashes += arena_count(&place, ASC_EVENT_SPLASH);
        landings += arena_count(&place, ASC_EVENT_LANDED);
    }
    ck_assert(steps == 4 && splashes == 1 && landings == 0);
    arena_close(&place);
}
END_TEST

const char *add_tests(TCase *tests) {
    tcase_add_test(tests, an_actor_comes_up_to_its_wish_and_back_to_rest);
    tcase_add_test(tests, a_flyer_neither_falls_nor_snaps_to_the_floor);
    tcase_add_test(tests, the_lighter_of_two_gives_way_more);
    tcase_add_loop_test(tests, a_fixed_actor_of_any_girth_stops_a_running_player, 0, 2);
    tcase_add_test(tests, actors_do_not_meet_over_heads_or_through_glass);
    tcase_add_test(tests, two_that_meet_head_on_get_past);
    tcase_add_loop_test(tests, a_crush_puts_nobody_into_or_through_a_thin_wall, 0, 4);
    tcase_add_test(tests, a_feeling_actor_reports_each_tick_of_a_touch);
    tcase_add_test(tests, a_walk_into_a_pool_has_footsteps_and_one_splash);
    return "actors";
}
