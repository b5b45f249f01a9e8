// Decoding, wrapping and aligning text, and ramps.
#include "cells/utf8.h"
#include "support/picture.h"
#include "support/suite.h"

#include <ascast/random.h>

#include <math.h>
#include <string.h>

static const char *const decodings[][2] = {
    {"cafe\u0301!", "café!\n"},
    {"e\u0302\u0323 e\u0323\u0302", "ệ ệ\n"},
    {"q\u0301\u0302\u0303\u0304\u0305\u0306x", "qx\n"},
    {"\u0301a\u200D\u202E\u202Cb", "ab\n"},
    {"a\t\033\177\r\302\233\u2028b", "a??????b\n"},
    {"漢😀λ", "??λ\n"},
    {"\377a\300\200\355\240\200\342\202", "?a???????\n"},
    {"\377\u0301a", "?a\n"},
    {"a\r\n\r\nb\n", "a\n \nb\n"},
    {"\u0301\na", " \na\n"},
};
enum { DECODING_COUNT = sizeof decodings / sizeof *decodings };

START_TEST(each_character_takes_one_printable_cell) {
    asc_cells *cells = cells_of(decodings[_i][0]);
    expect_glyphs(cells, decodings[_i][1]);
    asc_cells_destroy(cells);
}
END_TEST

START_TEST(decoding_counts_past_the_capacity_and_stops_at_the_length) {
    uint32_t glyphs[3] = {0};
    ck_assert_int_eq(asc_decode_glyphs("é\0cde", 5, glyphs, 2), 4);
    ck_assert(glyphs[0] == 0xE9 && glyphs[1] == '?' && glyphs[2] == 0);
    ck_assert_int_eq(asc_decode_glyphs("abc", 3, NULL, 3), 3);
}
END_TEST

static const struct {
    const char *text;
    int32_t align;
    bool wrap;
    const char *expected;
} layouts[] = {
    {"ab cd ef", ASC_ALIGN_START, true, "ab cd\nef   \n     \n"},
    {"ab   cdef  ", ASC_ALIGN_END, true, "     \n   ab\n cdef\n"},
    {"a bcdefgh", ASC_ALIGN_START, true, "a    \nbcdef\ngh   \n"},
    {"  a\n b", ASC_ALIGN_START, true, "  a  \n b   \n     \n"},
    {"abcde\nf", ASC_ALIGN_START, true, "abcde\nf    \n     \n"},
    {"ab", ASC_ALIGN_CENTRE, true, "     \n ab  \n     \n"},
    {"e\u0301", ASC_ALIGN_END, true, "     \n     \n    é\n"},
    {"abcdefg", ASC_ALIGN_CENTRE, false, "     \nbcdef\n     \n"},
    {"a\nb\nc\nd", ASC_ALIGN_END, false, "    b\n    c\n    d\n"},
};
enum { LAYOUT_COUNT = sizeof layouts / sizeof *layouts };

START_TEST(text_is_wrapped_and_aligned) {
    asc_cells *cells = asc_cells_create(5, 3, NULL, NULL);
    asc_text_style style;
    asc_text_style_init(&style, sizeof style);
    style.align = style.vertical_align = layouts[_i].align;
    style.wraps = layouts[_i].wrap;
    ck_assert_int_eq(asc_cells_print_in(cells, NULL, layouts[_i].text, &style, NULL), ASC_OK);
    expect_glyphs(cells, layouts[_i].expected);
    asc_cells_destroy(cells);
}
END_TEST

START_TEST(text_stays_within_its_area_and_the_buffer) {
    asc_cells *cells = cells_of("....\n....\n....");
    asc_cells_print_in(cells, &(asc_rect){1, 1, 2, 1}, "abcdef", NULL, NULL);
    asc_cells_print_in(cells, &(asc_rect){0, 0, 0, 9}, "abcdef", NULL, NULL);
    asc_cells_print(cells, -2, 2, "vwxy\nz", asc_rgb(0x102030), asc_rgb(0x405060));
    asc_cells_print(cells, INT32_MAX, INT32_MAX, "a\nbc", asc_rgb(0), asc_rgb(0));
    expect_glyphs(cells, "....\n.ab.\nxy..\n");
    ck_assert_uint_eq(packed(asc_cells_read_data(cells)[8].foreground), 0x102030FF);
    ck_assert_uint_eq(packed(asc_cells_read_data(cells)[8].background), 0x405060FF);
    asc_cells_destroy(cells);
}
END_TEST

