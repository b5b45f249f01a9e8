// Art, materials, sheets and the atmosphere.
#include "formats/level_support.h"

#include "base/trig.h"

static void assert_cell(const asc_map *map, int32_t frame, int32_t index, uint32_t glyph,
                        uint32_t foreground, uint32_t background) {
    const asc_cell cell =
        asc_cells_read_data(asc_art_read_frame(map->sheets.items->given.art, frame))[index];
    ck_assert_uint_eq(cell.glyph, glyph);
    ck_assert_uint_eq(packed(cell.foreground), foreground);
    ck_assert_uint_eq(packed(cell.background), background);
}

START_TEST(art_takes_colours_from_keys_and_keeps_them_for_the_next_frame) {
    asc_map *map = read_level(FIELD "art a\n key r colour=#a33 ink=#fda\n key R colour=#00f\n"
                                    " glyphs\n |H| |\n | #\"|\n colours\n |r R|\n |   |\n"
                                    " glyphs\n |x  |\n |   |\n colours\n |R  |\n |   |\n"
                                    " glyphs\n |y  |\n |   |\nend\nsheet s art=A");
    assert_cell(map, 0, 0, 'H', 0xFFDDAAFF, 0xAA3333FF);
    assert_cell(map, 0, 1, '|', 0xFFFFFFFF, 0);
    assert_cell(map, 0, 2, ' ', 0, 0x0000FFFF);
    assert_cell(map, 0, 3, 0, 0, 0);
    assert_cell(map, 0, 4, '#', 0xFFFFFFFF, 0);
    assert_cell(map, 2, 0, 'y', 0, 0x0000FFFF);
    asc_map_destroy(map);
}
END_TEST

START_TEST(without_colours_each_glyph_is_its_own_key) {
    asc_map *map = read_level(FIELD "art a\n key \"#\" colour=#0f0\n transparent .\n"
                                    " glyphs\n |#o. |\nend\nsheet s art=a");
    assert_cell(map, 0, 0, '#', 0, 0x00FF00FF);
    assert_cell(map, 0, 1, 'o', 0xFFFFFFFF, 0);
    assert_cell(map, 0, 2, 0, 0, 0);
    assert_cell(map, 0, 3, ' ', 0xFFFFFFFF, 0);
    asc_map_destroy(map);
}
END_TEST

START_TEST(colours_alone_are_frames_of_plain_colour) {
    asc_map *map = read_level(FIELD "art a\n key = colour=#0f0\n colours\n |= |\n colours\n | =|\n"
                                    "end\nsheet s art=a");
    assert_cell(map, 0, 0, ' ', 0, 0x00FF00FF);
    assert_cell(map, 1, 0, 0, 0, 0);
    assert_cell(map, 1, 1, ' ', 0, 0x00FF00FF);
    asc_map_destroy(map);
}
END_TEST

START_TEST(a_material_takes_every_option_and_passes_them_on) {
    asc_map *map = read_level(
        FIELD "art a\nglyphs\n|abc|\nend\nmaterial m colour=#123 ramp=\" .:|\" pattern=a size=2,3 "
              "scroll=4,5 frame-rate=6 joints=7,8 stagger=0.5 joint-colour=#333 glow=0.25 "
              "gloss=0.75 opacity=0.125 fit sky daylight\nmaterial m colour=#456 sky=no from=m");
    const asc_id id = asc_map_find_material(map, "m");
    ck_assert_uint_eq(packed(asc_map_material(map, id - 1)->colour), 0x112233FF);
    const asc_material *made = asc_map_material(map, id);
    ck_assert_uint_eq(packed(made->colour), 0x445566FF);
    ck_assert_str_eq(made->ramp, " .:|");
    ck_assert_int_eq(asc_cells_columns(asc_art_read_frame(made->pattern, 0)), 3);
    ck_assert(made->pattern_size.x == 2 && made->pattern_size.y == 3 && made->frame_rate == 6);
    ck_assert(made->scroll.x == 4 && made->scroll.y == 5);
    ck_assert(made->joints.x == 7 && made->joints.y == 8 && made->stagger == 0.5F);
    ck_assert_uint_eq(packed(made->joint_colour), 0x333333FF);
    ck_assert(made->glow == 0.25F && made->gloss == 0.75F && made->opacity == 0.125F);
    ck_assert_uint_eq(made->flags, ASC_MATERIAL_FIT | ASC_MATERIAL_DAYLIGHT);
    asc_map_destroy(map);
}
END_TEST

