// Shots, projectiles, blasts and damage.
#include "sim/arena.h"
#include "support/suite.h"

#include <math.h>

static const asc_vec3 east = {1, 0, 0};

static int32_t health(arena *place, asc_id id) {
    return arena_actor(place, id)->health;
}

static asc_hit shoot_east(arena *place, asc_id attacker, int32_t damage, asc_vec3 from) {
    asc_hit hit;
    ck_assert_int_eq(asc_simulation_shoot(place->world, &(asc_attack){attacker, damage, 0}, from,
                                          east, 20, &hit, NULL),
                     ASC_OK);
    return hit;
}

static asc_projectile bolt(asc_id attacker, asc_vec3 centre, float speed) {
    asc_projectile made;
    asc_projectile_init(&made, sizeof made);
    made.centre = centre;
    made.velocity.x = speed;
    made.hit = (asc_attack){attacker, 10, 0};
    return made;
}

static asc_id launch(arena *place, asc_projectile projectile) {
    const asc_id id = asc_simulation_launch(place->world, &projectile, NULL);
    ck_assert_int_ne(id, ASC_NONE);
    return id;
}

// A pane of some height runs north along x = 10.
static arena open_with_pane(float height) {
    asc_map *map = yard_create(ARENA_SIDE, ARENA_SIDE);
    yard_add_panel(map, yard_panel((asc_vec3){10, 0, 0}, (asc_vec3){10, ARENA_SIDE, 0}, height));
    return arena_open(map);
}

START_TEST(a_shot_passes_team_mates_and_hits_the_nearest_foe_at_its_girth) {
    arena place = arena_open(NULL);
    asc_actor mate = arena_foe(4, 5, 0), wide = arena_foe(8, 5, 0);
    mate.team = 0;
    wide.girth = 1;
    const asc_id behind = arena_add(&place, arena_foe(12, 5, 0));
    const asc_id friendly = arena_add(&place, mate), target = arena_add(&place, wide);
    const asc_hit hit = shoot_east(&place, ASC_PLAYER, 30, (asc_vec3){2, 5, 1});
    ck_assert(hit.kind == ASC_HIT_BODY && hit.body == target);
    ck_assert_float_eq_tol(hit.point.x, 7, 1e-4F);
    ck_assert(health(&place, target) == 70 && health(&place, behind) == 100);
    ck_assert_int_eq(arena_first(&place, ASC_EVENT_IMPACT).subject, ASC_HIT_BODY);
    ck_assert_int_eq(shoot_east(&place, ASC_NONE, 30, (asc_vec3){2, 5, 1}).body, friendly);
    ck_assert_int_eq(shoot_east(&place, ASC_PLAYER, 30, (asc_vec3){8.9F, 5, 1}).body, target);
    arena_close(&place);
}
END_TEST

START_TEST(a_girth_that_sticks_through_a_wall_cannot_be_hit_there) {
    arena place = open_with_pane(3);
    asc_actor wide = arena_foe(10.4F, 5, 0);
    wide.girth = 1;
    const asc_id id = arena_add(&place, wide);
    ck_assert_int_eq(shoot_east(&place, ASC_PLAYER, 30, (asc_vec3){2, 5, 1}).kind, ASC_HIT_PANEL);
    launch(&place, bolt(ASC_PLAYER, (asc_vec3){2, 5, 1}, 20));
    ck_assert_int_eq(arena_await(&place, ASC_EVENT_IMPACT, 60, NULL).subject, ASC_HIT_PANEL);
    ck_assert_int_eq(health(&place, id), 100);
    arena_close(&place);
}
END_TEST

START_TEST(the_player_is_killed_once_and_can_still_move) {
    arena place = arena_open(NULL);
    const asc_attack blow = {arena_add(&place, arena_foe(9, 9, 0)), 60, 2};
    for (int32_t i = 0; i < 3; i++) {
        ck_assert_int_eq(asc_simulation_hurt(place.world, ASC_PLAYER, &blow, east, NULL), ASC_OK);
    }
    ck_assert(arena_count(&place, ASC_EVENT_HURT) == 2 &&
              arena_count(&place, ASC_EVENT_KILLED) == 1);
    ck_assert_int_eq(arena_first(&place, ASC_EVENT_KILLED).other_kind, FOE_KIND);
    ck_assert_uint_eq(arena_actor(&place, ASC_PLAYER)->flags, ASC_ACTOR_DEAD);
    ck_assert_int_eq(health(&place, ASC_PLAYER), 0);
    ck_assert_float_eq(asc_simulation_player(place.world)->body.velocity.x, 2 * blow.push);
    place.command.forward = 1;
    arena_run(&place, 60);
    ck_assert_float_eq_tol(arena_actor(&place, ASC_PLAYER)->body.position.x, 1 + 4, 0.01F);
    arena_close(&place);
}
END_TEST

