// Fonts, the glyphs in an atlas, and measured ramps.
#include "cells/utf8.h"
#include "formats/font/atlas.h"
#include "support/picture.h"
#include "support/suite.h"

#include "formats/default_font.h"

#include <string.h>

// The three qualities at 1280 by 720 first.
static const int32_t sizes[][2] = {{12, 25}, {6, 12}, {4, 8}, {5, 11}, {9, 17}, {70, 131}};
enum { SIZE_COUNT = sizeof sizes / sizeof *sizes, VARIANT_COUNT = 4 * SIZE_COUNT };

static asc_font *font;
static asc_atlas *atlas;

static void set_up(void) {
    font = asc_font_create(NULL, 0, NULL, NULL);
    atlas = asc_atlas_create(font, NULL, NULL);
}

static void tear_down(void) {
    asc_atlas_destroy(atlas);
    asc_font_destroy(font);
}

typedef struct bitmap {
    const uint8_t *pixels; // Valid until the next glyph is drawn.
    ptrdiff_t stride;
    int32_t width, height;
} bitmap;

static asc_status prepare(uint32_t glyph, int32_t width, int32_t height) {
    asc_cells *cells = asc_cells_create(1, 1, NULL, NULL);
    asc_cells_data(cells)->glyph = glyph;
    const asc_status status =
        asc_atlas_prepare(atlas, &(asc_layer){cells, {0, 0, width, height}}, NULL);
    asc_cells_destroy(cells);
    return status;
}

// `variant` picks a size, and one of the four cells that a layer of that size has.
static bitmap draw(uint32_t glyph, int32_t variant) {
    const int32_t *size = sizes[variant / 4];
    ck_assert_int_eq(prepare(glyph, size[0], size[1]), ASC_OK);
    const asc_atlas_image *image = asc_atlas_read_image(atlas);
    const int32_t width = size[0] + variant % 2, height = size[1] + variant / 2 % 2;
    const int32_t slot = asc_atlas_slot(atlas, glyph);
    return (bitmap){image->coverage + asc_atlas_offset(image, slot, width, height), image->width,
                    width, height};
}

static uint8_t pixel_at(bitmap glyph, int32_t x, int32_t y) {
    return glyph.pixels[y * glyph.stride + x];
}

static int64_t ink_of(bitmap glyph) {
    int64_t ink = 0;
    for (int32_t index = 0; index < glyph.width * glyph.height; index++) {
        ink += pixel_at(glyph, index % glyph.width, index / glyph.width);
    }
    return ink;
}

enum { LEFT, RIGHT, TOP, BOTTOM, LONGEST_SIDE = 132 };

typedef struct border {
    uint8_t pixels[LONGEST_SIDE];
    int32_t ink;
} border;

static border border_of(bitmap glyph, int32_t side) {
    border found = {0};
    for (int32_t place = 0; place < (side < TOP ? glyph.height : glyph.width); place++) {
        found.pixels[place] = side < TOP
                                  ? pixel_at(glyph, side * (glyph.width - 1), place)
                                  : pixel_at(glyph, place, (side - TOP) * (glyph.height - 1));
        found.ink += found.pixels[place];
    }
    return found;
}

static bool covers(const border *outer, const border *inner) {
    bool all = true;
    for (int32_t place = 0; place < LONGEST_SIDE; place++) {
        all &= outer->pixels[place] >= inner->pixels[place];
    }
    return all;
}

START_TEST(every_printable_ascii_glyph_has_ink) {
    for (uint32_t glyph = '!'; glyph <= '~'; glyph++) {
        for (int32_t variant = 4 * _i; variant < 4 * _i + 4; variant++) {
            ck_assert_msg(ink_of(draw(glyph, variant)) >= 128, "%c is faint", (char)glyph);
        }
    }
    ck_assert_int_eq(ink_of(draw(' ', 4 * _i)), 0);
}
END_TEST

