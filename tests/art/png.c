// Every kind of PNG gives the colours that its specification says.
#include "art/fixtures.h"

#include "support/budget.h"

enum { WIDTH = 11, HEIGHT = 9 };

static const png_kind kinds[] = {
    {1, GREY, 0},    {2, GREY, 0},      {4, GREY, 0},       {8, GREY, 0},       {16, GREY, 0},
    {8, RGB, 0},     {16, RGB, 0},      {1, PALETTE, 0},    {2, PALETTE, 0},    {4, PALETTE, 0},
    {8, PALETTE, 0}, {8, RGB_ALPHA, 0}, {16, RGB_ALPHA, 0}, {8, GREY_ALPHA, 0}, {16, GREY_ALPHA, 0},
};

static file current;

static uint32_t palette_colour(uint32_t index) {
    return index << 24 | (255 - index) << 16 | 0x40FF;
}

// Adds the values of a pixel's channels, and returns the colour that they stand for.
static uint32_t make_pixel(png_kind kind, int32_t index, uint16_t **values) {
    const uint32_t most = (1U << kind.depth) - 1;
    uint32_t colour = 0;
    for (int32_t channel = 0; channel < 3; channel++) {
        const bool has_colour = kind.type == RGB || kind.type == RGB_ALPHA;
        const uint32_t value = (index * 7 + (has_colour ? channel * 90 : 0)) % 256 * 257 & most;
        if (has_colour || channel == 0) {
            *(*values)++ = value;
        }
        colour = (colour | value * 255 / most) << 8;
    }
    if (kind.type == GREY_ALPHA || kind.type == RGB_ALPHA) {
        *(*values)++ = index % 3 == 0 ? 0 : most;
        return index % 3 == 0 ? 0 : colour | 0xFF;
    }
    return kind.type == PALETTE ? palette_colour((*values)[-1]) : colour | 0xFF;
}

// `number` counts through the kinds, and then through them again with interlacing.
static file make_png(int number, uint32_t expected[WIDTH * HEIGHT]) {
    png_kind kind = kinds[number % COUNT(kinds)];
    kind.interlaced = number >= COUNT(kinds);
    uint16_t values[WIDTH * HEIGHT * 4];
    uint16_t *next = values;
    for (int32_t i = 0; i < WIDTH * HEIGHT; i++) {
        expected[i] = make_pixel(kind, i, &next);
    }
    file png = png_begin(WIDTH, HEIGHT, kind);
    if (kind.type == PALETTE) {
        file palette = {0};
        for (uint32_t i = 0; i < 1U << kind.depth; i++) {
            append(&palette, (uint8_t[]){i, 255 - i, 0x40}, 3);
        }
        append_chunk(&png, "PLTE", palette.bytes, palette.length);
    }
    append_chunk(&png, "tEXt", "Title\0x", 7);
    append_chunk(&png, "IDAT", "", 0);
    png_end(&png, png_rows(WIDTH, HEIGHT, kind, values));
    return png;
}

START_TEST(each_kind_of_pixel_keeps_its_colour) {
    uint32_t expected[WIDTH * HEIGHT];
    asc_image_options options = usual_options();
    options.style = ASC_IMAGE_PIXELS;
    const asc_art *art = read_image(make_png(_i, expected), &options);
    for (int32_t i = 0; i < WIDTH * HEIGHT; i++) {
        ck_assert_uint_eq(packed(cell_at(art, 0, i % WIDTH, i / WIDTH).background), expected[i]);
    }
}
END_TEST

static bool read_current(const asc_allocator *allocator, asc_error *error) {
    asc_image_options options = usual_options();
    options.columns = 4;
    options.allocator = allocator;
    asc_art *art = asc_image_parse(current.bytes, current.length, &options, error);
    asc_art_destroy(art);
    return art != NULL;
}

START_TEST(each_allocation_may_fail_without_a_leak) {
    uint32_t expected[WIDTH * HEIGHT];
    current = make_png(_i, expected);
    refuse_each_request(read_current);
}
END_TEST

START_TEST(a_palette_may_have_transparency_and_is_black_past_its_end) {
    const png_kind kind = {8, PALETTE, false};
    file png = png_begin(3, 1, kind);
    append_chunk(&png, "PLTE", "\x10\x20\x30\x40\x50\x60", 6);
    append_chunk(&png, "tRNS", "", 1);
    png_end(&png, png_rows(3, 1, kind, (uint16_t[]){0, 1, 200}));
    const asc_art *art = read_image(png, NULL);
    ck_assert_uint_eq(cell_at(art, 0, 0, 0).glyph, 0);
    ck_assert_uint_eq(packed(cell_at(art, 0, 2, 0).background), 0x405060FF);
    ck_assert_uint_eq(packed(cell_at(art, 0, 4, 0).background), 0x000000FF);
}
END_TEST

static const png_kind unknown_kinds[] = {{1, RGB, 0}, {3, GREY, 0}, {16, PALETTE, 0}, {0, 1, 0},
                                         {8, 5, 0},   {8, 7, 0},    {8, GREY, 2}};

START_TEST(a_kind_that_png_does_not_have_is_refused) {
    assert_image_refused(png_begin(1, 1, unknown_kinds[_i]), NULL, ASC_ERROR_FORMAT,
                         "no known kind of pixel");
}
END_TEST

START_TEST(pixels_that_disagree_with_the_header_are_refused) {
    static uint8_t zeroes[1 << 20];
    const png_kind kind = {8, GREY, false};
    file png = png_begin(4, 4, kind);
    png_end(&png, (file){zeroes, sizeof zeroes});
    assert_image_refused(png, NULL, ASC_ERROR_FORMAT, "more pixels than its header says");
    png = png_begin(4, 4, kind);
    png_end(&png, (file){zeroes, 4 * 5 - 1});
    assert_image_refused(png, NULL, ASC_ERROR_FORMAT, "not enough pixels");
    assert_image_refused(png_begin(0, 4, kind), NULL, ASC_ERROR_FORMAT, "no size");
}
END_TEST

const char *add_tests(TCase *tests) {
    tcase_add_checked_fixture(tests, NULL, free_fixtures);
    tcase_add_loop_test(tests, each_kind_of_pixel_keeps_its_colour, 0, 2 * COUNT(kinds));
    tcase_add_loop_test(tests, each_allocation_may_fail_without_a_leak, 0, 2 * COUNT(kinds));
    tcase_add_test(tests, a_palette_may_have_transparency_and_is_black_past_its_end);
    tcase_add_loop_test(tests, a_kind_that_png_does_not_have_is_refused, 0, COUNT(unknown_kinds));
    tcase_add_test(tests, pixels_that_disagree_with_the_header_are_refused);
    return "image png";
}