START_TEST(the_invulnerable_feel_a_blow_by_their_mass_and_lose_nothing) {
    arena place = arena_open(NULL);
    asc_actor model = arena_foe(5, 5, 0);
    model.flags |= ASC_ACTOR_INVULNERABLE;
    model.mass = 160;
    const asc_id id = arena_add(&place, model);
    asc_simulation_hurt(place.world, id, &(asc_attack){ASC_PLAYER, 500, 6}, east, NULL);
    ck_assert_float_eq(arena_first(&place, ASC_EVENT_HURT).amount, 500);
    ck_assert_int_eq(health(&place, id), 100);
    ck_assert_float_eq(arena_actor(&place, id)->body.velocity.x, 3);
    arena_close(&place);
}
END_TEST

START_TEST(no_speed_takes_a_projectile_through_a_pane_or_an_actor) {
    const float speeds[] = {3, 15, 60, 333, ASC_BODY_MAX_SPEED};
    arena place = open_with_pane(3);
    const asc_id foe = arena_add(&place, arena_foe(8, 15, 0));
    const asc_id id = launch(&place, bolt(ASC_PLAYER, (asc_vec3){5, 5, 1}, speeds[_i]));
    const asc_event impact = arena_await(&place, ASC_EVENT_IMPACT, 120, NULL);
    ck_assert(impact.subject == ASC_HIT_PANEL && impact.actor == id && impact.direction.x == -1);
    ck_assert_float_eq_tol(impact.position.x, 10, 1e-4F);
    ck_assert_ptr_null(asc_simulation_actor(place.world, id));
    launch(&place, bolt(ASC_PLAYER, (asc_vec3){5, 15.35F, 1}, speeds[_i]));
    ck_assert_int_eq(arena_await(&place, ASC_EVENT_IMPACT, 120, NULL).subject, ASC_HIT_BODY);
    ck_assert_int_eq(health(&place, foe), 90);
    arena_close(&place);
}
END_TEST

START_TEST(a_lob_lands_where_its_parabola_does) {
    arena place = arena_open(NULL);
    asc_projectile can = bolt(ASC_PLAYER, (asc_vec3){2, 5, 5}, 8);
    can.gravity = 10;
    can.blast_radius = 1;
    launch(&place, can);
    ck_assert_float_eq_tol(arena_await(&place, ASC_EVENT_IMPACT, 90, NULL).position.x, 2 + 8,
                           0.01F);
    ck_assert_float_gt(arena_first(&place, ASC_EVENT_BLAST).position.z, 0.05F);
    arena_close(&place);
}
END_TEST

START_TEST(a_projectile_bursts_when_its_time_is_up_or_inside_a_solid) {
    arena place = arena_open(NULL);
    asc_projectile brief = bolt(ASC_NONE, (asc_vec3){2, 5, 5}, 1);
    brief.lifetime = 0.5F;
    launch(&place, brief);
    int32_t ticks = 0;
    ck_assert_int_eq(arena_await(&place, ASC_EVENT_IMPACT, 90, &ticks).subject, ASC_HIT_NOTHING);
    ck_assert_int_eq(ticks, ASC_TICKS_PER_SECOND / 2);
    launch(&place, bolt(ASC_NONE, (asc_vec3){5, 5, -1}, 10));
    ck_assert_int_eq(arena_await(&place, ASC_EVENT_IMPACT, 1, NULL).subject, ASC_HIT_SOLID);
    arena_close(&place);
}
END_TEST

START_TEST(a_projectile_keeps_the_team_and_kind_of_a_launcher_that_is_gone) {
    arena place = arena_open(NULL);
    const asc_id launcher = arena_add(&place, arena_foe(9, 1, 0));
    const asc_id mate = arena_add(&place, arena_foe(5, 1, 0));
    launch(&place, bolt(launcher, (asc_vec3){9, 1, 1}, -20));
    asc_simulation_remove_actor(place.world, launcher);
    const asc_event hurt = arena_await(&place, ASC_EVENT_HURT, 60, NULL);
    ck_assert(hurt.actor == ASC_PLAYER && hurt.other == launcher && hurt.other_kind == FOE_KIND);
    ck_assert_int_eq(health(&place, mate), 100);
    arena_close(&place);
}
END_TEST

