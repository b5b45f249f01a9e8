// Ids, pointers, refusals and memory.
#include "boards.h"
#include "support/budget.h"

#include <math.h>
#include <string.h>

static void do_nothing(void *user, asc_id timer) {
    (void)user;
    (void)timer;
}

START_TEST(pointers_last_and_stale_ids_find_nothing) {
    const asc_id first = show(ART("a"), 0, 0), gone = show(ART("b"), 1, 0);
    const asc_entity *kept = entity(first);
    const asc_id sprite = entity(gone)->sprite;
    asc_stage_remove_entity(stage, gone);
    for (int32_t index = 0; index < 999; index++) {
        show(sprite_of(first)->art, 0, 0);
    }
    ck_assert(entity(first) == kept && entity(gone) == NULL && entity(ASC_NONE) == NULL);
    ck_assert_ptr_null(asc_stage_sprite(stage, sprite));
    int32_t count = 0;
    for (asc_id id = ASC_NONE; (id = asc_stage_next_entity(stage, id)) != ASC_NONE; count++) {
        asc_stage_remove_entity(stage, id);
    }
    ck_assert_int_eq(count, 1000);
    expect_picture("  \n");
}
END_TEST

START_TEST(removing_the_oldest_sprite_makes_the_next_the_entitys_own) {
    const asc_id id = show(ART("a"), 0, 0);
    const asc_id second = asc_stage_add_sprite(stage, id, ART("b"), (asc_vec2){1, 0}, NULL);
    asc_stage_remove_sprite(stage, entity(id)->sprite);
    ck_assert_int_eq(entity(id)->sprite, second);
    expect_picture(" b\n");
}
END_TEST

START_TEST(a_field_out_of_range_is_named_and_no_time_passes) {
    asc_entity *wrong = entity(show(NULL, 0, 0));
    const struct {
        float *field;
        const char *name;
    } cases[] = {{&wrong->position.x, "position"},
                 {&wrong->extent.y, "extent"},
                 {&wrong->velocity.y, "velocity"},
                 {&wrong->acceleration.x, "acceleration"},
                 {&wrong->drag.x, "drag"},
                 {&wrong->lifetime, "lifetime"},
                 {&wrong->bounce, "bounce"},
                 {&asc_stage_camera(stage, ASC_STAGE_MAIN_CAMERA)->lead.x, "camera 0"}};
    for (size_t index = 0; index < 2 * sizeof cases / sizeof *cases; index++) {
        asc_error error;
        *cases[index / 2].field = index % 2 ? NAN : INFINITY;
        ck_assert_int_eq(asc_stage_step(stage, TICK, &error), ASC_ERROR_ARGUMENT);
        ck_assert_ptr_nonnull(strstr(error.message, cases[index / 2].name));
        *cases[index / 2].field = 0;
    }
    ck_assert_double_eq(asc_stage_time(stage), 0);
}
END_TEST

START_TEST(what_falls_for_ever_stays_within_reach) {
    const asc_id id = add_box(ASC_ENTITY_MOVER, 0, 0, 1, 1);
    entity(id)->acceleration.y = 1e9F;
    run_ticks(200);
    ck_assert_float_eq(entity(id)->position.y, ASC_STAGE_MAX_REACH);
}
END_TEST

