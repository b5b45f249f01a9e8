// REXPaint files: their order, layers, transparency and character set.
#include "art/fixtures.h"

#include "cells/utf8.h"

#include <iconv.h>

static file two_layers(void) {
    return gzip_file(rexpaint_plain(3, 2, 2,
                                    "ab.def"
                                    ".X...Y"));
}

static asc_cell read_one_cell(uint32_t code, uint32_t foreground, uint32_t background,
                              const asc_image_options *options) {
    file plain = rexpaint_plain(1, 1, 1, NULL);
    append_cell(&plain, code, foreground, background);
    return cell_at(read_image(gzip_file(plain), options), 0, 0, 0);
}

START_TEST(higher_layers_cover_lower_ones_where_they_are_not_transparent) {
    const asc_art *art = read_image(two_layers(), NULL);
    ck_assert_int_eq(asc_art_frame_count(art), 1);
    ck_assert_str_eq(frame_text(art, 0), "aX~;deY;");
}
END_TEST

START_TEST(an_old_file_has_no_version) {
    const file plain = rexpaint_plain(2, 1, 2,
                                      "ab"
                                      ".c");
    const file old = gzip_file((file){plain.bytes + 4, plain.length - 4});
    ck_assert_str_eq(frame_text(read_image(old, NULL), 0), "ac;");
}
END_TEST

START_TEST(layers_may_be_frames) {
    asc_image_options options = usual_options();
    options.layers_as_frames = true;
    const asc_art *art = read_image(two_layers(), &options);
    ck_assert_int_eq(asc_art_frame_count(art), 2);
    ck_assert_str_eq(frame_text(art, 0), "ab~;def;");
    ck_assert_str_eq(frame_text(art, 1), "~X~;~~Y;");
}
END_TEST

START_TEST(one_layer_may_be_read_alone) {
    asc_image_options options = usual_options();
    options.layers_as_frames = _i;
    options.layer = 2;
    const asc_art *art = read_image(two_layers(), &options);
    ck_assert_int_eq(asc_art_frame_count(art), 1);
    ck_assert_str_eq(frame_text(art, 0), "~X~;~~Y;");
    options.layer = 3;
    assert_image_refused(two_layers(), &options, ASC_ERROR_ARGUMENT, "layer must be from 0 to 2");
}
END_TEST

START_TEST(each_layer_is_cut_into_frames_row_by_row) {
    asc_image_options options = usual_options();
    options.layers_as_frames = true;
    options.frames_across = options.frames_down = 2;
    const asc_art *art =
        read_image(gzip_file(rexpaint_plain(4, 2, 2, "abcdefghijklmnop")), &options);
    ck_assert_int_eq(asc_art_frame_count(art), 8);
    for (int32_t frame = 0; frame < 8; frame++) {
        const char expected[] = {(char)('a' + 2 * frame), (char)('b' + 2 * frame), ';', 0};
        ck_assert_str_eq(frame_text(art, frame), expected);
    }
}
END_TEST

START_TEST(a_cell_keeps_its_colours_unless_its_background_is_magenta) {
    const asc_cell cell = read_one_cell('x', 0xFF00FF, 0xFE01FF, NULL);
    ck_assert_uint_eq(packed(cell.foreground), 0xFF00FFFF);
    ck_assert_uint_eq(packed(cell.background), 0xFE01FFFF);
    const asc_cell clear = read_one_cell('x', 0x123456, 0xFF00FF, NULL);
    ck_assert_uint_eq(clear.glyph | packed(clear.foreground) | packed(clear.background), 0);
}
END_TEST

START_TEST(a_full_block_is_a_cell_of_its_foreground_colour) {
    const asc_cell cell = read_one_cell(219, 0x123456, 0, NULL);
    ck_assert_uint_eq(cell.glyph, ' ');
    ck_assert_uint_eq(packed(cell.background), 0x123456FF);
}
END_TEST

