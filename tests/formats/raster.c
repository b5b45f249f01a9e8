// Layers drawn to pixels, and merged into one grid.
#include "support/budget.h"
#include "support/picture.h"
#include "support/suite.h"

#include <ascast/random.h>

#include <string.h>

static const asc_colour white = {255, 255, 255, 255};

static uint8_t mix(int32_t front, int32_t ink, int32_t back, int32_t paper, int32_t old) {
    return (uint8_t)((front * ink + back * paper + old * (255 - ink - paper) + 127) / 255);
}

// One pixel as a shader would find it, from the public headers' rules alone.
static asc_colour shade(const asc_layer *layer, const asc_atlas *atlas, int32_t x, int32_t y,
                        asc_colour old) {
    const int32_t columns = asc_cells_columns(layer->cells), rows = asc_cells_rows(layer->cells);
    const int32_t width = layer->area.width, height = layer->area.height;
    if (x < 0 || y < 0 || x >= width || y >= height) {
        return old;
    }
    const int32_t column = ((x + 1) * columns - 1) / width, row = ((y + 1) * rows - 1) / height;
    const int32_t left = column * width / columns, top = row * height / rows;
    const asc_cell cell = asc_cells_read_data(layer->cells)[row * columns + column];
    const asc_atlas_image *image = asc_atlas_read_image(atlas);
    const int32_t slot = asc_atlas_slot(atlas, cell.glyph);
    const int32_t wider = (column + 1) * width / columns - left - image->cell_width;
    const int32_t taller = (row + 1) * height / rows - top - image->cell_height;
    const int32_t u = slot % image->slots_per_row * (2 * image->cell_width + 1) +
                      wider * image->cell_width + x - left;
    const int32_t v = slot / image->slots_per_row * (2 * image->cell_height + 1) +
                      taller * image->cell_height + y - top;
    const int32_t ink = (cell.foreground.a * image->coverage[v * image->width + u] + 127) / 255;
    const int32_t paper = (cell.background.a * (255 - ink) + 127) / 255;
    return (asc_colour){mix(cell.foreground.r, ink, cell.background.r, paper, old.r),
                        mix(cell.foreground.g, ink, cell.background.g, paper, old.g),
                        mix(cell.foreground.b, ink, cell.background.b, paper, old.b), 255};
}

static asc_cells *random_cells(uint64_t *seed) {
    const int32_t columns = 1 + asc_random_below(seed, 30), rows = 1 + asc_random_below(seed, 12);
    asc_cells *cells = asc_cells_create(columns, rows, NULL, NULL);
    for (int32_t index = 0; index < columns * rows; index++) {
        const uint32_t glyph = asc_random_below(seed, 200);
        const uint32_t front = asc_random_bits(seed), back = asc_random_bits(seed);
        memcpy(&asc_cells_data(cells)[index], (uint32_t[]){glyph, front, back}, sizeof(asc_cell));
    }
    return cells;
}

START_TEST(random_layers_follow_the_documented_rules) {
    enum { WIDTH = 97, HEIGHT = 61, LAYERS = 3 };
    uint64_t seed = _i;
    asc_font *font = asc_font_create(NULL, 0, NULL, NULL);
    asc_atlas *atlas = asc_atlas_create(font, NULL, NULL);
    asc_raster *raster = asc_raster_create(font, NULL, NULL);
    asc_cells *cells[LAYERS];
    asc_layer layers[LAYERS];
    asc_colour expected[WIDTH * HEIGHT] = {{0}};
    for (int32_t index = 0; index < LAYERS; index++) {
        asc_layer *layer = &layers[index];
        layer->cells = cells[index] = random_cells(&seed);
        layer->area.x = asc_random_below(&seed, 60) - 30;
        layer->area.y = asc_random_below(&seed, 40) - 20;
        layer->area.width = asc_random_below(&seed, 150);
        layer->area.height = asc_random_below(&seed, 100);
        ck_assert_int_eq(asc_atlas_prepare(atlas, layer, NULL), ASC_OK);
        for (int32_t pixel = 0; pixel < WIDTH * HEIGHT; pixel++) {
            expected[pixel].a = 255;
            expected[pixel] = shade(layer, atlas, pixel % WIDTH - layer->area.x,
                                    pixel / WIDTH - layer->area.y, expected[pixel]);
        }
    }
    ck_assert_int_eq(asc_raster_draw(raster, layers, LAYERS, WIDTH, HEIGHT, NULL), ASC_OK);
    ck_assert_mem_eq(asc_raster_pixels(raster, NULL, NULL), expected, sizeof expected);
    for (int32_t index = 0; index < LAYERS; index++) {
        asc_cells_destroy(cells[index]);
    }
    asc_raster_destroy(raster);
    asc_atlas_destroy(atlas);
    asc_font_destroy(font);
}
END_TEST

