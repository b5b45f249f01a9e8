// Cell buffers: their size, and fills, boxes and blits.
#include "support/budget.h"
#include "support/picture.h"
#include "support/suite.h"

#include <math.h>
#include <string.h>

static const asc_colour none = {0}, white = {255, 255, 255, 255}, blue = {0, 0, 255, 255};

START_TEST(sizes_out_of_range_are_refused) {
    const int32_t bad[] = {0, -1, ASC_CELLS_MAX_SIDE + 1, INT32_MIN};
    asc_cells *cells = cells_of("ab");
    for (size_t index = 0; index < sizeof bad / sizeof *bad; index++) {
        asc_error error;
        ck_assert_ptr_null(asc_cells_create(bad[index], 1, NULL, &error));
        ck_assert_int_eq(error.status, ASC_ERROR_ARGUMENT);
        ck_assert_int_eq(asc_cells_resize(cells, 1, bad[index], NULL), ASC_ERROR_ARGUMENT);
    }
    expect_glyphs(cells, "ab\n");
    asc_cells_destroy(cells);
}
END_TEST

START_TEST(resizing_keeps_cells_in_place) {
    asc_cells *cells = cells_of("abc\ndef");
    asc_cells_resize(cells, 2, 3, NULL);
    expect_glyphs(cells, "ab\nde\n  \n");
    asc_cells_resize(cells, 4, 2, NULL);
    expect_glyphs(cells, "ab  \nde  \n");
    asc_cells_destroy(cells);
}
END_TEST

START_TEST(resizing_to_the_same_size_is_free_and_a_failure_changes_nothing) {
    budget counts = {0};
    const asc_allocator allocator = budget_allocator(&counts);
    asc_cells *cells = asc_cells_create(2, 1, &allocator, NULL);
    counts.refuse_one = counts.requests + 1;
    ck_assert_int_eq(asc_cells_resize(cells, 2, 1, NULL), ASC_OK);
    ck_assert_int_eq(asc_cells_resize(cells, 3, 1, NULL), ASC_ERROR_MEMORY);
    expect_glyphs(cells, "  \n");
    asc_cells_destroy(cells);
    ck_assert_int_eq(counts.live, 0);
}
END_TEST

START_TEST(fills_are_clipped_and_clearing_empties) {
    asc_cells *cells = cells_of("abc\ndef");
    const asc_cell hash = {'#', white, blue};
    asc_cells_fill(cells, &(asc_rect){-5, 1, 7, INT32_MAX}, &hash);
    asc_cells_fill(cells, &(asc_rect){2, 0, -2, 2}, &hash);
    asc_cells_fill(cells, &(asc_rect){INT32_MAX, INT32_MIN, INT32_MAX, INT32_MIN}, &hash);
    expect_glyphs(cells, "abc\n##f\n");
    asc_cells_clear(cells);
    ck_assert_mem_eq(asc_cells_read_data(cells), (asc_cell[6]){{0}}, 6 * sizeof hash);
    asc_cells_destroy(cells);
}
END_TEST

START_TEST(an_empty_cell_tints_the_glyph_below_and_a_space_erases_it) {
    asc_cells *cells = cells_of("a");
    const asc_cell *cell = asc_cells_read_data(cells);
    asc_cells_fill(cells, NULL, &(asc_cell){'a', white, blue});
    asc_cells_put(cells, 0, 0, &(asc_cell){0, white, {255, 0, 0, 51}});
    ck_assert_uint_eq(cell->glyph, 'a');
    ck_assert_uint_eq(packed(cell->background), 0x3300CCFF);
    ck_assert_uint_eq(packed(cell->foreground), 0xFFCCCCFF);
    asc_cells_put(cells, 0, 0, &(asc_cell){' ', white, none});
    ck_assert_uint_eq(cell->glyph, ' ');
    ck_assert_uint_eq(packed(cell->background), 0x3300CCFF);
    asc_cells_destroy(cells);
}
END_TEST

START_TEST(glass_on_nothing_keeps_its_colour_and_two_panes_add_up) {
    asc_cells *cells = asc_cells_create(1, 1, NULL, NULL);
    const asc_cell glass = {0, none, {200, 100, 0, 128}};
    asc_cells_put(cells, 0, 0, &glass);
    ck_assert_uint_eq(packed(asc_cells_read_data(cells)->background), 0xC8640080);
    asc_cells_put(cells, 0, 0, &glass);
    ck_assert_uint_eq(packed(asc_cells_read_data(cells)->background), 0xC86400C0);
    asc_cells_destroy(cells);
}
END_TEST

