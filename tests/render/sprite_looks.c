// What sets a sprite off from the scenery: crisp and mirrored art, anchors, dyes and halos.
#include "render/figures_seen.h"
#include "support/suite.h"

#include <math.h>
#include <string.h>

// The eye is at x = 1, y = 10 and looks east. At a depth of d, a metre is 100 / d columns and
// 50 / d rows, and the middle of the picture is the corner of column 100 and row 28.
#define HALL "area size=100,20 height=9 wall=brick\n"
#define SLAB                                                                                       \
    "art slab\n key @ colour=#f00\n glyphs\n |@@@@|\n |@@@@|\n |@@@@|\n |@@@@|\n |@@@@|\nend\n"
#define FLAG                                                                                       \
    "art flag\n key @ colour=#f00\n key % colour=#00f\n glyphs\n |@@@@%%%%|\n |@@@@%%%%|\n "       \
    "|@@@@%%%%|\n |@@@@%%%%|\nend\n"
#define LETTER(name, rows) "art " name "\n glyphs\n" rows "end\n"

static studio drawn(const char *level) {
    studio set = studio_of_level(level, (asc_vec3){1, 10, 1.5F});
    studio_draw(&set);
    return set;
}

static asc_sprite sprite_ahead(float metres) {
    asc_sprite sprite;
    asc_sprite_init(&sprite, sizeof sprite);
    sprite.position = (asc_vec3){1 + metres, 10, 1.5F};
    return sprite;
}

static bool is_same(asc_cell a, asc_cell b) {
    return memcmp(&a, &b, sizeof a) == 0;
}

START_TEST(each_art_takes_over_at_its_own_distance) {
    studio set = drawn(HALL SLAB LETTER("s", "|S|\n|S|\n|S|\n")
                           LETTER("t", "|T|\n") "sheet s art=slab small=s tiny=t\n");
    draw_with(&set, sprite_ahead(10));
    ck_assert_int_eq(studio_count(&set, "ST"), 0);
    draw_with(&set, sprite_ahead(17));
    ck_assert(studio_count(&set, "S") == 3 && studio_count(&set, "T") == 0);
    draw_with(&set, sprite_ahead(50));
    ck_assert(studio_count(&set, "S") == 0 && studio_count(&set, "T") == 1);
    studio_close(&set);
}

START_TEST(a_crisp_sprite_takes_its_arts_size_only_within_a_quarter) {
    studio set = drawn(HALL SLAB "sheet s art=slab size=0.4,1 anchor=0.5 crisp\n");
    for (int32_t rows = 3; rows <= 8; rows++) {
        draw_with(&set, sprite_ahead(50 / (float)rows));
        const asc_rect seen = red_area(&set);
        const bool is_near = rows >= 4 && rows <= 6;
        ck_assert_int_eq(seen.height, is_near ? 5 : rows);
        ck_assert(!is_near || seen.width == 4);
    }
    studio_close(&set);
}

START_TEST(a_sprite_grows_about_its_anchor) {
    studio set = drawn(HALL SLAB "sheet s art=slab size=0.1,0.1 anchor=0.5 min-rows=4\n");
    draw_with(&set, sprite_ahead(10));
    const asc_rect seen = red_area(&set);
    ck_assert(seen.y == 26 && seen.height == 4);
    studio_close(&set);
}

START_TEST(the_far_side_of_a_mirrored_sheet_is_the_near_side_turned_round) {
    studio set = drawn(HALL "art a\nglyphs\n|FFF|\nglyphs\n|{QZ|\nglyphs\n|BBB|\nend\n"
                            "sheet s art=a size=0.3,0.2 facings=4 mirrored\n");
    const char *const expected[] = {"FFF", "{QZ", "BBB", "ZQ}"};
    asc_sprite sprite = sprite_ahead(10);
    sprite.yaw = (180 - 90 * (float)_i) * DEGREE;
    draw_with(&set, sprite);
    for (int32_t i = 0; i < 3; i++) {
        ck_assert_uint_eq(studio_cell(&set, 99 + i, 27).glyph, (uint32_t)expected[_i][i]);
    }
    studio_close(&set);
}

START_TEST(a_dye_replaces_one_colour_at_any_size) {
    studio set = drawn(HALL FLAG "sheet s art=flag anchor=0.5 dye=#f00\n");
    const float distances[] = {2, 12.5F, 25};
    asc_sprite sprite = sprite_ahead(distances[_i]);
    draw_with(&set, sprite);
    const asc_cell blue = studio_cell(&set, 101, 28);
    ck_assert(is_red(studio_cell(&set, 98, 28)));
    sprite.dye = asc_rgb(0x00FF00);
    draw_with(&set, sprite);
    const asc_colour dyed = studio_cell(&set, 98, 28).background;
    ck_assert(red_area(&set).width == 0 && dyed.g > 2 * (dyed.r + dyed.b));
    ck_assert(is_same(studio_cell(&set, 101, 28), blue));
    studio_close(&set);
}