START_TEST(uneven_cells_fill_their_area_and_drawing_again_allocates_nothing) {
    budget counts = {0};
    const asc_allocator allocator = budget_allocator(&counts);
    asc_raster *raster = asc_raster_create(NULL, &allocator, NULL);
    asc_cells *cells = cells_of("█ █");
    const asc_layer layer = {cells, {0, 0, 8, 1}};
    asc_raster_draw(raster, &layer, 1, 8, 1, NULL);
    const int32_t requests = counts.requests;
    ck_assert_int_eq(asc_raster_draw(raster, &layer, 1, 8, 1, NULL), ASC_OK);
    ck_assert_int_eq(counts.requests, requests);
    for (int32_t x = 0; x < 8; x++) {
        ck_assert_uint_eq(packed(asc_raster_pixels(raster, NULL, NULL)[x]),
                          "##...###"[x] == '#' ? 0xFFFFFFFF : 0x000000FF);
    }
    asc_cells_destroy(cells);
    asc_raster_destroy(raster);
}
END_TEST

START_TEST(resizing_gives_black_pixels_to_fill_and_a_refusal_keeps_them) {
    asc_font *lettering = asc_font_create(NULL, 0, NULL, NULL);
    asc_raster *canvas = asc_raster_create(lettering, NULL, NULL);
    asc_raster_resize(canvas, 4, 4, NULL)[5] = asc_rgb(0xFF0000);
    asc_colour *filled = asc_raster_resize(canvas, 3, 2, NULL);
    ck_assert(filled[5].r == 0 && filled[5].a == 255);
    filled[5].g = 9;
    ck_assert_ptr_null(asc_raster_resize(canvas, 0, 2, NULL));
    ck_assert_ptr_null(asc_raster_resize(NULL, 3, 2, NULL));
    int32_t across = 0;
    int32_t down = 0;
    ck_assert_int_eq(asc_raster_pixels(canvas, &across, &down)[5].g, 9);
    ck_assert(across == 3 && down == 2);
    asc_raster_destroy(canvas);
    asc_font_destroy(lettering);
}
END_TEST

START_TEST(bad_screens_are_refused_and_leave_the_picture) {
    asc_raster *raster = asc_raster_create(NULL, NULL, NULL);
    asc_cells *cells = cells_of("a");
    const asc_layer bad[] = {{NULL, {0, 0, 1, 1}},
                             {cells, {0, 0, -1, 1}},
                             {cells, {0, 0, 1, INT32_MAX}},
                             {cells, {INT32_MIN, 0, 1, 1}}};
    ck_assert_int_eq(asc_raster_save_png(raster, "never.png", NULL), ASC_ERROR_STATE);
    ck_assert_int_eq(asc_raster_draw(raster, NULL, 0, 3, 2, NULL), ASC_OK);
    for (size_t index = 0; index < sizeof bad / sizeof *bad; index++) {
        ck_assert_int_eq(asc_raster_draw(raster, &bad[index], 1, 9, 9, NULL), ASC_ERROR_ARGUMENT);
    }
    ck_assert_int_eq(asc_raster_draw(raster, NULL, 1, 9, 9, NULL), ASC_ERROR_ARGUMENT);
    ck_assert_int_eq(asc_raster_draw(raster, NULL, 0, 0, 0, NULL), ASC_ERROR_ARGUMENT);
    int32_t width = 0, height = 0;
    asc_raster_pixels(raster, &width, &height);
    ck_assert(width == 3 && height == 2);
    asc_cells_destroy(cells);
    asc_raster_destroy(raster);
}
END_TEST

static bool draw_and_encode(const asc_allocator *allocator, asc_error *error) {
    asc_cells *cells = cells_of("é");
    const asc_layer layer = {cells, {0, 0, 70, 20}};
    asc_raster *raster = asc_raster_create(NULL, allocator, error);
    size_t size = 0;
    const bool worked = raster != NULL &&
                        asc_raster_draw(raster, &layer, 1, 70, 20, error) == ASC_OK &&
                        asc_raster_encode_png(raster, &size, error) != NULL;
    asc_raster_destroy(raster);
    asc_cells_destroy(cells);
    return worked;
}

START_TEST(nothing_leaks_or_crashes_when_memory_runs_out) {
    refuse_each_request(draw_and_encode);
}
END_TEST

