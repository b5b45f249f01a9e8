// What a shooter asks of its actors: where they start, who is a foe, and how to get at the player.
#include "arena.h"
#include "support/level_text.h"
#include "support/suite.h"

#include <ascast/ascast.h>

#include <math.h>
#include <string.h>

// A wall at x = 5 with a gap at its north end, and the player to its west, at 1, 1.
static const char level_text[] = "ascast 1\n"
                                 "area size=12,12\n"
                                 "area at=5,0 size=1,10 solid\n"
                                 "thing Imp at=8,2 yaw=north repeat=2 step=0,3\n"
                                 "thing mole at=5.5,3\n"
                                 "art imp\nglyphs\n|@|\nend\nsheet imp art=imp size=2,2 glow=1\n";

static arena place;

static void set_up(void) {
    place = arena_open(map_of(level_text));
}

static void tear_down(void) {
    arena_close(&place);
}

START_TEST(things_of_a_kind_become_actors_where_they_stand) {
    const asc_actor foe = arena_foe(0, 0, 0);
    ck_assert_int_eq(asc_simulation_add_things(place.world, "imp", &foe, NULL), ASC_OK);
    ck_assert_int_eq(asc_simulation_add_things(place.world, "ogre", &foe, NULL), ASC_OK);
    ck_assert_int_eq(asc_simulation_foe_count(place.world, ASC_PLAYER), 2);
    const asc_actor *first =
        arena_actor(&place, asc_simulation_next_actor(place.world, ASC_PLAYER));
    ck_assert_float_eq(first->body.position.x, 8);
    ck_assert_float_eq_tol(first->yaw, 1.5708F, 1e-4F);

    asc_error error;
    ck_assert_int_eq(asc_simulation_add_things(place.world, "mole", &foe, &error),
                     ASC_ERROR_ARGUMENT);
    ck_assert_msg(strstr(error.message, "level:5:") == error.message, "%s", error.message);
    ck_assert_ptr_nonnull(strstr(error.message, "the mole: "));
    ck_assert_int_eq(asc_simulation_add_things(place.world, NULL, &foe, NULL), ASC_ERROR_ARGUMENT);
    ck_assert_int_eq(asc_simulation_add_things(place.world, "imp", NULL, NULL), ASC_ERROR_ARGUMENT);
}
END_TEST

START_TEST(the_nearest_foe_is_alive_hostile_and_in_sight) {
    const asc_id hidden = arena_add(&place, arena_foe(7, 1, 0));
    const asc_id far = arena_add(&place, arena_foe(1, 11, 0));
    const asc_id near = arena_add(&place, arena_foe(1, 9, 0));
    arena_actor(&place, arena_add(&place, arena_foe(3, 1, 0)))->team = 0;
    arena_run(&place, 1);
    ck_assert(!asc_simulation_sees(place.world, ASC_PLAYER, hidden));
    ck_assert_int_eq(asc_simulation_foe_count(place.world, ASC_PLAYER), 3);
    ck_assert_int_eq(asc_simulation_nearest_foe(place.world, ASC_PLAYER), near);
    asc_simulation_hurt(place.world, near, &(asc_attack){ASC_PLAYER, 100, 0}, (asc_vec3){0}, NULL);
    ck_assert_int_eq(asc_simulation_foe_count(place.world, ASC_PLAYER), 2);
    ck_assert_int_eq(asc_simulation_nearest_foe(place.world, ASC_PLAYER), far);
    ck_assert_int_eq(asc_simulation_nearest_foe(NULL, ASC_PLAYER), ASC_NONE);
    ck_assert_int_eq(asc_simulation_foe_count(place.world, 999), 0);
}
END_TEST

START_TEST(sight_shots_and_blasts_follow_a_teleport_before_any_step) {
    const asc_id west = arena_add(&place, arena_foe(3, 1, 0));
    const asc_id east = arena_add(&place, arena_foe(7, 1, 0));
    arena_run(&place, _i);
    arena_put_player(&place, 10, 1, 0);
    ck_assert(asc_simulation_sees(place.world, east, ASC_PLAYER));
    ck_assert(!asc_simulation_sees(place.world, ASC_PLAYER, west));
    ck_assert_int_eq(asc_simulation_nearest_foe(place.world, ASC_PLAYER), east);
    ck_assert_int_eq(asc_simulation_nearest_foe(place.world, east), ASC_PLAYER);

    asc_hit hit;
    asc_simulation_trace(place.world, east, (asc_vec3){7, 1, 1}, (asc_vec3){1, 0, 0}, 9, &hit,
                         NULL);
    ck_assert_int_eq(hit.body, ASC_PLAYER);
    asc_simulation_trace(place.world, west, (asc_vec3){3, 1, 1}, (asc_vec3){-1, 0, 0}, 9, &hit,
                         NULL);
    ck_assert_int_eq(hit.body, ASC_NONE);

    const asc_attack attack = {east, 30, 0};
    asc_simulation_blast(place.world, &attack, (asc_vec3){1, 1, 1}, 1, NULL);
    ck_assert_int_eq(arena_actor(&place, ASC_PLAYER)->health, 100);
    asc_simulation_blast(place.world, &attack, (asc_vec3){10, 1, 1}, 1, NULL);
    ck_assert_int_eq(arena_actor(&place, ASC_PLAYER)->health, 70);
    ck_assert_float_eq(arena_first(&place, ASC_EVENT_HURT).position.x, 10);
}
END_TEST