START_TEST(wrapping_fits_the_measured_size_and_loses_no_letter) {
    uint64_t seed = 3;
    for (int32_t trial = 0; trial < 500; trial++) {
        char text[41] = "a";
        int32_t letters = 1;
        for (int32_t index = 1; index < 40; index++) {
            text[index] = "aaaaa  \n"[asc_random_below(&seed, 8)];
            letters += text[index] == 'a';
        }
        const int32_t width = 1 + asc_random_below(&seed, 9);
        const asc_rect size = asc_text_measure(text, width);
        ck_assert_int_le(size.width, width);
        asc_cells *cells = asc_cells_create(size.width, size.height, NULL, NULL);
        asc_cells_print_in(cells, &(asc_rect){0, 0, width, 99}, text, NULL, NULL);
        for (int32_t index = 0; index < size.width * size.height; index++) {
            letters -= asc_cells_read_data(cells)[index].glyph == 'a';
        }
        ck_assert_int_eq(letters, 0);
        asc_cells_destroy(cells);
    }
}
END_TEST

START_TEST(bad_styles_and_null_text_are_refused) {
    asc_cells *cells = cells_of("a");
    asc_text_style style = {0};
    ck_assert_int_eq(asc_cells_print_in(cells, NULL, "b", &style, NULL), ASC_ERROR_ARGUMENT);
    asc_text_style_init(&style, sizeof style);
    style.align = 3;
    ck_assert_int_eq(asc_cells_print_in(cells, NULL, "b", &style, NULL), ASC_ERROR_ARGUMENT);
    ck_assert_int_eq(asc_cells_print_in(cells, NULL, NULL, NULL, NULL), ASC_ERROR_ARGUMENT);
    ck_assert_int_eq(asc_text_measure(NULL, 0).height, 0);
    expect_glyphs(cells, "a\n");
    asc_cells_destroy(cells);
}
END_TEST

START_TEST(each_glyph_of_a_ramp_has_an_equal_share) {
    ck_assert_str_eq(asc_ramp_classic(), " .:-=+*#%@");
    for (int32_t step = 0; step < 100; step++) {
        ck_assert_uint_eq(asc_ramp_glyph(NULL, ((float)step + 0.5F) / 100),
                          asc_ramp_classic()[step / 10]);
    }
    ck_assert_uint_eq(asc_ramp_glyph("░▒▓", 0.5F), U'▒');
    ck_assert_uint_eq(asc_ramp_glyph("abc", 0.5F), 'b');
    ck_assert_uint_eq(asc_ramp_glyph("ab█", 0.7F), U'█');
    ck_assert_uint_eq(asc_ramp_glyph("ae\u0301", 0.5F), U'é');
    ck_assert_uint_eq(asc_ramp_glyph("\u0301", 1), '@');
    ck_assert_uint_eq(asc_ramp_glyph("", 1), '@');
    ck_assert_uint_eq(asc_ramp_glyph("ab", INFINITY), 'b');
    ck_assert_uint_eq(asc_ramp_glyph("ab", -1), 'a');
    ck_assert_uint_eq(asc_ramp_glyph("ab", NAN), 'a');
}
END_TEST

const char *add_tests(TCase *tests) {
    tcase_add_loop_test(tests, each_character_takes_one_printable_cell, 0, DECODING_COUNT);
    tcase_add_test(tests, decoding_counts_past_the_capacity_and_stops_at_the_length);
    tcase_add_loop_test(tests, text_is_wrapped_and_aligned, 0, LAYOUT_COUNT);
    tcase_add_test(tests, text_stays_within_its_area_and_the_buffer);
    tcase_add_test(tests, wrapping_fits_the_measured_size_and_loses_no_letter);
    tcase_add_test(tests, bad_styles_and_null_text_are_refused);
    tcase_add_test(tests, each_glyph_of_a_ramp_has_an_equal_share);
    return "text";
}
