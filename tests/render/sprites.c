// Sprites: where they fall, what hides them, which picture they show and how it is magnified.
#include "render/figures_seen.h"
#include "support/budget.h"
#include "support/suite.h"

#include <ascast/random.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// The eye is at x = 1, y = 10 and looks east. At a depth of d, a metre is 100 / d columns and
// 50 / d rows.
#define EYE ((asc_vec3){1, 10, 1.5F})
#define HALL "area size=100,20 height=9\n"
#define SLAB "art slab\n key @ colour=#f00\n glyphs\n |@@@@|\n |@@@@|\n |@@@@|\n |@@@@|\nend\n"
#define LETTERS "art letters\n glyphs\n |A|\n glyphs\n |B|\n glyphs\n |C|\n glyphs\n |D|\nend\n"

static studio drawn(const char *level) {
    studio set = studio_of_level(level, EYE);
    studio_draw(&set);
    return set;
}

static asc_sprite sprite_at(float x, float y, float z) {
    asc_sprite sprite;
    asc_sprite_init(&sprite, sizeof sprite);
    sprite.position = (asc_vec3){x, y, z};
    return sprite;
}

START_TEST(a_sprite_covers_its_projected_rectangle) {
    studio set = drawn(HALL SLAB "sheet s art=slab size=1,2\nsprite s at=6,9@0.2\n");
    const asc_rect seen = red_area(&set);
    ck_assert(seen.x == 110 && seen.width == 20 && seen.y == 21 && seen.height == 20);
    studio_close(&set);
}

START_TEST(a_low_wall_hides_the_legs_and_not_the_head_at_any_height) {
    const float ground = _i == 0 ? 0 : -20;
    char level[512];
    snprintf(level, sizeof level,
             SLAB "sheet s art=slab size=1,2\ngroup at=0,0@%d\n" HALL
                  "area at=5,0 size=1,20 height=9 raise=1\nsprite s at=7,10\nend\n",
             (int)ground);
    studio set = studio_of_level(level, (asc_vec3){1, 10, ground + 1.5F});
    studio_draw(&set);
    // The line of sight over the wall's far edge meets the sprite 0.9 m up.
    ck_assert(is_red(studio_cell_at(&set, (asc_vec3){7, 10, ground + 1.7F})));
    ck_assert(is_red(studio_cell_at(&set, (asc_vec3){7, 10, ground + 1.1F})));
    ck_assert(!is_red(studio_cell_at(&set, (asc_vec3){7, 10, ground + 0.7F})));
    ck_assert(!is_red(studio_cell_at(&set, (asc_vec3){7, 10, ground + 0.2F})));
    studio_close(&set);
}

START_TEST(the_nearer_of_two_sprites_shows_in_either_order) {
    studio set = drawn(HALL SLAB "sheet s art=slab size=1,3\n");
    const asc_sprite first = sprite_at(_i == 0 ? 5 : 5.001F, 10, 0);
    ck_assert_int_eq(asc_renderer_add_sprite(set.renderer, &first, NULL), ASC_OK);
    draw_with(&set, sprite_at(_i == 0 ? 5.001F : 5, 10, 0));
    ck_assert_float_eq(asc_renderer_depth(set.renderer, 100, 28), 4);
    studio_close(&set);
}

START_TEST(facings_follow_the_eye_counter_clockwise) {
    studio set = drawn(HALL LETTERS "sheet s art=letters facings=4\n");
    // The eye is to the west, a quarter turn counter-clockwise of a sprite that faces north.
    const float yaws[] = {180, 90, 0, 270};
    for (int32_t facing = 0; facing < 4; facing++) {
        for (int32_t off = -40; off <= 40; off += 40) {
            asc_sprite sprite = sprite_at(6, 10, 1);
            sprite.yaw = (yaws[facing] + (float)off) * DEGREE;
            draw_with(&set, sprite);
            ck_assert_int_eq(studio_count(&set, (char[]){(char)('A' + facing), 0}), 1);
        }
    }
    studio_close(&set);
}

START_TEST(frames_play_within_a_facing_unless_one_is_named) {
    studio set = drawn(HALL LETTERS "sheet s art=letters facings=2 frame-rate=2\n");
    asc_sprite sprite = sprite_at(6, 10, 1);
    const char *const expected[] = {"C", "D", "C"};
    for (int32_t step = 0; step < 3; step++) {
        set.view.time = 0.25 + 0.5 * step;
        draw_with(&set, sprite);
        ck_assert_int_eq(studio_count(&set, expected[step]), 1);
    }
    sprite.frame = 3;
    draw_with(&set, sprite);
    ck_assert_int_eq(studio_count(&set, "D"), 1);
    studio_close(&set);
}