START_TEST(a_sheet_takes_every_option) {
    asc_map *map =
        read_level(FIELD "art a\nglyphs\n|ab|\nglyphs\n|cd|\nend\nart b\nglyphs\n|a|\nend\n"
                         "sheet s art=a small=b size=2,3 facings=2 frame-rate=5 glow=1 "
                         "shadow=0.25 min-rows=4 outline=#000");
    const asc_sheet *made = &map->sheets.items->given;
    ck_assert(asc_art_frame_count(made->art) == 2 && asc_art_frame_count(made->small) == 1);
    ck_assert(made->extent.x == 2 && made->extent.y == 3 && made->facings == 2);
    ck_assert(made->frame_rate == 5 && made->glow == 1 && made->shadow == 0.25F);
    ck_assert(made->min_rows == 4 && packed(made->outline) == 0x000000FF);
    asc_map_destroy(map);
}
END_TEST

START_TEST(atmospheres_add_up) {
    asc_map *map =
        read_level(FIELD "atmosphere ambient=#111 fog=#222 fog-distance=90 view-distance=99\n"
                         "atmosphere sun=#333 sun-intensity=2 sun-yaw=west "
                         "sun-elevation=45 corner-darkness=0.25");
    const asc_atmosphere *air = &map->atmosphere;
    ck_assert(air->ambient.r == 0x11 && air->fog.r == 0x22 && air->sun.r == 0x33);
    ck_assert(air->fog_distance == 90 && air->view_distance == 99);
    ck_assert(air->sun_intensity == 2 && air->corner_darkness == 0.25F);
    ASSERT_NEAR(air->sun_yaw, ASC_PI);
    ASSERT_NEAR(air->sun_elevation, ASC_PI / 4);
    asc_map_destroy(map);
}
END_TEST

START_TEST(a_map_made_in_code_can_have_the_builtin_materials) {
    static const char *const names[] = {
        "plain", "plaster", "concrete", "brick", "tiles",  "checker", "marble",
        "wood",  "carpet",  "metal",    "brass", "grass",  "ceiling", "lamp",
        "glass", "glazing", "sky",      "water", "treads", "shelves", "shutter"};
    asc_map_options options;
    asc_map_options_init(&options, sizeof options);
    asc_map *map = asc_map_create(&options, NULL);
    ck_assert_int_eq(asc_map_add_builtin_materials(map, NULL), ASC_OK);
    for (int i = 0; i < COUNT(names); i++) {
        ck_assert_msg(asc_map_find_material(map, names[i]) != ASC_NONE, "no %s", names[i]);
    }
    asc_map_destroy(map);
    ck_assert_int_eq(asc_map_add_builtin_materials(NULL, NULL), ASC_ERROR_ARGUMENT);
}
END_TEST

const char *add_tests(TCase *tests) {
    tcase_add_test(tests, art_takes_colours_from_keys_and_keeps_them_for_the_next_frame);
    tcase_add_test(tests, without_colours_each_glyph_is_its_own_key);
    tcase_add_test(tests, colours_alone_are_frames_of_plain_colour);
    tcase_add_test(tests, a_material_takes_every_option_and_passes_them_on);
    tcase_add_test(tests, a_sheet_takes_every_option);
    tcase_add_test(tests, atmospheres_add_up);
    tcase_add_test(tests, a_map_made_in_code_can_have_the_builtin_materials);
    return "level looks";
}
