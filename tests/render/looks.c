// Patterns, joints, edges, glass, fog, sky and reflections, in small rooms whose geometry is known.
#include "support/studio.h"
#include "support/suite.h"

#include <stdlib.h>
#include <string.h>

// An eye 10 m from the east wall sees 10 columns and 5 rows to the metre there.
#define EYE ((asc_vec3){2, 10, 1.6F})
#define HALL "material a ramp=a\narea size=12,20 height=6 floor=a ceiling=a wall="
#define QUARTERS                                                                                   \
    "art quarters\n key r colour=#f00\n key g colour=#0f0\n key b colour=#00f\n key w "            \
    "colour=#fff\n"                                                                                \
    " colours\n |rg|\n |bw|\nend\n"

// 'r', 'g' or 'b' for the one channel that a background has, or 'w' for all three.
static char hue_at(const studio *set, float x, float y, float z) {
    const asc_colour seen = studio_cell_at(set, (asc_vec3){x, y, z}).background;
    const char hues[] = "?rg?b??w";
    return hues[(seen.r > 40) | (seen.g > 40) << 1 | (seen.b > 40) << 2];
}

START_TEST(a_wall_pattern_reads_left_to_right_and_upright_from_any_angle) {
    studio set = studio_of_level(QUARTERS "material m pattern=quarters size=4,4\n" HALL "m\n", EYE);
    set.view.yaw = (float)(_i - 1) * 25 * DEGREE;
    studio_draw(&set);
    // Facing east, left is north, and repeats start at multiples of 4 m.
    ck_assert_int_eq(hue_at(&set, 12, 11, 3), 'r');
    ck_assert_int_eq(hue_at(&set, 12, 9, 3), 'g');
    ck_assert_int_eq(hue_at(&set, 12, 11, 1), 'b');
    ck_assert_int_eq(hue_at(&set, 12, 9, 1), 'w');
    studio_close(&set);
}
END_TEST

START_TEST(a_cell_across_two_stripes_mixes_them_even_where_the_pattern_repeats) {
    // Every border is 0.3 of the way up its cell, or 0.3 of the way down.
    studio set = studio_of_level("art stripes\n key r colour=#f00\n key g colour=#0f0\n"
                                 " key b colour=#00f\n colours\n |b|\n |g|\n |r|\nend\n"
                                 "material m pattern=stripes size=4,3\n" HALL "m\n",
                                 (asc_vec3){2, 10, _i == 0 ? 1.74F : 1.66F});
    set.view.features = ASC_DRAW_EDGES;
    studio_draw(&set);
    for (int32_t metres = 1; metres <= 4; metres++) {
        const asc_colour seen = studio_cell_at(&set, (asc_vec3){12, 10, (float)metres}).background;
        const int32_t channels[] = {seen.r, seen.g, seen.b};
        const int32_t most = channels[(metres - _i) % 3];
        const int32_t some = channels[(metres + _i - 1) % 3];
        const int32_t none = channels[(metres + 1) % 3];
        ck_assert_int_gt(most, 3 * some / 2);
        ck_assert_int_gt(some, none + 10);
    }
    studio_close(&set);
}
END_TEST

START_TEST(a_floor_pattern_sticks_to_the_world_in_perspective) {
    studio set = studio_of_level(QUARTERS "material m pattern=quarters size=4,4\n"
                                          "area size=12,20 height=6 floor=m\n",
                                 (asc_vec3){1 - (float)_i * 0.37F, 10, 4});
    set.view.pitch = -25 * DEGREE;
    studio_draw(&set);
    ck_assert_int_eq(hue_at(&set, 9, 11, 0), 'r');
    ck_assert_int_eq(hue_at(&set, 7, 11, 0), 'g');
    ck_assert_int_eq(hue_at(&set, 5, 9, 0), 'b');
    ck_assert_int_eq(hue_at(&set, 11, 13, 0), 'w');
    studio_close(&set);
}
END_TEST

