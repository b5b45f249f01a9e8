// Particles and beams: how they move, what hides them and what they refuse.
#include "render/effects/particles.h"
#include "support/budget.h"
#include "support/studio.h"
#include "support/suite.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#define HALL "area size=40,20 height=9 floor=plain wall=plain ceiling=plain\n"
#define TICK (1.0F / 60)

// No surface here has this glyph.
#define MARK "Q"

static const asc_vec3 eye = {2, 10, 1.5F}, up = {0, 0, 1};

typedef struct stage {
    studio set;
    asc_particles *pool;
} stage;

static asc_burst marked(int32_t shape, int32_t count) {
    asc_burst burst;
    asc_burst_init(&burst, sizeof burst);
    burst.shape = shape;
    burst.count = count;
    burst.life[0] = burst.life[1] = 10;
    burst.glyphs = MARK;
    burst.glow = 1;
    burst.colours[0] = asc_rgb(0xFF0000);
    return burst;
}

// Its one burst has id 0.
static stage stage_of(const char *level, const asc_burst *burst) {
    stage play = {.set = studio_of_level(level, eye)};
    play.pool = asc_particles_create(play.set.map, NULL, NULL);
    asc_error error;
    ck_assert_msg(asc_particles_add_burst(play.pool, burst, &error) == 0, "%s", error.message);
    return play;
}

static void stage_close(stage *play) {
    asc_particles_destroy(play->pool);
    studio_close(&play->set);
}

static void step(const stage *play, int32_t ticks) {
    for (int32_t i = 0; i < ticks; i++) {
        asc_particles_step(play->pool, TICK);
    }
}

static void draw(stage *play, float blend) {
    ck_assert_int_eq(asc_renderer_add_particles(play->set.renderer, play->pool, blend, 1, NULL),
                     ASC_OK);
    studio_draw(&play->set);
}

START_TEST(a_particle_is_drawn_between_its_last_two_places) {
    asc_burst burst = marked(ASC_SHAPE_FLAKE, 1);
    burst.speed[0] = burst.speed[1] = 2;
    stage play = stage_of(HALL, &burst);
    asc_particles_emit(play.pool, 0, (asc_vec3){7, 9.01F, 1.4F}, (asc_vec3){0, 5, 0});
    asc_particles_step(play.pool, 1);
    const float blend = (float)_i / 4;
    draw(&play, blend);
    ck_assert_int_eq(studio_count(&play.set, MARK), 1);
    ck_assert_int_eq(studio_cell_at(&play.set, (asc_vec3){7, 9.01F + 2 * blend, 1.4F}).glyph, 'Q');
    studio_draw(&play.set);
    ck_assert_int_eq(studio_count(&play.set, MARK), 0);
    stage_close(&play);
}
END_TEST

START_TEST(particles_keep_within_their_cone_speed_and_life) {
    asc_burst burst = marked(ASC_SHAPE_SPARK, 500);
    burst.cone = 0.3F;
    burst.speed[0] = 2, burst.speed[1] = 3;
    burst.life[0] = 0.5F, burst.life[1] = 1;
    stage play = stage_of(HALL, &burst);
    const asc_vec3 axis = asc_aim((float)_i, (float)(_i - 2) * 45 * DEGREE);
    asc_particles_emit(play.pool, 0, eye, axis);
    float widest = 0;
    for (const particle *at = play.pool->items; at < play.pool->items + 500; at++) {
        const float speed = asc_vec3_length(at->velocity);
        ck_assert_float_eq_tol(speed, 2.5F, 0.501F);
        widest = fmaxf(widest, acosf(fminf(asc_vec3_dot(at->velocity, axis) / speed, 1)));
    }
    ck_assert_float_eq_tol(widest, 0.295F, 0.006F);
    step(&play, 29);
    ck_assert_int_eq(asc_particles_count(play.pool), 500);
    step(&play, 32);
    ck_assert_int_eq(asc_particles_count(play.pool), 0);
    stage_close(&play);
}
END_TEST

START_TEST(bouncing_particles_stay_in_the_room_and_rest_and_dying_ones_end) {
    asc_burst burst = marked(ASC_SHAPE_FLAKE, 200);
    burst.flags = _i == 0 ? ASC_BURST_BOUNCES : ASC_BURST_DIES;
    burst.cone = 3.14F;
    burst.speed[1] = 200;
    burst.gravity = 10;
    burst.bounce = 0.5F;
    stage play = stage_of(HALL, &burst);
    asc_particles_emit(play.pool, 0, eye, up);
    step(&play, 540);
    ck_assert_int_eq(asc_particles_count(play.pool), _i == 0 ? 200 : 0);
    for (const particle *at = play.pool->items; at < play.pool->items + play.pool->count; at++) {
        ck_assert(at->is_resting && at->position.z > 0 && at->position.z < 0.05F);
        ck_assert(fabsf(at->position.x - 20) < 20 && fabsf(at->position.y - 10) < 10);
    }
    stage_close(&play);
}
END_TEST

