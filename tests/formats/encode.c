// Plain text, ANSI and PNG, in memory and in files.
#include "support/picture.h"
#include "support/png.h"
#include "support/suite.h"

#include <stdio.h>
#include <string.h>

START_TEST(colours_are_sent_only_when_they_change) {
    asc_cells *cells = asc_cells_create(5, 2, NULL, NULL);
    asc_cells_print(cells, 0, 0, "ab", asc_rgb(0x010203), asc_rgb(0x040506));
    asc_cells_print(cells, 2, 0, " ", asc_rgb(0xFFFFFF), asc_rgb(0x040506));
    asc_cells_print(cells, 3, 0, "c", asc_rgb(0x010203), (asc_colour){250, 0, 0, 51});
    char text[256];
    asc_cells_encode_ansi(cells, text, sizeof text);
    ck_assert_str_eq(text, "\033[38;2;1;2;3m\033[48;2;4;5;6mab \033[48;2;50;0;0mc\033[49m \033[0m\n"
                           "     \n");
    asc_cells_destroy(cells);
}
END_TEST

START_TEST(no_control_character_escapes_from_a_cell) {
    static const uint32_t ranges[][2] = {
        {1, 0x1F},        {0x7F, 0x9F},     {0x300, 0x301},       {0x2028, 0x202E},
        {0x4E00, 0x4E00}, {0xD800, 0xD800}, {0x110000, 0x110000}, {0x80000041, 0x80000041}};
    asc_cells *cells = cells_of("a");
    for (size_t range = 0; range < sizeof ranges / sizeof *ranges; range++) {
        for (uint32_t glyph = ranges[range][0]; glyph <= ranges[range][1]; glyph++) {
            char text[64];
            asc_cells_data(cells)->glyph = glyph;
            expect_glyphs(cells, "?\n");
            asc_cells_encode_ansi(cells, text, sizeof text);
            ck_assert_str_eq(text, "\033[38;2;255;255;255m?\033[0m\n");
        }
    }
    asc_cells_destroy(cells);
}
END_TEST

START_TEST(a_short_buffer_gets_whole_characters_and_the_full_length) {
    static const char *const expected[] = {"", "a", "a", "a", "a─", "a─b", "a─b\n"};
    asc_cells *cells = cells_of("a─b");
    ck_assert_uint_eq(asc_cells_encode_text(cells, NULL, 0), 6);
    for (size_t capacity = 1; capacity <= 7; capacity++) {
        char text[] = "********";
        ck_assert_uint_eq(asc_cells_encode_text(cells, text, capacity), 6);
        ck_assert_str_eq(text, expected[capacity - 1]);
        ck_assert_int_eq(text[capacity], '*');
    }
    asc_cells_destroy(cells);
}
END_TEST

static void expect_file(const char *path, const void *expected, size_t size) {
    char bytes[4096];
    FILE *file = fopen(path, "rb");
    ck_assert_ptr_nonnull(file);
    ck_assert_uint_eq(fread(bytes, 1, sizeof bytes, file), size);
    fclose(file);
    remove(path);
    ck_assert_mem_eq(bytes, expected, size);
}

START_TEST(text_files_take_their_format_from_their_ending) {
    asc_cells *cells = cells_of("é");
    char ansi[64];
    ck_assert_int_eq(asc_cells_save(cells, "export-test.png.txt", NULL), ASC_OK);
    expect_file("export-test.png.txt", "é\n", 3);
    ck_assert_int_eq(asc_cells_save(cells, "export-test.ans", NULL), ASC_OK);
    expect_file("export-test.ans", ansi, asc_cells_encode_ansi(cells, ansi, sizeof ansi));
    ck_assert_int_eq(asc_cells_save(cells, "export-test", NULL), ASC_ERROR_ARGUMENT);
    asc_cells_destroy(cells);
}
END_TEST

START_TEST(a_png_decodes_to_the_rasters_pixels) {
    asc_cells *cells = cells_of("abc");
    asc_cells_print(cells, 1, 0, "@", asc_rgb(0xFF8000), asc_rgb(0x0040C0));
    asc_raster *raster = asc_raster_create(NULL, NULL, NULL);
    asc_raster_draw(raster, &(asc_layer){cells, {0, 0, 24, 16}}, 1, 24, 16, NULL);
    size_t size = 0;
    const uint8_t *png = asc_raster_encode_png(raster, &size, NULL);
    int width = 0, height = 0;
    uint8_t *pixels = stbi_load_from_memory(png, (int)size, &width, &height, NULL, 4);
    ck_assert(pixels != NULL && width == 24 && height == 16);
    ck_assert_mem_eq(pixels, asc_raster_pixels(raster, NULL, NULL), sizeof(asc_colour[16][24]));
    ck_assert_int_eq(asc_cells_save(cells, "export-test.png", NULL), ASC_OK);
    expect_file("export-test.png", png, size);
    stbi_image_free(pixels);
    asc_raster_destroy(raster);
    asc_cells_destroy(cells);
}
END_TEST

START_TEST(a_file_that_cannot_be_written_is_named) {
    asc_cells *cells = cells_of("a");
    asc_error error;
    ck_assert_int_eq(asc_cells_save(cells, "no-such-folder/a.png", &error), ASC_ERROR_FILE);
    ck_assert_ptr_nonnull(strstr(error.message, "no-such-folder/a.png: "));
    asc_cells_destroy(cells);
}
END_TEST

const char *add_tests(TCase *tests) {
    tcase_add_test(tests, colours_are_sent_only_when_they_change);
    tcase_add_test(tests, no_control_character_escapes_from_a_cell);
    tcase_add_test(tests, a_short_buffer_gets_whole_characters_and_the_full_length);
    tcase_add_test(tests, text_files_take_their_format_from_their_ending);
    tcase_add_test(tests, a_png_decodes_to_the_rasters_pixels);
    tcase_add_test(tests, a_file_that_cannot_be_written_is_named);
    return "encode";
}