START_TEST(a_pattern_scrolls_at_its_speed_even_after_a_year) {
    studio set = studio_of_level(
        QUARTERS "material m pattern=quarters size=4,4 scroll=0.5,0\n" HALL "m\n", EYE);
    set.view.time = 4 + (_i == 0 ? 0 : 8.0 * 4000000);
    studio_draw(&set);
    ck_assert_int_eq(hue_at(&set, 12, 11, 3), 'g');
    ck_assert_int_eq(hue_at(&set, 12, 9, 3), 'r');
    studio_close(&set);
}
END_TEST

START_TEST(frames_of_a_pattern_play_in_turn) {
    studio set = studio_of_level(
        "art two\n key r colour=#f00\n key g colour=#0f0\n colours\n |r|\n colours\n |g|\nend\n"
        "material m pattern=two frame-rate=2\n" HALL "m\n",
        EYE);
    for (int32_t frame = 0; frame < 4; frame++) {
        set.view.time = 0.25 + 0.5 * frame;
        studio_draw(&set);
        ck_assert_int_eq(hue_at(&set, 12, 10, 3), "rg"[frame % 2]);
    }
    studio_close(&set);
}
END_TEST

START_TEST(a_pattern_finer_than_a_cell_shows_its_average) {
    studio set =
        studio_of_level(QUARTERS "material m pattern=quarters size=0.03,0.03\n" HALL "m\n", EYE);
    studio_draw(&set);
    for (int32_t column = 80; column < 120; column++) {
        const asc_colour seen = studio_cell(&set, column, 20).background;
        ck_assert(seen.r > 30 && seen.r == seen.g && seen.g == seen.b);
    }
    studio_close(&set);
}
END_TEST

START_TEST(a_magnified_detail_appears_once_and_a_texture_fills) {
    studio set = studio_of_level("art marks\n glyphs\n |X#\xc3\xa9|\nend\n"
                                 "material m pattern=marks fit\n" HALL "a\n"
                                 "panel from=7,13 to=7,7 height=2 material=m\n",
                                 EYE);
    set.view.features = 0;
    studio_draw(&set);
    ck_assert_int_eq(studio_count(&set, "X"), 1);
    ck_assert_int_eq(studio_count(&set, "#"), 40L * 20); // 2 by 2 m at 5 m
    int32_t accented = 0;
    for (int32_t i = 0; i < 200 * 56; i++) {
        accented += asc_cells_read_data(set.cells)[i].glyph == 0xE9;
    }
    ck_assert_int_eq(accented, 1);
    studio_close(&set);
}
END_TEST

START_TEST(joints_are_one_cell_thin_near_and_far) {
    studio set = studio_of_level("material m ramp=m joints=2,0\n" HALL "m\n",
                                 (asc_vec3){_i == 0 ? 2 : 8.1F, 10.33F, 1.6F});
    studio_draw(&set);
    int32_t lines = 0;
    for (int32_t column = 10; column < 190; column++) {
        lines += studio_cell(&set, column, 26).glyph == '|';
    }
    // The middle 180 columns span 0.9 of the distance to each side.
    ck_assert_int_eq(lines, _i == 0 ? 9 : 3);
    studio_close(&set);
}
END_TEST

START_TEST(a_screen_shows_a_live_buffer) {
    studio set = studio_of_level(
        "material m fit glow=1\n" HALL "a\npanel from=7,12 to=7,8 height=2 material=m\n", EYE);
    asc_cells *screen = asc_cells_create(2, 1, NULL, NULL);
    ck_assert_int_eq(asc_map_set_screen(set.map, asc_map_find_material(set.map, "m"), screen, NULL),
                     ASC_OK);
    for (uint32_t frame = 0; frame < 2; frame++) {
        asc_cells_data(screen)[0] = (asc_cell){'L' + frame, asc_rgb(0xFFFFFF), asc_rgb(0xFF0000)};
        asc_cells_data(screen)[1] = (asc_cell){0x2588, asc_rgb(0xFFFFFF), asc_rgb(0x0000FF)};
        studio_draw(&set);
        ck_assert_uint_eq(studio_cell_at(&set, (asc_vec3){7, 11, 1}).glyph, 'L' + frame);
        ck_assert_uint_eq(studio_cell_at(&set, (asc_vec3){7, 9, 1}).glyph, 0x2588);
        ck_assert_int_eq(hue_at(&set, 7, 11, 1), 'r');
        ck_assert_int_eq(hue_at(&set, 7, 9, 1), 'b');
    }
    asc_cells_destroy(screen);
    studio_close(&set);
}
END_TEST

