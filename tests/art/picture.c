// How pixels become cells: size, light, transparency, frames and edges.
#include "art/fixtures.h"

#include <math.h>
#include <string.h>

static const uint32_t black = 0x000000FF, white = 0xFFFFFFFF, red = 0xFF0000FF;

static uint32_t numbered(int32_t x, int32_t y) {
    return (uint32_t)x << 24 | (uint32_t)y << 16 | 0xFF;
}

static asc_image_options reduced(int32_t style, int32_t columns) {
    asc_image_options options = usual_options();
    options.style = style;
    options.columns = columns;
    return options;
}

static const struct {
    int32_t width, height, style, wanted;
    float aspect;
    int32_t columns, rows;
} sizes[] = {
    {64, 64, ASC_IMAGE_AUTO, 0, 0.5F, 128, 64},    {65, 65, ASC_IMAGE_AUTO, 0, 0.5F, 64, 32},
    {16, 16, ASC_IMAGE_AUTO, 8, 0.5F, 8, 4},       {100, 200, ASC_IMAGE_AUTO, 0, 0.5F, 32, 32},
    {100, 70, ASC_IMAGE_PIXELS, 0, 0.5F, 100, 70}, {100, 70, ASC_IMAGE_PAIRS, 0, 0.5F, 200, 70},
    {100, 60, ASC_IMAGE_RAMP, 20, 0.5F, 20, 6},    {100, 60, ASC_IMAGE_RAMP, 20, 1, 20, 12},
    {999, 1, ASC_IMAGE_EDGES, 0, 0.5F, 64, 1},     {1, 999, ASC_IMAGE_EDGES, 0, 0.5F, 1, 32},
    {1, 1, ASC_IMAGE_EDGES, 256, 0.5F, 256, 128},
};

START_TEST(the_art_keeps_the_pictures_shape) {
    asc_image_options options = reduced(sizes[_i].style, sizes[_i].wanted);
    options.cell_aspect = sizes[_i].aspect;
    const asc_cells *cells = asc_art_read_frame(
        read_image(png_drawn(sizes[_i].width, sizes[_i].height, numbered), &options), 0);
    ck_assert_int_eq(asc_cells_columns(cells), sizes[_i].columns);
    ck_assert_int_eq(asc_cells_rows(cells), sizes[_i].rows);
}
END_TEST

START_TEST(a_grid_is_cut_row_by_row_and_a_pixel_fills_its_pair) {
    asc_image_options options = usual_options();
    options.frames_across = 3;
    options.frames_down = 2;
    const asc_art *art = read_image(png_drawn(9, 4, numbered), &options);
    ck_assert_int_eq(asc_art_frame_count(art), 6);
    for (int32_t i = 0; i < 6 * 12; i++) {
        const int32_t frame = i / 12;
        ck_assert_uint_eq(packed(cell_at(art, frame, i % 6, i / 6 % 2).background),
                          numbered(frame % 3 * 3 + i % 6 / 2, frame / 3 * 2 + i / 6 % 2));
    }
    assert_image_refused(png_drawn(8, 4, numbered), &options, ASC_ERROR_FORMAT,
                         "8 by 4 pixels cannot be cut into 3 by 2 equal frames");
}
END_TEST

static uint32_t chequered(int32_t x, int32_t y) {
    return (x + y) % 2 == 0 ? black : white;
}

static uint32_t half_light(int32_t x, int32_t y) {
    (void)x;
    (void)y;
    return 0xBCBCBCFF;
}

START_TEST(black_and_white_mix_to_half_the_light) {
    const asc_image_options options = reduced(ASC_IMAGE_EDGES, 3);
    const asc_cell mixed = cell_at(read_image(png_drawn(50, 50, chequered), &options), 0, 1, 1);
    const asc_cell grey = cell_at(read_image(png_drawn(50, 50, half_light), &options), 0, 1, 1);
    ck_assert_uint_eq(mixed.glyph, grey.glyph);
    ck_assert_float_eq_tol(mixed.background.g, grey.background.g, 1.5F);
}
END_TEST

// Red over three quarters of the left half and one quarter of the right; clear green elsewhere.
static uint32_t speckled(int32_t x, int32_t y) {
    return (y % 4 == 0) == (x >= 4) ? red : 0x00FF0000;
}

START_TEST(a_cell_is_filled_from_half_cover_and_takes_no_colour_from_clear_pixels) {
    const asc_image_options options = reduced(ASC_IMAGE_RAMP, 2);
    const asc_art *art = read_image(png_drawn(8, 8, speckled), &options);
    const asc_colour left = cell_at(art, 0, 0, 0).background;
    ck_assert(left.r > 200 && left.g == 0 && left.a == 255);
    ck_assert_uint_eq(cell_at(art, 0, 1, 0).glyph, 0);
}
END_TEST

START_TEST(the_key_colour_is_transparent) {
    asc_image_options options = reduced(ASC_IMAGE_PIXELS, 0);
    options.key = asc_rgb(0);
    ck_assert_str_eq(frame_text(read_image(png_drawn(3, 2, chequered), &options), 0), "~@~;@~@;");
}
END_TEST

static uint32_t gradient(int32_t x, int32_t y) {
    (void)y;
    return (uint32_t)x * 0x01010100 | 0xFF;
}