START_TEST(boxes_have_corners_and_thin_ones_are_lines) {
    asc_cells *cells = cells_of("........\n........\n........");
    asc_cells_box(cells, &(asc_rect){0, 0, 3, 3}, ASC_BORDER_DOUBLE, white, none);
    asc_cells_box(cells, &(asc_rect){3, 0, 1, 3}, ASC_BORDER_HEAVY, white, none);
    asc_cells_box(cells, &(asc_rect){4, 0, 2, 1}, ASC_BORDER_ASCII, white, none);
    asc_cells_box(cells, &(asc_rect){6, 1, INT32_MAX, INT32_MAX}, ASC_BORDER_SINGLE, white, none);
    asc_cells_box(cells, NULL, 99, white, none);
    expect_glyphs(cells, "╔═╗┃--..\n║.║┃..┌─\n╚═╝┃..│.\n");
    asc_cells_destroy(cells);
}
END_TEST

START_TEST(blits_are_clipped_by_both_buffers_without_shifting) {
    asc_cells *cells = cells_of("....\n....");
    asc_cells *source = cells_of("ab\ncd");
    asc_cells_blit(cells, -1, -1, source, NULL, 1);
    asc_cells_blit(cells, 2, 0, source, &(asc_rect){-1, -1, 9, 9}, 1);
    asc_cells_blit(cells, 1, 1, source, &(asc_rect){1, 0, 1, 1}, 7);
    asc_cells_blit(cells, INT32_MAX, INT32_MIN, source, NULL, 1);
    asc_cells_blit(cells, 0, 0, source, NULL, NAN);
    expect_glyphs(cells, "d...\n.b.a\n");
    asc_cells_destroy(source);
    asc_cells_destroy(cells);
}
END_TEST

START_TEST(opacity_fades_a_blit) {
    asc_cells *cells = cells_of("a");
    asc_cells *source = cells_of("b");
    asc_cells_fill(cells, NULL, &(asc_cell){'a', white, blue});
    asc_cells_fill(source, NULL, &(asc_cell){'b', white, white});
    asc_cells_blit(cells, 0, 0, source, NULL, 0.2F);
    ck_assert_uint_eq(packed(asc_cells_read_data(cells)->background), 0x3333FFFF);
    ck_assert_uint_eq(packed(asc_cells_read_data(cells)->foreground), 0xFFFFFF33);
    asc_cells_destroy(source);
    asc_cells_destroy(cells);
}
END_TEST

START_TEST(a_blit_onto_itself_acts_as_one_from_a_copy) {
    const char *text = "abc\ndef\nghi";
    asc_cells *cells = cells_of(text), *expected = cells_of(text), *copy = cells_of(text);
    asc_cells_blit(cells, _i % 3 - 1, _i / 3 - 1, cells, NULL, 1);
    asc_cells_blit(expected, _i % 3 - 1, _i / 3 - 1, copy, NULL, 1);
    ck_assert_mem_eq(asc_cells_read_data(cells), asc_cells_read_data(expected),
                     9 * sizeof(asc_cell));
    asc_cells_destroy(cells);
    asc_cells_destroy(expected);
    asc_cells_destroy(copy);
}
END_TEST

START_TEST(a_null_buffer_has_no_size) {
    const asc_cell cell = {'a', white, blue};
    asc_cells_clear(NULL);
    asc_cells_fill(NULL, NULL, &cell);
    asc_cells_put(NULL, 0, 0, &cell);
    asc_cells_box(NULL, NULL, ASC_BORDER_ASCII, white, blue);
    asc_cells_blit(NULL, 0, 0, NULL, NULL, 1);
    asc_cells_print(NULL, 0, 0, "a", white, blue);
    ck_assert(asc_cells_columns(NULL) == 0 && asc_cells_data(NULL) == NULL);
    expect_glyphs(NULL, "");
}
END_TEST

const char *add_tests(TCase *tests) {
    tcase_add_test(tests, sizes_out_of_range_are_refused);
    tcase_add_test(tests, resizing_keeps_cells_in_place);
    tcase_add_test(tests, resizing_to_the_same_size_is_free_and_a_failure_changes_nothing);
    tcase_add_test(tests, fills_are_clipped_and_clearing_empties);
    tcase_add_test(tests, an_empty_cell_tints_the_glyph_below_and_a_space_erases_it);
    tcase_add_test(tests, glass_on_nothing_keeps_its_colour_and_two_panes_add_up);
    tcase_add_test(tests, boxes_have_corners_and_thin_ones_are_lines);
    tcase_add_test(tests, blits_are_clipped_by_both_buffers_without_shifting);
    tcase_add_test(tests, opacity_fades_a_blit);
    tcase_add_loop_test(tests, a_blit_onto_itself_acts_as_one_from_a_copy, 0, 9);
    tcase_add_test(tests, a_null_buffer_has_no_size);
    return "buffer";
}