START_TEST(glass_tints_what_is_behind_it_and_keeps_its_glyphs) {
    studio set =
        studio_of_level("material red colour=#f00 opacity=0.5\nmaterial b ramp=b\n" HALL "b\n"
                        "panel from=7,10 to=7,4 height=6 material=red\n"
                        "box at=5,8.5 size=0.5,0.5,3 material=a\n",
                        EYE);
    studio_draw(&set);
    const asc_cell clear = studio_cell_at(&set, (asc_vec3){12, 11, 2});
    const asc_cell tinted = studio_cell_at(&set, (asc_vec3){12, 9, 2});
    const asc_cell in_front = studio_cell_at(&set, (asc_vec3){4.75F, 8.5F, 2});
    ck_assert(clear.glyph == 'b' && tinted.glyph == 'b' && in_front.glyph == 'a');
    ck_assert_int_eq(clear.background.r, clear.background.g);
    ck_assert_int_gt(tinted.background.r, 2L * tinted.background.g);
    ck_assert_int_eq(in_front.background.r, in_front.background.g);
    ck_assert_float_eq_tol(asc_renderer_depth(set.renderer, 110, 26), 10, 0.01F);
    studio_close(&set);
}
END_TEST

START_TEST(the_nearer_pane_is_laid_last) {
    const char *const levels[] = {"panel from=5,14 to=5,6 height=6 material=red\npanel from=8,14 "
                                  "to=8,6 height=6 material=blue\n",
                                  "panel from=8,14 to=8,6 height=6 material=blue\npanel from=5,14 "
                                  "to=5,6 height=6 material=red\n"};
    char text[512] =
        "material red colour=#f00 opacity=0.8\nmaterial blue colour=#00f opacity=0.8\n" HALL "a\n";
    strncat(text, levels[_i], sizeof text - strlen(text) - 1);
    studio set = studio_of_level(text, EYE);
    studio_draw(&set);
    ck_assert_int_eq(hue_at(&set, 12, 10, 2), 'r');
    studio_close(&set);
}
END_TEST

START_TEST(a_rail_is_one_unbroken_line_at_any_distance) {
    studio set = studio_of_level("material a ramp=a colour=#00f\nmaterial clear opacity=0\n"
                                 "area size=80,160 height=9 floor=a ceiling=a wall=a\n"
                                 "panel from=70,1 to=78,159@3 height=1 material=clear cap=#f00\n",
                                 (asc_vec3){70 - (float)(1 << _i), 80, 1.6F});
    set.view.field_of_view = 60 * DEGREE;
    studio_draw(&set);
    for (int32_t column = 0; column < 200; column++) {
        int32_t marks = 0;
        for (int32_t row = 0; row < 56; row++) {
            const asc_cell cell = studio_cell(&set, column, row);
            marks += cell.foreground.r > 200 && cell.foreground.g < 50 &&
                     strchr("_-=", (int)cell.glyph) != NULL;
        }
        ck_assert_msg(marks >= 1 && marks <= 2, "column %d has %d", column, marks);
    }
    studio_close(&set);
}
END_TEST

START_TEST(edges_alone_outline_a_corridor) {
    studio set =
        studio_of_level("material a ramp=a\narea size=12,4 height=4 floor=a ceiling=a wall=a\n",
                        (asc_vec3){2, 2, 2});
    set.view.cell_aspect = 1;
    studio_draw(&set);
    // The end wall is 40 cells square, and the corridor's corners run out from it at 45 degrees.
    ck_assert_uint_eq(studio_cell(&set, 100, 7).glyph, '_');
    ck_assert_uint_eq(studio_cell(&set, 100, 47).glyph, '_');
    ck_assert_uint_eq(studio_cell(&set, 80, 28).glyph, '|');
    ck_assert_uint_eq(studio_cell(&set, 120, 28).glyph, '|');
    ck_assert_uint_eq(studio_cell(&set, 75, 3).glyph, '\\');
    ck_assert_uint_eq(studio_cell(&set, 124, 3).glyph, '/');
    ck_assert_uint_eq(studio_cell(&set, 75, 52).glyph, '/');
    ck_assert_uint_eq(studio_cell(&set, 124, 52).glyph, '\\');
    set.view.features = ASC_DRAW_LIGHT;
    studio_draw(&set);
    ck_assert_int_eq(studio_count(&set, "a"), 200L * 56);
    studio_close(&set);
}
END_TEST

