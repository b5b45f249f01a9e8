// A plan's storeys and zones, and the markers and labels that are placed on it.
#include "paper.h"

#include <math.h>
#include <string.h>

START_TEST(storeys_are_the_large_floors_and_not_the_steps) {
    paper page = paper_open(GALLERY, 20, 10);
    ck_assert_int_eq(asc_plan_storey_count(page.plan), 2);
    ck_assert_float_eq(asc_plan_storey_extent(page.plan, 0)->middle.z, 0);
    ck_assert_float_eq(asc_plan_storey_extent(page.plan, 1)->middle.z, 4);
    ck_assert_ptr_null(asc_plan_storey_extent(page.plan, 2));
    ck_assert_int_eq(asc_plan_storey_at(page.plan, -9), 0);
    ck_assert_int_eq(asc_plan_storey_at(page.plan, 2.9F), 0);
    ck_assert_int_eq(asc_plan_storey_at(page.plan, 3), 1);
    ck_assert_int_eq(asc_plan_storey_at(page.plan, NAN), 0);
    const asc_plan_extent *gallery = asc_plan_zone_extent(page.plan, 1, 0);
    ck_assert_float_eq(gallery->area, 80);
    ck_assert(gallery->low.x == 12 && gallery->high.x == 20 && gallery->high.y == 10);
    ck_assert_float_eq_tol(gallery->middle.x, 16, 1e-3F);
    ck_assert_ptr_null(asc_plan_zone_extent(page.plan, 0, 0));
    paper_close(&page);
}
END_TEST

START_TEST(heights_may_be_chosen_if_they_rise) {
    paper page = paper_open(GALLERY, 20, 10);
    asc_plan_options options;
    asc_plan_options_init(&options, sizeof options);
    options.heights = (const float[]){4, 0};
    options.storey_count = 2;
    asc_error error;
    ck_assert_ptr_null(asc_plan_create(page.map, &options, &error));
    ck_assert_ptr_nonnull(strstr(error.message, "not above"));
    options.storey_count = 1;
    asc_plan *upper = asc_plan_create(page.map, &options, &error);
    ck_assert_int_eq(asc_plan_storey_count(upper), 1);
    ck_assert_float_eq(asc_plan_zone_extent(upper, 0, 0)->area, 80);
    asc_plan_destroy(upper);
    ck_assert_ptr_null(asc_plan_create(NULL, NULL, &error));
    paper_close(&page);
}
END_TEST

START_TEST(a_map_with_no_level_floor_has_one_storey) {
    paper page = paper_open("ascast 1\narea size=8,4 height=6 rise=2\n", 10, 6);
    ck_assert_int_eq(asc_plan_storey_count(page.plan), 1);
    paper_draw(&page);
    ck_assert_int_eq(paper_tile(&page, 2, 2).glyph, 'H');
    paper_close(&page);
}
END_TEST

START_TEST(the_middle_of_a_ring_is_in_the_ring) {
    paper page = paper_open("ascast 1\nzone RING\narea size=20,20 zone=RING\n"
                            "area at=4,4 size=12,12\n",
                            20, 20);
    ck_assert_int_eq(asc_map_zone_at(page.map, asc_plan_zone_extent(page.plan, 0, 0)->middle), 0);
    paper_close(&page);
}
END_TEST

START_TEST(a_fitted_view_shows_all_four_walls) {
    paper page = paper_open("ascast 1\narea at=3,5 size=40,10\n", 21, 21);
    const asc_plan_extent *whole = asc_plan_storey_extent(page.plan, 0);
    page.view.yaw = (float)_i * HALF_TURN / 2;
    page.view.cell_aspect = 0.5F;
    ck_assert_int_eq(asc_plan_view_fit(&page.view, whole->low, whole->high, NULL), ASC_OK);
    ck_assert_float_eq_tol(page.view.scale, _i % 2 == 1 ? 42.0F / 20 : 42.0F / 40, 1e-3F);
    paper_draw(&page);
    int corners = 0;
    for (const char *glyph = paper_text(&page); *glyph != '\0'; glyph++) {
        corners += *glyph == '+';
    }
    ck_assert_int_eq(corners, 4);
    paper_close(&page);
}
END_TEST

START_TEST(an_arrow_points_the_way_faced_however_the_view_is_turned) {
    paper page = paper_open(TWO_ROOMS, 13, 5);
    asc_plan_marker marker;
    asc_plan_marker_init(&marker, sizeof marker);
    marker.position = page.view.centre;
    asc_plan_draw_marker(&page.view, &marker, page.cells);
    ck_assert_int_eq(paper_tile(&page, 6, 2).glyph, '>');
    page.view.flags = 0;
    marker.yaw = -0.75F * HALF_TURN;
    asc_plan_draw_marker(&page.view, &marker, page.cells);
    ck_assert_int_eq(paper_tile(&page, 6, 2).glyph, U'↙');
    page.view.yaw = marker.yaw;
    asc_plan_draw_marker(&page.view, &marker, page.cells);
    ck_assert_int_eq(paper_tile(&page, 6, 2).glyph, U'↑');
    paper_close(&page);
}
END_TEST

START_TEST(a_marker_off_the_view_is_held_to_the_edge_on_its_bearing) {
    paper page = paper_open(TWO_ROOMS, 13, 5);
    asc_plan_marker marker;
    asc_plan_marker_init(&marker, sizeof marker);
    marker.position = (asc_vec2){6.5F + 80, 2.5F + 100};
    ck_assert_int_eq(asc_plan_draw_marker(&page.view, &marker, NULL).width, 0);
    marker.is_held = true;
    const asc_rect place = asc_plan_draw_marker(&page.view, &marker, NULL);
    ck_assert(place.x == 8 && place.y == 0 && place.width == 1);
    marker.position.x = NAN;
    ck_assert_int_eq(asc_plan_draw_marker(&page.view, &marker, NULL).width, 0);
    paper_close(&page);
}
END_TEST

START_TEST(a_label_wraps_within_its_zone_or_is_left_out) {
    paper page = paper_open(TWO_ROOMS, 13, 5);
    paper_draw(&page);
    const asc_colour ink = page.style.wall;
    ck_assert(!asc_plan_draw_label(page.plan, &page.view, 0, "LIBRARY", ink, page.cells));
    ck_assert(!asc_plan_draw_label(page.plan, &page.view, 9, "A", ink, page.cells));
    ck_assert(asc_plan_draw_label(page.plan, &page.view, 1, "GREAT HALL", ink, page.cells));
    const char *text = paper_text(&page);
    ck_assert_ptr_null(strchr(text, 'B'));
    ck_assert_int_eq((strstr(text, "GREAT") - text) % 14, 6);
    ck_assert_int_eq((strstr(text, "HALL") - text) / 14, (strstr(text, "GREAT") - text) / 14 + 1);
    paper_close(&page);
}
END_TEST

const char *add_tests(TCase *tests) {
    tcase_add_test(tests, storeys_are_the_large_floors_and_not_the_steps);
    tcase_add_test(tests, heights_may_be_chosen_if_they_rise);
    tcase_add_test(tests, a_map_with_no_level_floor_has_one_storey);
    tcase_add_test(tests, the_middle_of_a_ring_is_in_the_ring);
    tcase_add_loop_test(tests, a_fitted_view_shows_all_four_walls, 0, 4);
    tcase_add_test(tests, an_arrow_points_the_way_faced_however_the_view_is_turned);
    tcase_add_test(tests, a_marker_off_the_view_is_held_to_the_edge_on_its_bearing);
    tcase_add_test(tests, a_label_wraps_within_its_zone_or_is_left_out);
    return "plan places";
}