START_TEST(box_glyphs_meet_their_neighbours) {
    // By side, then by weight: the straight line first, then glyphs with such an arm on that side.
    static const uint_least32_t *const meeting[4][3] = {
        {U"─┐┘┤┬┴┼╮╯╢╫╖", U"━┓┛┫┳┻╋", U"═╗╝╣╦╩╬╡╪╕"},
        {U"─┌└├┬┴┼╭╰╟╫╓", U"━┏┗┣┳┻╋", U"═╔╚╠╦╩╬╞╪╒"},
        {U"│|└┘├┤┴┼╰╯╧╪╘", U"┃┗┛┣┫┻╋", U"║╚╝╠╣╩╬╨╫╙"},
        {U"│|┌┐├┤┬┼╭╮╤╪╒", U"┃┏┓┣┫┳╋", U"║╔╗╠╣╦╬╥╫╓"},
    };
    for (int32_t trial = 0; trial < 4 * 4 * 3; trial++) {
        const int32_t variant = 4 * _i + trial % 4, side = trial / 4 % 4;
        // The neighbour shares the border's length, and differs in its other side.
        const int32_t neighbour = variant ^ (side < TOP ? 1 : 2);
        const uint_least32_t *glyphs = meeting[side][trial / 16];
        const border line = border_of(draw(glyphs[0], neighbour), side ^ 1);
        ck_assert_int_gt(line.ink, 0);
        for (; *glyphs != 0; glyphs++) {
            const bitmap drawn = draw(*glyphs, variant);
            const border arm = border_of(drawn, side);
            ck_assert_msg(covers(&arm, &line), "U+%X leaves a gap", *glyphs);
            // In four pixels, a double upright itself lies on the border.
            ck_assert_msg(drawn.width <= 4 || covers(&line, &arm), "U+%X sticks out", *glyphs);
        }
    }
}
END_TEST

START_TEST(edge_glyphs_reach_the_borders) {
    const bitmap level = draw('_', _i);
    const int32_t right = level.width - 1, bottom = level.height - 1;
    ck_assert_int_eq(border_of(level, BOTTOM).ink, level.width * INT64_C(255));
    const bitmap falling = draw('\\', _i);
    ck_assert(pixel_at(falling, 0, 0) > 128 && pixel_at(falling, right, bottom) > 128);
    const bitmap rising = draw('/', _i);
    ck_assert(pixel_at(rising, right, 0) > 128 && pixel_at(rising, 0, bottom) > 128);
}
END_TEST

START_TEST(blocks_tile_the_cell_and_do_not_bleed) {
    static const uint_least32_t *const halves[] = {U"▀▄", U"▌▐", U"▚▞", U"▘▟", U"▛▗", U"▙▝", U"▜▖"};
    const bitmap full = draw(U'█', _i);
    const int64_t all = INT64_C(255) * full.width * full.height;
    ck_assert_int_eq(ink_of(full), all);
    for (size_t pair = 0; pair < sizeof halves / sizeof *halves; pair++) {
        const int64_t first = ink_of(draw(halves[pair][0], _i));
        ck_assert_int_eq(first + ink_of(draw(halves[pair][1], _i)), all);
    }
    ck_assert_int_eq(ink_of(draw(0, _i)), 0);
}
END_TEST

START_TEST(straight_glyphs_have_no_grey_pixels) {
    for (const char *glyph = "-=+.LTH"; *glyph != '\0'; glyph++) {
        const bitmap drawn = draw(*glyph, _i);
        int32_t grey = 0;
        for (int32_t index = 0; index < drawn.width * drawn.height; index++) {
            const uint8_t pixel = pixel_at(drawn, index % drawn.width, index / drawn.width);
            grey += pixel > 8 && pixel < 247;
        }
        ck_assert_msg(grey == 0, "%c has %d", *glyph, grey);
    }
}
END_TEST

START_TEST(the_revision_changes_only_with_the_pixels) {
    ck_assert_ptr_null(asc_atlas_read_image(atlas));
    prepare('a', 6, 12);
    const uint32_t first = asc_atlas_read_image(atlas)->revision;
    prepare('a', 6, 12);
    ck_assert_uint_eq(asc_atlas_read_image(atlas)->revision, first);
    prepare('b', 6, 12);
    ck_assert_uint_ne(asc_atlas_read_image(atlas)->revision, first);
    ck_assert_int_gt(asc_atlas_slot(atlas, 'a'), 0);
    prepare('b', 7, 12);
    ck_assert_int_eq(asc_atlas_slot(atlas, 'a'), 0);
}
END_TEST

START_TEST(a_full_atlas_starts_again_and_an_impossible_size_is_refused) {
    // Slots 16,001 pixels tall fit in one row only.
    for (uint32_t glyph = '!'; glyph <= '~'; glyph++) {
        ck_assert_int_eq(prepare(glyph, 1, 8000), ASC_OK);
        ck_assert_int_gt(asc_atlas_slot(atlas, glyph), 0);
    }
    ck_assert_int_eq(asc_atlas_slot(atlas, '!'), 0);
    ck_assert_int_eq(prepare('a', 1, 9000), ASC_ERROR_LIMIT);
    ck_assert_int_eq(prepare('a', 6, 12), ASC_OK);
}
END_TEST