START_TEST(one_surface_cut_into_regions_has_no_edges_in_it) {
    studio set =
        studio_of_level("zone other\n" HALL "a\n"
                        "area at=6,5 size=6,4 height=6 floor=a ceiling=a wall=a zone=other\n",
                        EYE);
    set.view.field_of_view = 70 * DEGREE;
    studio_draw(&set);
    ck_assert_int_eq(studio_count(&set, "a"), 200L * 56 - 200); // but for the foot of the wall
    studio_close(&set);
}
END_TEST

START_TEST(fog_takes_half_at_its_distance_and_all_past_the_view) {
    studio set = studio_of_level(
        "atmosphere fog=#00f fog-distance=10 view-distance=30\nmaterial red colour=#f00\n"
        "area size=60,60 height=9\nbox at=12.5,33 size=1,4,5 material=red\n",
        (asc_vec3){2, 30, 2});
    studio_draw(&set);
    const asc_colour half = studio_cell_at(&set, (asc_vec3){12, 33, 2}).foreground;
    ck_assert_int_le(abs(half.r - half.b), 10);
    const asc_cell beyond = studio_cell_at(&set, (asc_vec3){60, 25, 2});
    ck_assert(beyond.glyph == ' ' && beyond.background.r == 0 && beyond.background.b > 100);
    ck_assert_float_eq(asc_renderer_depth(set.renderer, 108, 28), 30);
    studio_close(&set);
}
END_TEST

START_TEST(the_sky_does_not_move_with_the_eye) {
    studio set = studio_of_level(QUARTERS "material high pattern=quarters size=20,20 sky\n"
                                          "area size=90,90 height=3 ceiling=high\n"
                                          "area at=30,0 size=9,90 height=7 ceiling=high\n",
                                 (asc_vec3){20, 40, 1.6F});
    set.view.pitch = 50 * DEGREE;
    studio_draw(&set);
    static asc_cell before[200 * 56];
    memcpy(before, asc_cells_read_data(set.cells), sizeof before);
    ck_assert(memcmp(&before[20], &before[60], sizeof *before) != 0 ||
              memcmp(&before[20], &before[100], sizeof *before) != 0);
    set.view.eye = (asc_vec3){35, 48, 1.6F};
    studio_draw(&set);
    ck_assert_mem_eq(before, asc_cells_read_data(set.cells), sizeof before);
    studio_close(&set);
}
END_TEST

START_TEST(a_glossy_floor_mirrors_what_stands_on_it) {
    studio set = studio_of_level("material black colour=#000\nmaterial mirror colour=#000 gloss=1\n"
                                 "material red colour=#f00\n"
                                 "area size=20,20 height=6 floor=mirror wall=black ceiling=black\n"
                                 "box at=10.5,10@1 size=1,2,1 material=red\n",
                                 EYE);
    studio_draw(&set);
    ck_assert_int_eq(hue_at(&set, 10, 10, -1.6F), 'r');
    ck_assert_int_eq(hue_at(&set, 10, 10, -2.8F), '?');
    ck_assert_int_eq(hue_at(&set, 10, 12, -1.6F), '?');
    set.view.features = ASC_DRAW_ALL & ~ASC_DRAW_REFLECTIONS;
    studio_draw(&set);
    ck_assert_int_eq(hue_at(&set, 10, 10, -1.6F), '?');
    studio_close(&set);
}
END_TEST