START_TEST(the_small_art_takes_over_far_off) {
    studio set = drawn(HALL SLAB "art dot\n glyphs\n |S|\nend\nsheet s art=slab small=dot\n");
    draw_with(&set, sprite_at(11, 10, 1));
    ck_assert_int_eq(studio_count(&set, "S"), 0);
    draw_with(&set, sprite_at(41, 10, 1));
    ck_assert_int_eq(studio_count(&set, "S"), 1);
    studio_close(&set);
}

START_TEST(a_distant_sprite_keeps_its_least_rows) {
    studio set = drawn(HALL SLAB "sheet s art=slab size=0.3,0.3 min-rows=3\nsprite s at=81,10@1\n");
    const asc_rect seen = red_area(&set);
    ck_assert(seen.height == 3 && seen.width == 6);
    studio_close(&set);
}

START_TEST(thin_art_never_vanishes_with_distance) {
    studio set = drawn(HALL "art twig\n key / ink=#f00\n glyphs\n |     /|\n |      |\n |/     |\n"
                            "end\nsheet s art=twig size=0.4,0.4\n");
    for (int32_t depth = 1; depth < 90; depth++) {
        draw_with(&set, sprite_at(1 + (float)depth, 10.1F, 1.3F));
        ck_assert_int_gt(red_area(&set).width, 0);
    }
    studio_close(&set);
}

START_TEST(each_detail_glyph_appears_once_at_any_magnification) {
    studio set = drawn(HALL "art face\n key f colour=#eb9 ink=#000\n glyphs\n |  Q  |\n | O X |\n"
                            " |Z v  |\n colours\n |fffff|\n |fffff|\n |fffff|\nend\n"
                            "sheet s art=face size=0.5,0.6\n");
    for (int32_t step = 0; step < 120; step++) {
        draw_with(&set, sprite_at(1.7F + (float)step * 0.075F, 10.05F, 1.2F));
        for (const char *detail = "QOXZv"; *detail != 0; detail++) {
            ck_assert_msg(studio_count(&set, (char[]){*detail, 0}) == 1, "%c at step %d", *detail,
                          step);
        }
    }
    studio_close(&set);
}

START_TEST(a_magnified_stroke_is_one_line_with_the_scene_beside_it) {
    studio set = drawn(HALL "art twig\n key / ink=#f00\n glyphs\n |/|\nend\n"
                            "sheet s art=twig size=0.5,1\nsprite s at=6,10@1\n");
    for (int32_t row = 23; row < 33; row++) {
        for (int32_t column = 95; column < 105; column++) {
            const asc_cell cell = studio_cell(&set, column, row);
            ck_assert((cell.glyph == '/' && is_red(cell)) == (column + row == 127));
        }
    }
    ck_assert(!is_red(studio_cell(&set, 95, 23)) && !is_red(studio_cell(&set, 104, 32)));
    studio_close(&set);
}

START_TEST(a_magnified_body_is_filled_within_an_outline_of_the_given_colour) {
    studio set = drawn(HALL SLAB "sheet s art=slab size=1,2 outline=#00f\nsprite s at=6,10@0.5\n");
    const asc_cell left = studio_cell(&set, 90, 28);
    ck_assert(left.glyph == '|' && left.foreground.b > 2 * left.foreground.r);
    ck_assert_uint_eq(studio_cell(&set, 109, 28).glyph, '|');
    ck_assert_ptr_nonnull(strchr("-_", (int)studio_cell(&set, 100, 18).glyph));
    for (int32_t column = 91; column < 109; column++) {
        ck_assert_uint_eq(studio_cell(&set, column, 28).glyph, '@');
    }
    studio_close(&set);
}

// Lighting rounds down twice in steps of 1.8 levels, and the glyph once more; then one is doubled.
enum { ROUNDING = 9 };

// The red of the glyph at eye height on a sprite, less what every channel has.
static int32_t red_of(studio *set, asc_sprite sprite) {
    draw_with(set, sprite);
    const asc_colour ink =
        studio_cell_at(set, (asc_vec3){sprite.position.x, sprite.position.y, 1.5F}).foreground;
    return ink.r - ink.b;
}