START_TEST(a_halo_blanks_the_cells_beside_a_sprite_and_stops_at_its_reach) {
    studio set = drawn(HALL SLAB "sheet s art=slab anchor=0.5 shadow=0\n");
    asc_sprite sprite = sprite_ahead(5); // columns 90 to 109
    draw_with(&set, sprite);
    const asc_cell inside = studio_cell(&set, 100, 28);
    const asc_cell beyond = studio_cell(&set, 118, 25);
    ck_assert_int_gt(studio_cell(&set, 110, 25).background.g, 20);
    sprite.halo = asc_rgb(0);
    sprite.halo_reach = 4.0F / 56; // four rows, or eight columns
    draw_with(&set, sprite);
    const asc_cell beside = studio_cell(&set, 110, 25);
    ck_assert(beside.glyph == ' ' && beside.background.g == 0);
    ck_assert(is_same(studio_cell(&set, 100, 28), inside));
    ck_assert(is_same(studio_cell(&set, 118, 25), beyond));
    studio_close(&set);
}

START_TEST(a_halo_does_not_show_through_a_wall) {
    studio set = drawn(HALL SLAB "sheet s art=slab\narea at=4,0 size=1,20 height=9 solid\n");
    asc_sprite sprite = sprite_ahead(5);
    sprite.halo = asc_rgb(0xFF0000);
    draw_with(&set, sprite);
    ck_assert_int_eq(red_area(&set).width, 0);
    studio_close(&set);
}

START_TEST(a_halo_hides_only_sprites_that_have_none) {
    studio set = drawn(HALL SLAB LETTER(
        "q", "|Q|\n") "sheet s art=slab anchor=0.5\nsheet q art=q size=0.01,0.01\n");
    asc_sprite sprite = sprite_ahead(5);
    sprite.halo = asc_rgb(0);
    sprite.halo_reach = 0.1F;
    const float depth = 20;
    asc_sprite other = sprite_ahead(depth);
    other.sheet = 1;
    other.halo.a = _i == 0 ? UINT8_MAX : 0;
    other.position.y -= 0.115F * depth; // column 111
    ck_assert_int_eq(asc_renderer_add_sprite(set.renderer, &other, NULL), ASC_OK);
    draw_with(&set, sprite);
    ck_assert_int_eq(studio_count(&set, "Q"), _i == 0);
    studio_close(&set);
}

START_TEST(a_halo_is_not_painted_over_by_one_behind_it) {
    studio set = drawn(HALL SLAB "sheet s art=slab anchor=0.5\n");
    asc_sprite front = sprite_ahead(5);
    front.halo = asc_rgb(0x00FF00);
    front.halo_reach = 0.1F;
    draw_with(&set, front);
    const asc_cell alone = studio_cell(&set, 110, 28);
    asc_sprite back = front;
    back.position.x += 0.5F;
    back.halo = asc_rgb(0);
    ck_assert_int_eq(asc_renderer_add_sprite(set.renderer, &back, NULL), ASC_OK);
    draw_with(&set, front);
    ck_assert(alone.background.g > 100 && is_same(studio_cell(&set, 110, 28), alone));
    studio_close(&set);
}

START_TEST(values_out_of_range_are_refused) {
    studio set = drawn(HALL SLAB "sheet s art=slab\n");
    const float bad[] = {-0.1F, 1.1F, NAN};
    asc_sprite sprite = sprite_ahead(5);
    sprite.halo_reach = bad[_i];
    ck_assert_int_eq(asc_renderer_add_sprite(set.renderer, &sprite, NULL), ASC_ERROR_ARGUMENT);
    asc_sheet sheet;
    asc_sheet_init(&sheet, sizeof sheet);
    sheet.art = asc_map_art(set.map, "slab", NULL);
    sheet.anchor = bad[_i];
    asc_error error = {0};
    ck_assert_int_eq(asc_map_add_sheet(set.map, &sheet, &error), ASC_NONE);
    ck_assert_ptr_nonnull(strstr(error.message, "anchor"));
    studio_close(&set);
}

const char *add_tests(TCase *tests) {
    tcase_add_test(tests, each_art_takes_over_at_its_own_distance);
    tcase_add_test(tests, a_crisp_sprite_takes_its_arts_size_only_within_a_quarter);
    tcase_add_test(tests, a_sprite_grows_about_its_anchor);
    tcase_add_loop_test(tests, the_far_side_of_a_mirrored_sheet_is_the_near_side_turned_round, 0,
                        4);
    tcase_add_loop_test(tests, a_dye_replaces_one_colour_at_any_size, 0, 3);
    tcase_add_test(tests, a_halo_blanks_the_cells_beside_a_sprite_and_stops_at_its_reach);
    tcase_add_test(tests, a_halo_does_not_show_through_a_wall);
    tcase_add_loop_test(tests, a_halo_hides_only_sprites_that_have_none, 0, 2);
    tcase_add_test(tests, a_halo_is_not_painted_over_by_one_behind_it);
    tcase_add_loop_test(tests, values_out_of_range_are_refused, 0, 3);
    return "sprite looks";
}