START_TEST(merging_shows_each_large_glyph_once_and_keeps_what_is_transparent) {
    asc_cells *view = cells_of("abcdef\nghijkl\nmnopqr");
    asc_cells *hud = asc_cells_create(2, 1, NULL, NULL);
    asc_cells *merged = asc_cells_create(6, 3, NULL, NULL);
    asc_cells_put(hud, 1, 0, &(asc_cell){'X', white, asc_rgb(0x102030)});
    const asc_layer layers[] = {{view, {0, 0, 40, 40}}, {hud, {13, 13, 27, 27}}};
    ck_assert_int_eq(asc_layers_flatten(layers, 2, 40, 40, merged, NULL), ASC_OK);
    expect_glyphs(merged, "abcdef\nghijX \nmnop  \n");
    ck_assert_uint_eq(packed(asc_cells_read_data(merged)[17].background), 0x102030FF);
    ck_assert_int_eq(asc_layers_flatten(layers, 2, 40, 40, view, NULL), ASC_ERROR_ARGUMENT);
    asc_cells_destroy(view);
    asc_cells_destroy(hud);
    asc_cells_destroy(merged);
}
END_TEST

START_TEST(merging_into_a_layers_own_grid_copies_it) {
    asc_cells *view = cells_of("abcdefg");
    asc_cells *merged = asc_cells_create(7, 1, NULL, NULL);
    for (int32_t width = 7; width < 40; width++) {
        asc_layers_flatten(&(asc_layer){view, {0, 0, width, 1}}, 1, width, 1, merged, NULL);
        expect_glyphs(merged, "abcdefg\n");
    }
    asc_cells_destroy(view);
    asc_cells_destroy(merged);
}
END_TEST

// One cell in four has each alpha clear, and as many opaque. Some rows are one cell repeated.
static void scatter(asc_cells *cells, uint64_t *seed) {
    asc_cell *cell = asc_cells_data(cells);
    for (int32_t row = 0; row < asc_cells_rows(cells); row++) {
        const bool repeats = asc_random_below(seed, 2) == 0;
        for (int32_t column = 0; column < asc_cells_columns(cells); column++, cell++) {
            static const uint8_t alphas[] = {0, 1, 130, 255};
            *cell = (asc_cell){.glyph = asc_random_below(seed, 2) * 'x'};
            cell->foreground = asc_rgb(asc_random_bits(seed));
            cell->background = asc_rgb(asc_random_bits(seed));
            cell->foreground.a = alphas[asc_random_below(seed, 4)];
            cell->background.a = alphas[asc_random_below(seed, 4)];
            *cell = repeats && column > 0 && asc_random_below(seed, 8) > 0 ? cell[-1] : *cell;
        }
    }
}

START_TEST(merging_layers_of_one_grid_lays_each_over_the_last) {
    uint64_t seed = _i;
    const int32_t columns = 1 + _i, rows = 40, width = columns * (1 + _i % 3) + _i % 2;
    asc_cells *merged = asc_cells_create(columns, rows, NULL, NULL);
    asc_cells *expected = asc_cells_create(columns, rows, NULL, NULL);
    asc_cells *sheets[3];
    asc_layer layers[3];
    for (int32_t i = 0; i < 3; i++) {
        sheets[i] = asc_cells_create(columns, rows, NULL, NULL);
        scatter(sheets[i], &seed);
        layers[i] = (asc_layer){sheets[i], {0, 0, width, rows}};
        asc_cells_blit(expected, 0, 0, sheets[i], NULL, 1);
    }
    scatter(merged, &seed);
    ck_assert_int_eq(asc_layers_flatten(layers, 3, width, rows, merged, NULL), ASC_OK);
    ck_assert_mem_eq(asc_cells_read_data(merged), asc_cells_read_data(expected),
                     sizeof(asc_cell) * columns * rows);
    for (int32_t i = 0; i < 3; i++) {
        asc_cells_destroy(sheets[i]);
    }
    asc_cells_destroy(merged);
    asc_cells_destroy(expected);
}
END_TEST

const char *add_tests(TCase *tests) {
    tcase_add_loop_test(tests, random_layers_follow_the_documented_rules, 0, 20);
    tcase_add_test(tests, uneven_cells_fill_their_area_and_drawing_again_allocates_nothing);
    tcase_add_test(tests, resizing_gives_black_pixels_to_fill_and_a_refusal_keeps_them);
    tcase_add_test(tests, bad_screens_are_refused_and_leave_the_picture);
    tcase_add_test(tests, nothing_leaks_or_crashes_when_memory_runs_out);
    tcase_add_test(tests, merging_shows_each_large_glyph_once_and_keeps_what_is_transparent);
    tcase_add_test(tests, merging_into_a_layers_own_grid_copies_it);
    tcase_add_loop_test(tests, merging_layers_of_one_grid_lays_each_over_the_last, 0, 8);
    return "raster";
}