START_TEST(lamps_glow_and_the_view_light_a_sprite) {
    studio set = drawn("atmosphere ambient=#222\n" HALL SLAB "sheet s art=slab\n"
                       "sheet lit art=slab glow=1\nlight at=11,16@2 radius=4\n");
    asc_sprite sprite = sprite_at(11, 8, 1);
    const intmax_t dark = red_of(&set, sprite);
    ck_assert_int_gt(red_of(&set, sprite_at(11, 16, 1)), 2 * dark);
    asc_light torch;
    asc_light_init(&torch, sizeof torch);
    torch.position = (asc_vec3){10, 8, 1.5F};
    ck_assert_int_eq(asc_renderer_add_light(set.renderer, &torch, NULL), ASC_OK);
    ck_assert_int_gt(red_of(&set, sprite), 2 * dark);
    set.view.brightness = 2;
    ck_assert_int_le(llabs(red_of(&set, sprite) - 2 * dark), ROUNDING);
    set.view.brightness = 1;
    sprite.sheet = 1;
    ck_assert_int_gt(red_of(&set, sprite), 4 * dark);
    set.view.features = 0;
    ck_assert_int_gt(red_of(&set, sprite_at(11, 8, 1)), 4 * dark);
    studio_close(&set);
}

START_TEST(fog_takes_half_at_its_distance_and_a_tint_replaces_the_colour) {
    studio set = drawn("atmosphere fog-distance=30\n" HALL SLAB "sheet s art=slab size=1.2,2.4\n");
    asc_sprite sprite = sprite_at(31, 10, 0);
    set.view.brightness = 0.8F; // so that no channel is held to 255
    const int32_t foggy = red_of(&set, sprite);
    studio clear = drawn(HALL SLAB "sheet s art=slab size=1.2,2.4\n");
    clear.view.brightness = set.view.brightness;
    ck_assert_int_le(abs(red_of(&clear, sprite) - 2 * foggy), ROUNDING);
    sprite.tint = asc_rgb(0x00FF00);
    ck_assert_int_eq(red_of(&clear, sprite), 0);
    ck_assert_int_gt(studio_cell(&clear, 100, 28).foreground.g, foggy);
    studio_close(&clear);
    studio_close(&set);
}

START_TEST(a_shadow_darkens_the_floor_under_a_sprite_alone) {
    studio set = drawn("area size=20,20 height=9 floor=plain\n" SLAB "sheet s art=slab\n");
    const asc_vec3 under = {6, 10, 0};
    const asc_vec3 beside = {6, 11, 0};
    const int32_t before = studio_cell_at(&set, under).background.g;
    const int32_t before_beside = studio_cell_at(&set, beside).background.g;
    draw_with(&set, sprite_at(6, 10, 0.5F));
    ck_assert_int_lt(studio_cell_at(&set, under).background.g, before * 3 / 4);
    ck_assert_int_eq(studio_cell_at(&set, beside).background.g, before_beside);
    studio_close(&set);
}

START_TEST(glass_tints_only_the_sprites_behind_it) {
    studio set = drawn(HALL SLAB "sheet s art=slab\nmaterial g colour=#0f0 opacity=0.5\n"
                                 "panel from=6,0 to=6,20 height=4 material=g blocks=bodies\n");
    draw_with(&set, sprite_at(5, 10, 1));
    ck_assert_int_eq(studio_cell(&set, 100, 28).background.g, 0);
    draw_with(&set, sprite_at(7, 10, 1));
    ck_assert_int_gt(studio_cell(&set, 100, 28).background.g, 0);
    studio_close(&set);
}

START_TEST(an_unknown_sheet_is_an_error_for_that_frame_alone) {
    studio set = drawn(HALL SLAB "sheet s art=slab\n");
    asc_sprite sprite = sprite_at(-5, 10, 0);
    sprite.sheet = _i == 0 ? 1 : ASC_NONE;
    asc_error error;
    ck_assert_int_eq(asc_renderer_add_sprite(set.renderer, &sprite, NULL), ASC_OK);
    ck_assert_int_eq(asc_renderer_draw(set.renderer, set.map, &set.view, set.cells, &error),
                     ASC_ERROR_ARGUMENT);
    ck_assert_ptr_nonnull(strstr(error.message, "sheet"));
    studio_draw(&set);
    studio_close(&set);
}