START_TEST(a_smooth_gradient_runs_through_the_ramp) {
    asc_image_options options = reduced(ASC_IMAGE_EDGES, 20);
    const file png = png_drawn(256, 25, gradient);
    ck_assert_str_eq(frame_text(read_image(png, &options), 0), "  ..::--==++**##%%@@;");
    options.ramp = "a\x1B\xE4\xB8\xADz";
    ck_assert_str_eq(frame_text(read_image(png, &options), 0), "aaaaa??????????zzzzz;");
}
END_TEST

START_TEST(ground_darkens_the_background_and_at_0_clears_it) {
    asc_image_options options = usual_options();
    options.ground = 0.25F;
    const file png = png_drawn(1, 1, half_light);
    ck_assert_int_eq(cell_at(read_image(png, &options), 0, 0, 0).background.r, 0xBC / 4);
    options.ground = 0;
    const asc_cell cell = cell_at(read_image(png, &options), 0, 0, 0);
    ck_assert(cell.background.a == 0 && cell.foreground.a == 255 && cell.glyph > ' ');
}
END_TEST

// Each has cells of 8 by 16 pixels, four across and four down.
static uint32_t rising(int32_t x, int32_t y) {
    return 2 * x + y < 63 ? black : white;
}

static uint32_t falling_line(int32_t x, int32_t y) {
    return 2 * x - y > -3 && 2 * x - y < 2 ? white : black;
}

static uint32_t upright_between_cells(int32_t x, int32_t y) {
    (void)y;
    return x < 16 ? black : white;
}

static uint32_t level_between_rows(int32_t x, int32_t y) {
    (void)x;
    return y < 32 ? black : white;
}

static uint32_t level_in_a_row(int32_t x, int32_t y) {
    (void)x;
    return y < 24 ? red : 0x00A000FF;
}

static uint32_t silhouette(int32_t x, int32_t y) {
    return rising(x, y) == black ? 0 : black;
}

static const struct {
    uint32_t (*pixel)(int32_t x, int32_t y);
    const char *glyphs;
} edges[] = {
    {rising, ".../;../.;./..;/...;"},
    {falling_line, "\\...;.\\..;..\\.;...\\;"},
    {upright_between_cells, ".|..;.|..;.|..;.|..;"},
    {level_between_rows, "....;____;....;....;"},
    {level_in_a_row, "....;----;....;....;"},
    {silhouette, "~~~/;~~/.;~/..;/...;"},
    {chequered, "....;....;....;....;"},
};

START_TEST(an_edge_is_one_line_of_glyphs_that_lean_with_it) {
    asc_image_options options = reduced(ASC_IMAGE_EDGES, 4);
    options.ramp = ".";
    const file png = png_drawn(32, 64, edges[_i].pixel);
    ck_assert_str_eq(frame_text(read_image(png, &options), 0), edges[_i].glyphs);
    options.style = ASC_IMAGE_RAMP;
    ck_assert_ptr_null(strpbrk(frame_text(read_image(png, &options), 0), "/\\|_-"));
}
END_TEST

START_TEST(the_border_between_frames_is_no_edge) {
    asc_image_options options = reduced(ASC_IMAGE_EDGES, 2);
    options.frames_across = 2;
    const asc_art *art = read_image(png_drawn(32, 16, upright_between_cells), &options);
    ck_assert_str_eq(frame_text(art, 0), "  ;");
    ck_assert_str_eq(frame_text(art, 1), "@@;");
}
END_TEST

START_TEST(options_out_of_range_are_named) {
    static const char *const causes[] = {"style", "columns", "aspect", "across",
                                         "down",  "ramp",    "ground", "takes no columns"};
    asc_image_options wrong[COUNT(causes)];
    for (int32_t i = 0; i < COUNT(causes); i++) {
        wrong[i] = usual_options();
    }
    wrong[0].style = ASC_IMAGE_EDGES + 1;
    wrong[1].columns = ASC_ART_MAX_SIDE + 1;
    wrong[2].cell_aspect = NAN;
    wrong[3].frames_across = 0;
    wrong[4].frames_down = -1;
    wrong[5].ramp = "";
    wrong[6].ground = NAN;
    wrong[7] = reduced(ASC_IMAGE_PAIRS, 4);
    for (int32_t i = 0; i < COUNT(causes); i++) {
        assert_image_refused(png_drawn(2, 2, numbered), &wrong[i], ASC_ERROR_ARGUMENT, causes[i]);
    }
}
END_TEST

const char *add_tests(TCase *tests) {
    tcase_add_checked_fixture(tests, NULL, free_fixtures);
    tcase_add_loop_test(tests, the_art_keeps_the_pictures_shape, 0, COUNT(sizes));
    tcase_add_test(tests, a_grid_is_cut_row_by_row_and_a_pixel_fills_its_pair);
    tcase_add_test(tests, black_and_white_mix_to_half_the_light);
    tcase_add_test(tests, a_cell_is_filled_from_half_cover_and_takes_no_colour_from_clear_pixels);
    tcase_add_test(tests, the_key_colour_is_transparent);
    tcase_add_test(tests, a_smooth_gradient_runs_through_the_ramp);
    tcase_add_test(tests, ground_darkens_the_background_and_at_0_clears_it);
    tcase_add_loop_test(tests, an_edge_is_one_line_of_glyphs_that_lean_with_it, 0, COUNT(edges));
    tcase_add_test(tests, the_border_between_frames_is_no_edge);
    tcase_add_test(tests, options_out_of_range_are_named);
    return "image picture";
}