// Its radius is 70% to 100% of 1 m at 5 m, less a ragged rim; a metre there is a tenth of the grid.
START_TEST(a_near_puff_covers_the_same_share_of_every_grid) {
    asc_burst burst = marked(ASC_SHAPE_PUFF, 1);
    burst.radius[0] = burst.radius[1] = 1;
    stage play = stage_of(HALL, &burst);
    asc_particles_emit(play.pool, 0, (asc_vec3){7, 10, 1.5F}, up);
    float shares[3];
    for (int32_t scale = 1; scale <= 3; scale++) {
        asc_cells_resize(play.set.cells, 100 * scale, 28 * scale, NULL);
        draw(&play, 1);
        const float disc = 3.14159F * 10 * 5 * (float)(scale * scale);
        shares[scale - 1] = (float)studio_count(&play.set, MARK) / disc;
        ck_assert(shares[scale - 1] > 0.49F / 1.7F && shares[scale - 1] < 1);
        ck_assert_float_eq_tol(shares[scale - 1], shares[0], 0.06F);
    }
    stage_close(&play);
}
END_TEST

// The view's left side runs through 7,15. The spark flies away from it, with 1 m of streak.
START_TEST(a_puff_or_a_spark_shows_though_its_middle_is_beside_the_view) {
    asc_burst burst = marked(_i == 0 ? ASC_SHAPE_PUFF : ASC_SHAPE_SPARK, 1);
    burst.radius[0] = burst.radius[1] = _i == 0 ? 1 : 0;
    burst.speed[0] = burst.speed[1] = _i == 0 ? 0 : 20;
    stage play = stage_of(HALL, &burst);
    const asc_vec3 inside = {7, 14.97F, 1.45F};
    draw(&play, 0);
    const asc_cell bare = studio_cell_at(&play.set, inside);
    asc_particles_emit(play.pool, 0, (asc_vec3){7, 15.4F, inside.z}, (asc_vec3){0, 1, 0});
    draw(&play, 0);
    ck_assert_int_lt(studio_cell_at(&play.set, inside).background.g, bare.background.g / 2);
    stage_close(&play);
}
END_TEST

START_TEST(a_cloud_of_tiny_flakes_is_thinner_on_a_coarse_grid) {
    asc_burst burst = marked(ASC_SHAPE_FLAKE, 100);
    burst.scatter = 3;
    burst.radius[0] = burst.radius[1] = 0.04F;
    stage play = stage_of(HALL, &burst);
    asc_particles_emit(play.pool, 0, (asc_vec3){12, 10, 3}, up);
    asc_cells_resize(play.set.cells, 100, 28, NULL);
    draw(&play, 1);
    const int32_t coarse = studio_count(&play.set, MARK);
    asc_cells_resize(play.set.cells, 300, 84, NULL);
    draw(&play, 1);
    ck_assert(coarse > 0 && 2 * coarse < studio_count(&play.set, MARK));
    stage_close(&play);
}
END_TEST

START_TEST(a_wall_hides_every_shape_and_the_floor_cuts_it_cell_by_cell) {
    asc_burst burst = marked(_i, 1);
    burst.radius[0] = burst.radius[1] = 2;
    stage play = stage_of(HALL, &burst);
    asc_particles_emit(play.pool, 0, (asc_vec3){40.1F, 10, 4}, up);
    draw(&play, 1);
    ck_assert_int_eq(studio_count(&play.set, MARK), 0);
    asc_particles_emit(play.pool, 0, (asc_vec3){7, 10, 0.1F}, up);
    draw(&play, 1);
    ck_assert_int_gt(studio_count(&play.set, MARK), 0);
    for (int32_t column = 0; column < 200; column++) {
        ck_assert_int_ne(
            studio_cell_at(&play.set, (asc_vec3){7, 8 + (float)column / 50, -0.2F}).glyph, 'Q');
    }
    stage_close(&play);
}
END_TEST