START_TEST(bad_arguments_and_too_many_parts_are_refused) {
    const asc_vec2 zero = {0};
    const asc_art *art = ART("a", "b");
    asc_error error;
    ck_assert_int_eq(asc_stage_add_animation(stage, art, (float[]){1, 0}, 2, &error), ASC_NONE);
    ck_assert_ptr_nonnull(strstr(error.message, "frame 1"));
    ck_assert_int_eq(asc_stage_add_animation(stage, art, (float[]){1, 1, 1}, 3, NULL), ASC_NONE);
    ck_assert_int_eq(asc_stage_add_entity(stage, 5, art, zero, NULL), ASC_NONE);
    ck_assert_int_eq(asc_stage_add_entity(NULL, 0, art, zero, NULL), ASC_NONE);
    ck_assert_int_eq(asc_stage_add_sprite(stage, 0, art, zero, NULL), ASC_NONE);
    ck_assert_int_eq(asc_stage_push(stage, 0, zero, 0, 0, NULL), ASC_NONE);
    ck_assert_int_eq(asc_stage_add_timer(stage, NAN, 0, do_nothing, NULL, NULL), ASC_NONE);
    ck_assert_int_eq(asc_stage_add_timer(stage, 0, 1e-9F, do_nothing, NULL, NULL), ASC_NONE);
    ck_assert_int_eq(asc_stage_add_layer(stage, -1, NULL), ASC_NONE);
    ck_assert_int_eq(asc_stage_step(stage, NAN, NULL), ASC_ERROR_ARGUMENT);
    for (asc_id id = 1; id <= ASC_STAGE_MAX_LAYERS; id++) {
        ck_assert_int_eq(asc_stage_add_layer(stage, 1, NULL), id < ASC_STAGE_MAX_LAYERS ? id : -1);
        ck_assert_int_eq(asc_stage_add_camera(stage, NULL), id < ASC_STAGE_MAX_CAMERAS ? id : -1);
    }
}
END_TEST

// Adds a short-lived ball, and steps.
static bool add_ball(asc_stage *own, const asc_art *art, asc_error *error) {
    const asc_id id = asc_stage_add_entity(own, ASC_ENTITY_MOVER, art, (asc_vec2){0}, error);
    if (id == ASC_NONE) {
        return false;
    }
    asc_stage_entity(own, id)->lifetime = 0.2F;
    return asc_stage_push(own, id, (asc_vec2){0, 30}, 0, 0, error) != ASC_NONE &&
           asc_stage_step(own, TICK, error) == ASC_OK;
}

static const asc_art *ball_art;

static bool play_a_while(const asc_allocator *allocator, asc_error *error) {
    asc_stage *own = asc_stage_create(allocator, error);
    const bool has_played =
        own != NULL && asc_stage_add_animation(own, ball_art, &(float){1}, 1, error) != ASC_NONE &&
        add_ball(own, ball_art, error) && add_ball(own, ball_art, error);
    asc_stage_destroy(own);
    return has_played;
}

START_TEST(nothing_leaks_when_memory_runs_out) {
    ball_art = ART("o");
    refuse_each_request(play_a_while);
}
END_TEST

START_TEST(a_steady_frame_allocates_nothing_though_entities_come_and_go) {
    budget counts = {0};
    const asc_allocator allocator = budget_allocator(&counts);
    asc_stage *own = asc_stage_create(&allocator, NULL);
    asc_cells *cells = asc_cells_create(9, 9, NULL, NULL);
    const asc_art *art = ART("o");
    int32_t warm = 0;
    for (int32_t tick = 0; tick < 500; tick++) {
        warm = tick <= 30 ? counts.requests : warm;
        ck_assert(add_ball(own, art, NULL));
        asc_stage_has_changed(own, cells);
        asc_stage_draw(own, cells);
    }
    ck_assert_int_eq(counts.requests, warm);
    asc_cells_destroy(cells);
    asc_stage_destroy(own);
}
END_TEST

const char *add_tests(TCase *tests) {
    use_fresh_stage(tests);
    tcase_add_test(tests, pointers_last_and_stale_ids_find_nothing);
    tcase_add_test(tests, removing_the_oldest_sprite_makes_the_next_the_entitys_own);
    tcase_add_test(tests, a_field_out_of_range_is_named_and_no_time_passes);
    tcase_add_test(tests, what_falls_for_ever_stays_within_reach);
    tcase_add_test(tests, bad_arguments_and_too_many_parts_are_refused);
    tcase_add_test(tests, nothing_leaks_when_memory_runs_out);
    tcase_add_test(tests, a_steady_frame_allocates_nothing_though_entities_come_and_go);
    return "stage parts";
}