START_TEST(a_chaser_goes_round_a_wall_to_a_player_who_has_moved) {
    asc_navigator *navigator = asc_navigator_create(place.map, NULL, NULL);
    const asc_id foe = arena_add(&place, arena_foe(7, 1, 0));
    asc_chase chase = {0};
    // The way round is some 22 m, which takes under six seconds.
    for (int tick = 0; tick < 7 * ASC_TICKS_PER_SECOND; tick++) {
        if (tick == ASC_TICKS_PER_SECOND) {
            arena_put_player(&place, 4, 1, 0);
        }
        arena_run(&place, 1);
        ck_assert_int_eq(
            asc_simulation_chase(place.world, foe, ASC_PLAYER, 4, &chase, navigator, NULL), ASC_OK);
    }
    ck_assert_float_lt(asc_vec3_distance(arena_actor(&place, foe)->body.position,
                                         arena_actor(&place, ASC_PLAYER)->body.position),
                       1);
    ck_assert_int_eq(
        asc_simulation_chase(place.world, foe, ASC_PLAYER, NAN, &chase, navigator, NULL),
        ASC_ERROR_ARGUMENT);
    ck_assert_int_eq(asc_simulation_chase(place.world, foe, 999, 4, &chase, navigator, NULL),
                     ASC_ERROR_ARGUMENT);
    asc_navigator_destroy(navigator);
}
END_TEST

// The depth of the middle of the picture, looking north from the player.
static float depth_with_cast(const char *const *sheets, int32_t count) {
    asc_renderer *renderer = asc_renderer_create(NULL, NULL);
    asc_cells *cells = asc_cells_create(41, 21, NULL, NULL);
    asc_view view;
    asc_view_init(&view, sizeof view);
    view.eye = (asc_vec3){1, 1, 1};
    view.yaw = 1.5708F;
    ck_assert_int_eq(asc_renderer_add_actors(renderer, place.world, sheets, count, 1, NULL),
                     ASC_OK);
    ck_assert_int_eq(asc_renderer_draw(renderer, place.map, &view, cells, NULL), ASC_OK);
    const float depth = asc_renderer_depth(renderer, 20, 10);
    asc_error error;
    ck_assert_int_eq(
        asc_renderer_add_actors(renderer, place.world, (const char *[]){"ogre"}, 1, 1, &error),
        ASC_ERROR_ARGUMENT);
    ck_assert_ptr_nonnull(strstr(error.message, "'ogre'"));
    asc_cells_destroy(cells);
    asc_renderer_destroy(renderer);
    return depth;
}

START_TEST(an_actor_is_drawn_if_its_kind_has_a_sheet) {
    const int32_t kind = _i == 0 ? 1 : 70;
    const char *sheets[71] = {NULL};
    arena_actor(&place, arena_add(&place, arena_foe(1, 5, 0)))->kind = kind;
    ck_assert_float_eq_tol(depth_with_cast(sheets, 71), 11, 0.5F);
    sheets[kind] = "imp";
    ck_assert_float_eq_tol(depth_with_cast(sheets, 71), 4, 0.5F);
    ck_assert_float_eq_tol(depth_with_cast(sheets, kind), 11, 0.5F);
}
END_TEST

START_TEST(a_table_of_actions_is_added_whole_or_not_at_all) {
    const asc_action table[] = {
        {"fire", ASC_BUTTON_GAME, {'X', ASC_MOUSE_LEFT}}, {"use", 0, {'E'}}, {"bad", 0, {'e'}}};
    asc_input *input = asc_input_create(NULL, NULL);
    ck_assert_int_eq(asc_input_add_actions(input, table, 3, NULL), ASC_NONE);
    ck_assert_int_eq(asc_input_find_action(input, "fire"), ASC_NONE);
    ck_assert_int_eq(asc_input_add_actions(input, &(asc_action){.name = "plain"}, 1, NULL), 0);
    ck_assert_int_eq(asc_input_binding(input, 0, 0), ASC_NONE);
    ck_assert_int_eq(asc_input_add_actions(input, table, 2, NULL), 1);
    ck_assert_int_eq(asc_input_binding(input, 1, 1), ASC_MOUSE_LEFT);
    ck_assert_uint_eq(asc_input_button(input, 1), ASC_BUTTON_GAME);
    ck_assert_int_eq(asc_input_binding(input, 2, 0), 'E');
    asc_input_destroy(input);
}
END_TEST

const char *add_tests(TCase *tests) {
    tcase_add_checked_fixture(tests, set_up, tear_down);
    tcase_add_test(tests, things_of_a_kind_become_actors_where_they_stand);
    tcase_add_test(tests, the_nearest_foe_is_alive_hostile_and_in_sight);
    tcase_add_loop_test(tests, sight_shots_and_blasts_follow_a_teleport_before_any_step, 0, 2);
    tcase_add_test(tests, a_chaser_goes_round_a_wall_to_a_player_who_has_moved);
    tcase_add_loop_test(tests, an_actor_is_drawn_if_its_kind_has_a_sheet, 0, 2);
    tcase_add_test(tests, a_table_of_actions_is_added_whole_or_not_at_all);
    return "foes";
}