START_TEST(every_glyph_of_the_font_draws_at_a_tiny_and_an_odd_size) {
    asc_cells *cells = asc_cells_create(0x2C00 / 64, 64, NULL, NULL);
    for (uint32_t glyph = 0; glyph < 0x2C00; glyph++) {
        asc_cells_data(cells)[glyph].glyph = glyph;
    }
    const asc_layer layer = {cells, {0, 0, 0x2C00 / 64 * 7 * _i, 64 * 13 * _i}};
    ck_assert_int_eq(asc_atlas_prepare(atlas, &layer, NULL), ASC_OK);
    ck_assert_int_gt(asc_atlas_slot(atlas, U'Ж'), 0);
    ck_assert_int_eq(asc_atlas_slot(atlas, UINT32_MAX), asc_atlas_slot(atlas, '?'));
    asc_cells_destroy(cells);
}
END_TEST

START_TEST(a_font_is_read_from_bytes_unless_they_are_cut_short) {
    static uint8_t bytes[1 << 24];
    const size_t size = default_font[0].size;
    ck_assert_uint_le(size, sizeof bytes);
    memcpy(bytes, default_font[0].bytes, size);
    asc_error error;
    for (size_t part = size / 2; part > 0; part /= 2) {
        ck_assert_ptr_null(asc_font_create(bytes, part, NULL, &error));
        ck_assert_int_eq(error.status, ASC_ERROR_FORMAT);
    }
    asc_font *copy = asc_font_create(bytes, size, NULL, NULL);
    memset(bytes, 0, size);
    ck_assert_ptr_null(asc_font_create(bytes, size, NULL, NULL));
    char ramp[ASC_RAMP_MAX_BYTES];
    ck_assert_int_eq(asc_font_measure_ramp(copy, "@ :.", 4, ramp, NULL), ASC_OK);
    ck_assert_str_eq(ramp, " .:@");
    asc_font_destroy(copy);
}
END_TEST

START_TEST(a_measured_ramp_takes_even_steps) {
    char ramp[ASC_RAMP_MAX_BYTES];
    ck_assert_int_eq(asc_font_measure_ramp(font, "█▁▇▂▆▃▅▄ ▄", 5, ramp, NULL), ASC_OK);
    ck_assert_str_eq(ramp, " ▂▄▆█");
    ck_assert_int_eq(asc_font_measure_ramp(font, NULL, ASC_RAMP_MAX_GLYPHS, ramp, NULL), ASC_OK);
    ck_assert_int_eq(asc_decode_glyphs(ramp, strlen(ramp), NULL, 0), ASC_RAMP_MAX_GLYPHS);
    ck_assert_int_eq(asc_font_measure_ramp(font, "▌▐ ", 3, ramp, NULL), ASC_ERROR_ARGUMENT);
    ck_assert_int_eq(asc_font_measure_ramp(font, NULL, 1, ramp, NULL), ASC_ERROR_ARGUMENT);
    ck_assert_int_eq(asc_font_measure_ramp(font, NULL, 17, ramp, NULL), ASC_ERROR_ARGUMENT);
}
END_TEST

const char *add_tests(TCase *tests) {
    tcase_add_checked_fixture(tests, set_up, tear_down);
    tcase_add_loop_test(tests, every_printable_ascii_glyph_has_ink, 0, SIZE_COUNT);
    tcase_add_loop_test(tests, box_glyphs_meet_their_neighbours, 0, SIZE_COUNT);
    tcase_add_loop_test(tests, edge_glyphs_reach_the_borders, 0, VARIANT_COUNT);
    tcase_add_loop_test(tests, blocks_tile_the_cell_and_do_not_bleed, 0, VARIANT_COUNT);
    tcase_add_loop_test(tests, straight_glyphs_have_no_grey_pixels, 0, VARIANT_COUNT);
    tcase_add_test(tests, the_revision_changes_only_with_the_pixels);
    tcase_add_test(tests, a_full_atlas_starts_again_and_an_impossible_size_is_refused);
    tcase_add_loop_test(tests, every_glyph_of_the_font_draws_at_a_tiny_and_an_odd_size, 0, 2);
    tcase_add_test(tests, a_font_is_read_from_bytes_unless_they_are_cut_short);
    tcase_add_test(tests, a_measured_ramp_takes_even_steps);
    return "font";
}