START_TEST(a_blast_fades_with_distance_and_reaches_over_low_cover_only) {
    arena place = open_with_pane(_i == 0 ? 1.2F : 3);
    const asc_id open = arena_add(&place, arena_foe(8 - 2.3F, 5, 0));
    const asc_id covered = arena_add(&place, arena_foe(8 + 3.3F, 5, 0));
    const asc_id distant = arena_add(&place, arena_foe(8, 5 + 4.4F, 0));
    asc_simulation_blast(place.world, &(asc_attack){ASC_PLAYER, 79, 0}, (asc_vec3){8, 5, 1}, 4,
                         NULL);
    ck_assert_int_eq(health(&place, open), 100 - 40);
    ck_assert_int_eq(health(&place, covered), _i == 0 ? 100 - 20 : 100);
    ck_assert_int_eq(health(&place, distant), 100);
    arena_close(&place);
}
END_TEST

START_TEST(a_floor_shelters_from_a_blast) {
    asc_map *map = yard_create(ARENA_SIDE, ARENA_SIDE);
    yard_deck(map, (asc_rect){5, 5, 10, 10}, 3);
    arena place = arena_open(map);
    const asc_id below = arena_add(&place, arena_foe(10, 10, 0));
    const asc_id above = arena_add(&place, arena_foe(11, 10, 3));
    asc_simulation_blast(place.world, &(asc_attack){ASC_NONE, 50, 0}, (asc_vec3){10, 10, 3}, 6,
                         NULL);
    ck_assert(health(&place, below) == 100 && health(&place, above) < 100);
    arena_close(&place);
}
END_TEST

START_TEST(rockets_that_are_shot_down_blast_for_the_shooter_in_a_chain) {
    arena place = arena_open(NULL);
    arena_put_player(&place, 5, 5, 0);
    const asc_id launcher = arena_add(&place, arena_foe(5.3F, 7.3F, 0));
    asc_projectile rocket = bolt(launcher, (asc_vec3){5.3F, 5, 1}, 0);
    rocket.health = 1;
    rocket.blast_radius = 1.5F;
    rocket.blast_damage = 39;
    const asc_id first = launch(&place, rocket);
    rocket.centre.y = 6;
    rocket.blast_radius = 1.2F;
    const asc_id second = launch(&place, rocket);
    shoot_east(&place, ASC_PLAYER, 1, (asc_vec3){5, 5, 1});
    ck_assert_int_eq(arena_first(&place, ASC_EVENT_KILLED).actor, first);
    ck_assert_int_eq(arena_first(&place, ASC_EVENT_BLAST).other, ASC_PLAYER);
    ck_assert_int_eq(arena_count(&place, ASC_EVENT_BLAST), 2);
    ck_assert_ptr_null(asc_simulation_actor(place.world, second));
    const float players_share = 1 - (hypotf(0.3F, 1) - 0.3F) / 1.2F;
    ck_assert_int_eq(health(&place, ASC_PLAYER), 100 - 20 - (int32_t)ceilf(39 * players_share / 2));
    ck_assert_int_eq(health(&place, launcher), 100 - (int32_t)ceilf(39 * (1 - 1 / 1.2F)));
    arena_close(&place);
}
END_TEST

const char *add_tests(TCase *tests) {
    tcase_add_test(tests, a_shot_passes_team_mates_and_hits_the_nearest_foe_at_its_girth);
    tcase_add_test(tests, a_girth_that_sticks_through_a_wall_cannot_be_hit_there);
    tcase_add_test(tests, the_player_is_killed_once_and_can_still_move);
    tcase_add_test(tests, the_invulnerable_feel_a_blow_by_their_mass_and_lose_nothing);
    tcase_add_loop_test(tests, no_speed_takes_a_projectile_through_a_pane_or_an_actor, 0, 5);
    tcase_add_test(tests, a_lob_lands_where_its_parabola_does);
    tcase_add_test(tests, a_projectile_bursts_when_its_time_is_up_or_inside_a_solid);
    tcase_add_test(tests, a_projectile_keeps_the_team_and_kind_of_a_launcher_that_is_gone);
    tcase_add_loop_test(tests, a_blast_fades_with_distance_and_reaches_over_low_cover_only, 0, 2);
    tcase_add_test(tests, a_floor_shelters_from_a_blast);
    tcase_add_test(tests, rockets_that_are_shot_down_blast_for_the_shooter_in_a_chain);
    return "combat";
}
