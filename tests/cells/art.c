// Art, made empty or from text.
#include "support/budget.h"
#include "support/picture.h"
#include "support/suite.h"

#include <string.h>

static asc_art_text keyed_text(void) {
    static const char *const frames[] = {"o~o~\n #", "é\nxyzw"};
    static const char *const colours[] = {"r", NULL};
    static const asc_art_key keys[] = {{'r', {255, 0, 0, 255}, {0}}, {'o', {0}, {0, 255, 0, 255}}};
    asc_art_text text;
    asc_art_text_init(&text, sizeof text);
    text.frames = frames;
    text.colours = colours;
    text.frame_count = text.key_count = 2;
    text.keys = keys;
    text.transparent = '~';
    return text;
}

START_TEST(a_cell_takes_its_colour_key_or_else_the_default) {
    asc_art_text text = keyed_text();
    text.colours = (const char *[]){"r  o", NULL};
    asc_art *art = asc_art_parse(&text, NULL);
    expect_glyphs(asc_art_frame(art, 0), "o o \n #  \n");
    expect_glyphs(asc_art_frame(art, 1), "é   \nxyzw\n");
    const asc_cell *cells = asc_cells_read_data(asc_art_read_frame(art, 0));
    ck_assert_uint_eq(packed(cells[0].foreground), 0xFF0000FF);
    ck_assert_uint_eq(packed(cells[2].foreground), 0xFFFFFFFF);
    ck_assert_uint_eq(packed(cells[3].background), 0x00FF00FF);
    ck_assert(cells[1].glyph == 0 && cells[3].glyph == ' ' && cells[4].glyph == ' ');
    cells = asc_cells_read_data(asc_art_read_frame(art, 1));
    ck_assert_uint_eq(packed(cells[0].foreground), 0xFF0000FF);
    asc_art_destroy(art);
}
END_TEST

START_TEST(with_no_colours_each_glyph_is_its_own_key) {
    asc_art_text text = keyed_text();
    text.colours = NULL;
    asc_art *art = asc_art_parse(&text, NULL);
    const asc_cell *cells = asc_cells_read_data(asc_art_read_frame(art, 0));
    ck_assert_uint_eq(packed(cells[2].background), 0x00FF00FF);
    ck_assert_uint_eq(packed(cells[5].foreground), 0xFFFFFFFF);
    asc_art_destroy(art);
}
END_TEST

START_TEST(faults_in_the_text_are_named) {
    asc_art_text text = keyed_text();
    asc_error error;
    text.colours = (const char *[]){NULL, "\n  q"};
    ck_assert_ptr_null(asc_art_parse(&text, &error));
    ck_assert_ptr_nonnull(strstr(error.message, "column 2, row 1 of the art's frame 1"));
    text.colours = (const char *[]){NULL, "r\nr\nr"};
    ck_assert_ptr_null(asc_art_parse(&text, &error));
    ck_assert_ptr_nonnull(strstr(error.message, "the colours of frame 1 have 3 rows"));
    text.frames = (const char *[]){"a", "ab"};
    ck_assert_ptr_null(asc_art_parse(&text, &error));
    ck_assert_ptr_nonnull(strstr(error.message, "frame 1 of the art has 1 rows and 2 columns"));
    text.frames = (const char *[]){"a", "a\nb"};
    ck_assert_ptr_null(asc_art_parse(&text, &error));
    ck_assert_ptr_nonnull(strstr(error.message, "frame 1 of the art has 2 rows"));
    text.frames = NULL;
    ck_assert_ptr_null(asc_art_parse(&text, NULL));
    ck_assert_ptr_null(asc_art_parse(NULL, NULL));
}
END_TEST

START_TEST(art_keeps_within_its_limits_and_its_frames_keep_their_size) {
    ck_assert_ptr_null(asc_art_create(ASC_ART_MAX_SIDE + 1, 1, 1, NULL, NULL));
    ck_assert_ptr_null(asc_art_create(1, 1, ASC_ART_MAX_FRAMES + 1, NULL, NULL));
    ck_assert_ptr_null(asc_art_create(1, 1, 0, NULL, NULL));
    asc_art *art = asc_art_create(1, 1, 2, NULL, NULL);
    ck_assert(asc_art_frame(art, -1) == NULL && asc_art_frame(art, 2) == NULL);
    ck_assert_int_eq(asc_cells_resize(asc_art_frame(art, 1), 2, 2, NULL), ASC_ERROR_STATE);
    asc_art_destroy(art);
}
END_TEST

static bool copy_art(const asc_allocator *allocator, asc_error *error) {
    asc_art_text text = keyed_text();
    text.allocator = allocator;
    asc_art *art = asc_art_parse(&text, error);
    asc_art *copy = art != NULL ? asc_art_copy(art, allocator, error) : NULL;
    asc_art_destroy(art);
    const bool copied = copy != NULL;
    expect_glyphs(asc_art_frame(copy, 1), copied ? "é   \nxyzw\n" : "");
    asc_art_destroy(copy);
    return copied;
}

START_TEST(a_copy_outlives_its_original_and_nothing_leaks_when_memory_runs_out) {
    refuse_each_request(copy_art);
}
END_TEST

const char *add_tests(TCase *tests) {
    tcase_add_test(tests, a_cell_takes_its_colour_key_or_else_the_default);
    tcase_add_test(tests, with_no_colours_each_glyph_is_its_own_key);
    tcase_add_test(tests, faults_in_the_text_are_named);
    tcase_add_test(tests, art_keeps_within_its_limits_and_its_frames_keep_their_size);
    tcase_add_test(tests, a_copy_outlives_its_original_and_nothing_leaks_when_memory_runs_out);
    return "art";
}