START_TEST(a_glossy_floor_mirrors_a_sprite_and_not_onto_it) {
    studio set =
        studio_of_level("art slab\n key r colour=#f00\n colours\n |rr|\n |rr|\nend\n"
                        "sheet slab art=slab size=2,1.2 shadow=0\nmaterial blue colour=#00f\n"
                        "material mirror gloss=1\n"
                        "area size=20,20 height=6 floor=mirror wall=blue ceiling=blue\n"
                        "sprite slab at=8,10\n",
                        EYE);
    studio_draw(&set);
    ck_assert_int_eq(hue_at(&set, 8, 10, -0.8F), 'r');
    ck_assert_int_eq(hue_at(&set, 8, 12, -0.8F), 'b');
    ck_assert_int_eq(hue_at(&set, 8, 10, 0.4F), 'r');
    studio_close(&set);
}
END_TEST

START_TEST(glyph_density_follows_the_light_and_backgrounds_their_share) {
    studio set = studio_of_level("material m ramp=0123456789\n" HALL "m\n", EYE);
    uint32_t dimmer = 0;
    for (int32_t step = 1; step <= 4; step++) {
        set.view.brightness = 0.3F * (float)step;
        studio_draw(&set);
        ck_assert_uint_gt(studio_cell(&set, 100, 26).glyph, dimmer);
        dimmer = studio_cell(&set, 100, 26).glyph;
    }
    // A white floor in full light shows the share itself.
    set.view.brightness = 1;
    studio_draw(&set);
    ck_assert_int_le(abs(studio_cell(&set, 100, 50).background.g - 153), 5);
    set.view.background = 0;
    studio_draw(&set);
    ck_assert_int_eq(studio_cell(&set, 100, 50).background.g, 0);
    ck_assert_int_eq(studio_cell(&set, 100, 50).foreground.g, 255);
    studio_close(&set);
}
END_TEST

START_TEST(nothing_static_changes_with_time) {
    studio set = studio_of_level("area size=12,20 height=5 floor=marble wall=shelves\n", EYE);
    studio_draw(&set);
    static asc_cell before[200 * 56];
    memcpy(before, asc_cells_read_data(set.cells), sizeof before);
    set.view.time = 17.3;
    studio_draw(&set);
    ck_assert_mem_eq(before, asc_cells_read_data(set.cells), sizeof before);
    studio_close(&set);
}
END_TEST

const char *add_tests(TCase *tests) {
    tcase_add_loop_test(tests, a_wall_pattern_reads_left_to_right_and_upright_from_any_angle, 0, 3);
    tcase_add_loop_test(tests, a_cell_across_two_stripes_mixes_them_even_where_the_pattern_repeats,
                        0, 2);
    tcase_add_loop_test(tests, a_floor_pattern_sticks_to_the_world_in_perspective, 0, 3);
    tcase_add_loop_test(tests, a_pattern_scrolls_at_its_speed_even_after_a_year, 0, 2);
    tcase_add_test(tests, frames_of_a_pattern_play_in_turn);
    tcase_add_test(tests, a_pattern_finer_than_a_cell_shows_its_average);
    tcase_add_test(tests, a_magnified_detail_appears_once_and_a_texture_fills);
    tcase_add_loop_test(tests, joints_are_one_cell_thin_near_and_far, 0, 2);
    tcase_add_test(tests, a_screen_shows_a_live_buffer);
    tcase_add_test(tests, glass_tints_what_is_behind_it_and_keeps_its_glyphs);
    tcase_add_loop_test(tests, the_nearer_pane_is_laid_last, 0, 2);
    tcase_add_loop_test(tests, a_rail_is_one_unbroken_line_at_any_distance, 0, 7);
    tcase_add_test(tests, edges_alone_outline_a_corridor);
    tcase_add_test(tests, one_surface_cut_into_regions_has_no_edges_in_it);
    tcase_add_test(tests, fog_takes_half_at_its_distance_and_all_past_the_view);
    tcase_add_test(tests, the_sky_does_not_move_with_the_eye);
    tcase_add_test(tests, a_glossy_floor_mirrors_what_stands_on_it);
    tcase_add_test(tests, a_glossy_floor_mirrors_a_sprite_and_not_onto_it);
    tcase_add_test(tests, glyph_density_follows_the_light_and_backgrounds_their_share);
    tcase_add_test(tests, nothing_static_changes_with_time);
    return "looks";
}
