// The view: projecting points, tints, and the limit on flashes.
#include "support/studio.h"
#include "support/suite.h"

#include <math.h>

#define HALL "area size=40,20 height=9 floor=plain wall=plain ceiling=plain\n"

static const asc_vec3 eye = {2, 10, 1.5F};

START_TEST(a_point_on_a_cells_ray_projects_to_that_cell_and_back) {
    studio set = studio_of_level(HALL, eye);
    uint64_t random = 1;
    for (int32_t trial = 0; trial < 200; trial++) {
        set.view.yaw = asc_random_between(&random, -7, 7);
        set.view.pitch = asc_random_between(&random, -0.9F, 0.9F);
        set.view.field_of_view = asc_random_between(&random, 0.8F, 2);
        const float column = asc_random_between(&random, -50, 250);
        const float row = asc_random_between(&random, -20, 80);
        const float depth = asc_random_between(&random, 1, 50);
        const asc_vec3 ray = studio_ray(&set, (double)column, (double)row);
        const asc_vec3 point = asc_vec3_along(eye, ray, depth);
        asc_vec3 place, back;
        ck_assert(asc_view_project(&set.view, 200, 56, point, &place));
        ck_assert_float_lt(asc_vec3_distance(place, (asc_vec3){column, row, depth}), 0.01F);
        ck_assert(asc_view_unproject(&set.view, 200, 56, place, &back));
        ck_assert_float_lt(asc_vec3_distance(back, point), 0.01F);
        ck_assert(!asc_view_project(&set.view, 200, 56, asc_vec3_along(eye, ray, -depth), &place));
    }
    studio_close(&set);
}
END_TEST

START_TEST(projecting_refuses_the_eye_itself_and_bad_arguments) {
    asc_view view;
    asc_view_init(&view, sizeof view);
    const asc_vec3 ahead = {1, 0, 0};
    asc_vec3 place = {7, 7, 7};
    ck_assert(!asc_view_project(&view, 80, 24, view.eye, &place));
    ck_assert(!asc_view_project(&view, 80, 24, (asc_vec3){1, NAN, 0}, &place));
    ck_assert(!asc_view_project(&view, 0, 24, ahead, &place));
    ck_assert(!asc_view_project(NULL, 80, 24, ahead, &place));
    ck_assert(!asc_view_project(&view, 80, 24, ahead, NULL));
    ck_assert(!asc_view_unproject(&view, 80, 24, (asc_vec3){1, 1, INFINITY}, &place));
    ck_assert_float_eq(place.x, 7);
}
END_TEST

static int32_t redness(asc_cell cell) {
    return cell.background.r - cell.background.g;
}

START_TEST(a_tint_colours_all_and_a_vignette_spares_the_middle_and_both_keep_the_glyphs) {
    studio set = studio_of_level(HALL, eye);
    studio_draw(&set);
    const asc_cell middle = studio_cell(&set, 100, 28), corner = studio_cell(&set, 199, 55);
    *(_i == 0 ? &set.view.tint : &set.view.vignette) = (asc_colour){255, 0, 0, 128};
    studio_draw(&set);
    ck_assert_int_gt(redness(studio_cell(&set, 199, 55)), redness(corner) + 50);
    ck_assert_int_eq(studio_cell(&set, 199, 55).glyph, corner.glyph);
    const int32_t change = redness(studio_cell(&set, 100, 28)) - redness(middle);
    ck_assert(_i == 0 ? change > 50 : change == 0);
    studio_close(&set);
}
END_TEST

START_TEST(no_second_holds_more_than_three_flashes) {
    asc_flash flash = {0};
    int32_t started = 0;
    for (int32_t millisecond = 0; millisecond < 1000; millisecond++) {
        started += asc_flash_start(&flash, millisecond / 1000.0, asc_rgb(0xFFFFFF), 0.01F);
    }
    ck_assert_int_eq(started, 3);
}
END_TEST

START_TEST(a_flash_fades_and_obeys_its_strength) {
    asc_flash flash = {0};
    ck_assert_int_eq(asc_flash_tint(&flash, 0, 1).a, 0);
    ck_assert(!asc_flash_start(&flash, (double)NAN, asc_rgb(0xFFFFFF), 1));
    ck_assert(asc_flash_start(&flash, 5, (asc_colour){1, 2, 3, 200}, 1));
    ck_assert_int_eq(asc_flash_tint(&flash, 5, 1).a, 200);
    ck_assert_int_eq(asc_flash_tint(&flash, 5, 0.5F).a, 100);
    ck_assert_int_eq(asc_flash_tint(&flash, 5, 0).a, 0);
    ck_assert_int_le(asc_flash_tint(&flash, 5.5, 1).a, 100);
    ck_assert_int_eq(asc_flash_tint(&flash, 6, 1).a, 0);
    ck_assert_int_eq(asc_flash_tint(&flash, 4, 1).a, 0);
}
END_TEST

const char *add_tests(TCase *tests) {
    tcase_add_test(tests, a_point_on_a_cells_ray_projects_to_that_cell_and_back);
    tcase_add_test(tests, projecting_refuses_the_eye_itself_and_bad_arguments);
    tcase_add_loop_test(
        tests, a_tint_colours_all_and_a_vignette_spares_the_middle_and_both_keep_the_glyphs, 0, 2);
    tcase_add_test(tests, no_second_holds_more_than_three_flashes);
    tcase_add_test(tests, a_flash_fades_and_obeys_its_strength);
    return "view";
}