START_TEST(a_seed_gives_one_picture_with_either_kernel_and_again_after_clearing) {
    asc_burst burst = marked(_i, 300);
    burst.cone = 3;
    burst.scatter = 6;
    burst.speed[1] = burst.wander = 9;
    burst.radius[1] = 2;
    burst.life[0] = 0.1F, burst.life[1] = 1;
    burst.colours[1] = (asc_colour){0, 255, 0, 20};
    stage play = stage_of(HALL, &burst);
    play.set.view.tint = play.set.view.vignette = (asc_colour){0, 0, 255, 99};
    asc_cells_resize(play.set.cells, 203, 57, NULL);
    uint64_t hashes[2];
    for (int32_t pass = 0; pass < 2; pass++) {
        asc_particles_clear(play.pool);
        asc_particles_emit(play.pool, 0, (asc_vec3){6, 10, 2}, up);
        step(&play, 10);
        draw(&play, 0.5F);
        hashes[pass] =
            asc_hash(0, asc_cells_read_data(play.set.cells), sizeof(asc_cell) * 203 * 57);
        asc_renderer_destroy(play.set.renderer);
        play.set.renderer = asc_renderer_create(
            &(asc_renderer_options){.size = sizeof(asc_renderer_options), .max_lanes = 4}, NULL);
    }
    ck_assert(hashes[0] == hashes[1]);
    stage_close(&play);
}
END_TEST

START_TEST(a_bursts_light_fades_and_obeys_its_strength) {
    asc_burst burst = marked(ASC_SHAPE_PUFF, 0);
    burst.light = asc_rgb(0xFF0000);
    burst.light_radius = burst.light_seconds = 2;
    stage play = stage_of(HALL, &burst);
    asc_particles_emit(play.pool, 0, eye, up);
    asc_light first, later;
    ck_assert_int_eq(asc_particles_lights(play.pool, 1, 1, &first, 1), 1);
    ck_assert_int_eq(asc_particles_lights(play.pool, 1, 0, &later, 1), 0);
    asc_particles_step(play.pool, 1);
    ck_assert_int_eq(asc_particles_lights(play.pool, 1, 0.5F, &later, 1), 1);
    ck_assert_float_eq_tol(later.intensity, first.intensity / 4, 1e-5F);
    asc_particles_step(play.pool, 1);
    ck_assert_int_eq(asc_particles_lights(play.pool, 1, 1, &later, 1), 0);
    stage_close(&play);
}
END_TEST

START_TEST(a_beam_is_unbroken_and_its_glyphs_follow_its_slope) {
    static const struct {
        asc_vec3 from, to;
        uint32_t glyph;
    } cases[] = {{{7, 12, 1.45F}, {7, 8, 1.45F}, '-'},
                 {{7, 9.98F, 0.5F}, {7, 9.98F, 3.5F}, '|'},
                 {{7, 11, 0.5F}, {7, 9, 3.5F}, '/'},
                 {{7, 9, 0.5F}, {7, 11, 3.5F}, '\\'},
                 {{-5, 9.8F, 1.2F}, {30, 9.8F, 1.2F}, '\\'}};
    studio set = studio_of_level(HALL, eye);
    const asc_beam beam = {sizeof beam, cases[_i].from, cases[_i].to, 0, asc_rgb(0xFF0000)};
    ck_assert_int_eq(asc_renderer_add_beam(set.renderer, &beam, NULL), ASC_OK);
    studio_draw(&set);
    int32_t count = 0;
    for (int32_t i = 0; i < 200 * 56; i++) {
        const asc_cell cell = asc_cells_read_data(set.cells)[i];
        if (cell.background.r > 4 * cell.background.g + 50) {
            ck_assert_int_eq(cell.glyph, cases[_i].glyph);
            count++;
        }
    }
    // At 5 m, a metre is 20 columns or 10 rows. The last runs from 0.3 m to 28 m, and off screen.
    static const int32_t lengths[] = {80, 30, 40, 40, 36};
    ck_assert_int_le(abs(count - lengths[_i]), 1);
    studio_close(&set);
}
END_TEST

START_TEST(a_bad_burst_is_refused_by_name) {
    static const char *const causes[] = {"shape",  "count",  "cone", "speed", "life",
                                         "glyphs", "glyphs", "glow", "light", "drag"};
    asc_burst bursts[10];
    for (int32_t i = 0; i < 10; i++) {
        bursts[i] = marked(ASC_SHAPE_PUFF, 1);
    }
    stage play = stage_of(HALL, bursts);
    bursts[0].shape = 4;
    bursts[1].count = -1;
    bursts[2].cone = 90;
    bursts[3].speed[0] = 1;
    bursts[4].life[0] = 0;
    bursts[5].glyphs = "";
    bursts[6].glyphs = "a\nb";
    bursts[7].glow = 2;
    bursts[8].light.a = 1;
    bursts[9].drag = NAN;
    asc_error error;
    ck_assert_int_eq(asc_particles_add_burst(play.pool, &bursts[_i], &error), ASC_NONE);
    ck_assert_msg(strstr(error.message, causes[_i]) != NULL, "%s", error.message);
    asc_particles_emit(play.pool, 1, eye, up);
    asc_particles_emit(play.pool, 0, (asc_vec3){NAN, 0, 0}, up);
    ck_assert_int_eq(asc_particles_count(play.pool), 0);
    stage_close(&play);
}
END_TEST