// Sprites and signs of every style, all around the eye and on top of it.
#define CROWD                                                                                      \
    HALL "art bush\n key \"#\" colour=#853 ink=#fff\n key o colour=#853 ink=#000\n glyphs\n"       \
         " |_\\|/^|\n |(#o#)|\n |/###\\|\nend\nsheet s art=bush size=1,1.5\n"                      \
         "sprite s at=2,2 repeat=20,9 step=2.1,1.9\nsprite s at=30,10 scale=900\n"                 \
         "sign \"Wax & Mix\" at=3,3@2 yaw=30 height=0.7 repeat=6,4 step=7,4.5\n"                   \
         "sign \"tiny label\" at=4,2@1 height=0.15 repeat=6,4 step=7,4.5\n"

START_TEST(the_kernels_agree_and_looking_around_allocates_nothing) {
    studio set = studio_of_level(CROWD, EYE);
    ck_assert_int_eq(asc_cells_resize(set.cells, 203, 57, NULL), ASC_OK);
    asc_cells *other = asc_cells_create(203, 57, NULL, NULL);
    budget counts = {0};
    const asc_allocator allocator = budget_allocator(&counts);
    asc_renderer_options options;
    asc_renderer_options_init(&options, sizeof options);
    options.max_lanes = _i == 0 ? 4 : 8;
    options.allocator = &allocator;
    asc_renderer *narrower = asc_renderer_create(&options, NULL);
    set.view.yaw = 180 * DEGREE;
    ck_assert_int_eq(asc_renderer_draw(narrower, set.map, &set.view, other, NULL), ASC_OK);
    const int32_t requests = counts.requests;
    uint64_t random = 7;
    for (int32_t frame = 0; frame < 200; frame++) {
        set.view.eye =
            (asc_vec3){asc_random_between(&random, 1, 45), asc_random_between(&random, 1, 19),
                       asc_random_between(&random, 0.2F, 4)};
        set.view.yaw = asc_random_between(&random, 0, 7);
        set.view.pitch = asc_random_between(&random, -0.6F, 0.6F);
        studio_draw(&set);
        ck_assert_int_eq(asc_renderer_draw(narrower, set.map, &set.view, other, NULL), ASC_OK);
        ck_assert(memcmp(asc_cells_read_data(set.cells), asc_cells_read_data(other),
                         sizeof(asc_cell) * 203 * 57) == 0);
    }
    ck_assert_int_eq(counts.requests, requests);
    asc_renderer_destroy(narrower);
    ck_assert_int_eq(counts.live, 0);
    asc_cells_destroy(other);
    studio_close(&set);
}

const char *add_tests(TCase *tests) {
    tcase_add_test(tests, a_sprite_covers_its_projected_rectangle);
    tcase_add_loop_test(tests, a_low_wall_hides_the_legs_and_not_the_head_at_any_height, 0, 2);
    tcase_add_loop_test(tests, the_nearer_of_two_sprites_shows_in_either_order, 0, 2);
    tcase_add_test(tests, facings_follow_the_eye_counter_clockwise);
    tcase_add_test(tests, frames_play_within_a_facing_unless_one_is_named);
    tcase_add_test(tests, the_small_art_takes_over_far_off);
    tcase_add_test(tests, a_distant_sprite_keeps_its_least_rows);
    tcase_add_test(tests, thin_art_never_vanishes_with_distance);
    tcase_add_test(tests, each_detail_glyph_appears_once_at_any_magnification);
    tcase_add_test(tests, a_magnified_stroke_is_one_line_with_the_scene_beside_it);
    tcase_add_test(tests, a_magnified_body_is_filled_within_an_outline_of_the_given_colour);
    tcase_add_test(tests, lamps_glow_and_the_view_light_a_sprite);
    tcase_add_test(tests, fog_takes_half_at_its_distance_and_a_tint_replaces_the_colour);
    tcase_add_test(tests, a_shadow_darkens_the_floor_under_a_sprite_alone);
    tcase_add_test(tests, glass_tints_only_the_sprites_behind_it);
    tcase_add_loop_test(tests, an_unknown_sheet_is_an_error_for_that_frame_alone, 0, 2);
    tcase_add_loop_test(tests, the_kernels_agree_and_looking_around_allocates_nothing, 0, 2);
    return "sprites";
}
