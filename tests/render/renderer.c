// The renderer's contract: moving lights, bad calls and memory.
#include "support/budget.h"
#include "support/studio.h"
#include "support/suite.h"

#include <math.h>
#include <string.h>

#define ROOM                                                                                       \
    "atmosphere ambient=#000\nmaterial a\narea size=12,20 height=6 floor=a ceiling=a wall=a\n"
#define EYE ((asc_vec3){2, 10, 1.6F})

START_TEST(a_moving_light_colours_what_it_reaches_for_one_frame) {
    studio set = studio_of_level(ROOM, EYE);
    asc_light flash;
    asc_light_init(&flash, sizeof flash);
    flash.position = (asc_vec3){11, 10, 2};
    flash.colour = asc_rgb(0x00FF00);
    flash.radius = 4;
    ck_assert_int_eq(asc_renderer_add_light(set.renderer, &flash, NULL), ASC_OK);
    studio_draw(&set);
    const asc_colour near = studio_cell_at(&set, (asc_vec3){12, 10, 2}).background;
    const asc_colour off = studio_cell_at(&set, (asc_vec3){12, 12, 2}).background;
    ck_assert(near.r == 0 && near.g > 110 && off.g > 10 && off.g < near.g / 2);
    ck_assert_int_eq(studio_cell_at(&set, (asc_vec3){12, 15, 2}).background.g, 0);
    studio_draw(&set);
    ck_assert_int_eq(studio_cell_at(&set, (asc_vec3){12, 10, 2}).background.g, 0);
    studio_close(&set);
}
END_TEST

START_TEST(baked_light_shows_on_floors_walls_and_props_and_glow_needs_none) {
    studio set = studio_of_level(ROOM "light at=9,14@2 colour=#f00 radius=5\n"
                                      "box at=11,12 size=1,1,3 material=a\n"
                                      "box at=11,5 size=1,1,3 material=lamp\n",
                                 EYE);
    studio_draw(&set);
    const asc_vec3 lit[] = {{9, 14, 0}, {12, 15, 2}, {10.5F, 12, 2}};
    for (int32_t i = 0; i < 3; i++) {
        const asc_colour seen = studio_cell_at(&set, lit[i]).background;
        ck_assert_msg(seen.r > 20 && seen.g == 0, "point %d", i);
    }
    ck_assert_int_eq(studio_cell_at(&set, (asc_vec3){12, 8, 2}).background.r, 0);
    ck_assert_int_gt(studio_cell_at(&set, (asc_vec3){10.5F, 5, 2}).background.g, 153);
    studio_close(&set);
}
END_TEST

START_TEST(an_eye_in_a_solid_or_off_the_map_sees_only_fog) {
    const asc_vec3 eyes[] = {{2, 10, -1}, {2, 10, 7}, {-1, 10, 1}, {2, 20, 1}};
    studio set = studio_of_level(ROOM, eyes[_i]);
    studio_draw(&set);
    ck_assert_int_eq(studio_count(&set, " "), 200L * 56);
    studio_close(&set);
}
END_TEST

static void check_refused(studio *set, const asc_view *view, asc_status status, const char *cause) {
    asc_error error;
    ck_assert_int_eq(asc_renderer_draw(set->renderer, set->map, view, set->cells, &error), status);
    ck_assert_msg(strstr(error.message, cause) != NULL, "%s", error.message);
}

START_TEST(a_bad_view_is_refused_by_name) {
    studio set = studio_of_level(ROOM, EYE);
    asc_view view = set.view;
    const struct {
        float *field;
        const char *cause;
    } cases[] = {{&view.eye.y, "eye"},
                 {&view.yaw, "yaw"},
                 {&view.pitch, "pitch"},
                 {&view.field_of_view, "field of view"},
                 {&view.cell_aspect, "aspect"},
                 {&view.background, "background"},
                 {&view.brightness, "brightness"}};
    for (size_t i = 0; i < 2 * sizeof cases / sizeof *cases; i++) {
        *cases[i / 2].field = i % 2 == 0 ? NAN : INFINITY;
        check_refused(&set, &view, ASC_ERROR_ARGUMENT, cases[i / 2].cause);
        view = set.view;
    }
    view.time = NAN;
    check_refused(&set, &view, ASC_ERROR_ARGUMENT, "time");
    check_refused(&set, NULL, ASC_ERROR_ARGUMENT, "NULL");
    ck_assert_int_eq(asc_map_add_solid(set.map, (asc_rect){5, 5, 1, 1}, 0, 9, ASC_NONE, NULL),
                     ASC_OK);
    check_refused(&set, &set.view, ASC_ERROR_STATE, "asc_map_build");
    studio_close(&set);
}
END_TEST

START_TEST(lights_past_the_limit_are_refused) {
    asc_renderer *renderer = asc_renderer_create(NULL, NULL);
    asc_light light;
    asc_light_init(&light, sizeof light);
    for (int32_t i = 0; i < ASC_FRAME_MAX_LIGHTS; i++) {
        ck_assert_int_eq(asc_renderer_add_light(renderer, &light, NULL), ASC_OK);
    }
    ck_assert_int_eq(asc_renderer_add_light(renderer, &light, NULL), ASC_ERROR_LIMIT);
    asc_renderer_destroy(renderer);
}
END_TEST

static bool draw_twice(const asc_allocator *allocator, asc_error *error) {
    studio set = studio_of_level(ROOM "box at=6,10\n", EYE);
    asc_renderer_options options;
    asc_renderer_options_init(&options, sizeof options);
    options.allocator = allocator;
    asc_renderer *renderer = asc_renderer_create(&options, error);
    const bool drawn = renderer != NULL &&
                       asc_renderer_draw(renderer, set.map, &set.view, set.cells, error) == ASC_OK;
    if (drawn) {
        const budget *counts = allocator->user;
        const int32_t before = counts->requests;
        set.view.yaw = 2;
        ck_assert_int_eq(asc_renderer_draw(renderer, set.map, &set.view, set.cells, error), ASC_OK);
        ck_assert_int_eq(counts->requests, before);
    }
    asc_renderer_destroy(renderer);
    studio_close(&set);
    return drawn;
}

START_TEST(a_steady_frame_allocates_nothing_and_running_out_leaks_nothing) {
    refuse_each_request(draw_twice);
}
END_TEST

const char *add_tests(TCase *tests) {
    tcase_add_test(tests, a_moving_light_colours_what_it_reaches_for_one_frame);
    tcase_add_test(tests, baked_light_shows_on_floors_walls_and_props_and_glow_needs_none);
    tcase_add_loop_test(tests, an_eye_in_a_solid_or_off_the_map_sees_only_fog, 0, 4);
    tcase_add_test(tests, a_bad_view_is_refused_by_name);
    tcase_add_test(tests, lights_past_the_limit_are_refused);
    tcase_add_test(tests, a_steady_frame_allocates_nothing_and_running_out_leaks_nothing);
    return "renderer";
}