static bool overfill(const asc_allocator *allocator, asc_error *error) {
    studio set = studio_of_level(HALL, eye);
    const asc_burst burst = marked(ASC_SHAPE_STAR, 40);
    asc_particles *pool = asc_particles_create(
        set.map, &(asc_particles_options){sizeof(asc_particles_options), 100, 1, allocator}, error);
    asc_renderer *renderer =
        pool == NULL
            ? NULL
            : asc_renderer_create(&(asc_renderer_options){.size = sizeof(asc_renderer_options),
                                                          .allocator = allocator},
                                  error);
    bool going = renderer != NULL && asc_particles_add_burst(pool, &burst, error) != ASC_NONE;
    const budget *counts = allocator->user;
    for (int32_t frame = 0; going && frame < 5; frame++) {
        const int32_t before = counts->requests;
        ck_assert_int_eq(asc_particles_count(pool), frame < 3 ? 40 * frame : 100);
        asc_renderer_add_particles(renderer, pool, 1, 1, NULL);
        going = asc_renderer_draw(renderer, set.map, &set.view, set.cells, error) == ASC_OK;
        asc_particles_emit(pool, 0, (asc_vec3){7, 10, 2}, up);
        asc_particles_step(pool, TICK);
        ck_assert(frame == 0 || counts->requests == before);
    }
    asc_renderer_destroy(renderer);
    asc_particles_destroy(pool);
    studio_close(&set);
    return going;
}

START_TEST(a_pool_fills_without_allocating_and_running_out_leaks_nothing) {
    refuse_each_request(overfill);
}
END_TEST

START_TEST(a_table_row_that_leaves_fields_out_gives_a_white_star_for_a_second) {
    stage play = stage_of(HALL, &(asc_burst){.size = sizeof(asc_burst), .count = 1, .glow = 1});
    const asc_vec3 place = {7, 9.01F, 1.4F};
    asc_particles_emit(play.pool, 0, place, up);
    step(&play, 55);
    draw(&play, 1);
    const asc_cell cell = studio_cell_at(&play.set, place);
    ck_assert_int_eq(cell.glyph, '*');
    ck_assert(cell.foreground.r > 200 && cell.foreground.g > 200 && cell.foreground.b > 200);
    step(&play, 10);
    ck_assert_int_eq(asc_particles_count(play.pool), 0);
    stage_close(&play);
}
END_TEST

const char *add_tests(TCase *tests) {
    tcase_add_loop_test(tests, a_particle_is_drawn_between_its_last_two_places, 0, 5);
    tcase_add_loop_test(tests, particles_keep_within_their_cone_speed_and_life, 0, 5);
    tcase_add_loop_test(tests, bouncing_particles_stay_in_the_room_and_rest_and_dying_ones_end, 0,
                        2);
    tcase_add_test(tests, a_near_puff_covers_the_same_share_of_every_grid);
    tcase_add_loop_test(tests, a_wall_hides_every_shape_and_the_floor_cuts_it_cell_by_cell, 0, 4);
    tcase_add_loop_test(tests, a_seed_gives_one_picture_with_either_kernel_and_again_after_clearing,
                        0, 4);
    tcase_add_loop_test(tests, a_puff_or_a_spark_shows_though_its_middle_is_beside_the_view, 0, 2);
    tcase_add_test(tests, a_cloud_of_tiny_flakes_is_thinner_on_a_coarse_grid);
    tcase_add_test(tests, a_bursts_light_fades_and_obeys_its_strength);
    tcase_add_loop_test(tests, a_beam_is_unbroken_and_its_glyphs_follow_its_slope, 0, 5);
    tcase_add_loop_test(tests, a_bad_burst_is_refused_by_name, 0, 10);
    tcase_add_test(tests, a_pool_fills_without_allocating_and_running_out_leaks_nothing);
    tcase_add_test(tests, a_table_row_that_leaves_fields_out_gives_a_white_star_for_a_second);
    return "particles";
}