START_TEST(a_key_clears_the_background_and_leaves_the_glyph) {
    asc_image_options options = usual_options();
    options.key = asc_rgb(0);
    const asc_cell cell = read_one_cell('x', 0x123456, 0, &options);
    ck_assert(cell.glyph == 'x' && cell.background.a == 0);
    ck_assert_uint_eq(read_one_cell(' ', 0x123456, 0, &options).glyph, 0);
    ck_assert_uint_eq(read_one_cell('x', 0, 0, &options).glyph, 0);
}
END_TEST

START_TEST(every_code_is_a_printable_glyph_one_cell_wide) {
    enum { CODES = 256, FULL_BLOCK = 219 };
    file plain = rexpaint_plain(CODES, 1, 1, NULL);
    for (uint32_t code = 0; code < CODES; code++) {
        append_cell(&plain, code, 0xFFFFFF, 0);
    }
    const asc_art *art = read_image(gzip_file(plain), NULL);
    iconv_t converter = iconv_open("WCHAR_T", "CP437");
    for (int32_t code = 0; code < CODES; code++) {
        const uint32_t glyph = cell_at(art, 0, code, 0).glyph;
        ck_assert_uint_eq(asc_visible_glyph(glyph), glyph);
        ck_assert_int_eq(glyph == ' ',
                         code == 0 || code == ' ' || code == FULL_BLOCK || code == 255);
        char byte = (char)code;
        wchar_t expected = 0;
        iconv(converter, &(char *){&byte}, &(size_t){1}, &(char *){(char *)&expected},
              &(size_t){sizeof expected});
        ck_assert(code < ' ' || code == 127 || glyph == ' ' || glyph == (uint32_t)expected);
    }
    iconv_close(converter);
}
END_TEST

static const uint32_t pictures[][2] = {
    {1, 0x263A},  {3, 0x2665},   {10, 0x25D9}, {13, 0x266A},  {27, 0x2190},
    {31, 0x25BC}, {127, 0x2302}, {256, '?'},   {0x4E2D, '?'}, {0xFFFFFFFF, '?'},
};

START_TEST(control_codes_are_pictures_and_codes_past_the_set_are_question_marks) {
    ck_assert_uint_eq(read_one_cell(pictures[_i][0], 0xFFFFFF, 0, NULL).glyph, pictures[_i][1]);
}
END_TEST

START_TEST(sizes_that_disagree_with_the_cells_are_refused) {
    file plain = rexpaint_plain(1, 1, 2, "ab");
    assert_image_refused(gzip_file((file){plain.bytes, plain.length - 1}), NULL, ASC_ERROR_FORMAT,
                         "cut short");
    append(&plain, "", 1);
    assert_image_refused(gzip_file(plain), NULL, ASC_ERROR_FORMAT, "goes on after its last layer");
    plain.bytes[4 + 4 + 8 + 10] = 2;
    assert_image_refused(gzip_file(plain), NULL, ASC_ERROR_FORMAT, "layer 2 is 2 by 1");
    assert_image_refused(gzip_file(rexpaint_plain(-4, 1, 1, NULL)), NULL, ASC_ERROR_FORMAT,
                         "it is -4 by 1");
}
END_TEST

const char *add_tests(TCase *tests) {
    tcase_add_checked_fixture(tests, NULL, free_fixtures);
    tcase_add_test(tests, higher_layers_cover_lower_ones_where_they_are_not_transparent);
    tcase_add_test(tests, an_old_file_has_no_version);
    tcase_add_test(tests, layers_may_be_frames);
    tcase_add_loop_test(tests, one_layer_may_be_read_alone, 0, 2);
    tcase_add_test(tests, each_layer_is_cut_into_frames_row_by_row);
    tcase_add_test(tests, a_cell_keeps_its_colours_unless_its_background_is_magenta);
    tcase_add_test(tests, a_full_block_is_a_cell_of_its_foreground_colour);
    tcase_add_test(tests, a_key_clears_the_background_and_leaves_the_glyph);
    tcase_add_test(tests, every_code_is_a_printable_glyph_one_cell_wide);
    tcase_add_loop_test(tests, control_codes_are_pictures_and_codes_past_the_set_are_question_marks,
                        0, COUNT(pictures));
    tcase_add_test(tests, sizes_that_disagree_with_the_cells_are_refused);
    return "image rexpaint";
}
