// The CRT pass, in the pixels of a real window on a private X server. Every picture is also drawn
// by the shaders, as it would be on a graphics card, and must come out alike.
#include "platform/window/window.h"
#include "support/suite.h"
#include "support/xvfb.h"

#include <ascast/ascast.h>
#include <ascast/crt.h>

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { WIDTH = 400, HEIGHT = 240, COLUMNS = 100, ROWS = 30, CELL_WIDTH = 4, CELL_HEIGHT = 8 };
enum { GREY = 120, TALLEST = 899 };

static const asc_colour black = {0, 0, 0, 255}, white = {255, 255, 255, 255};
static const asc_colour grey = {GREY, GREY, GREY, 255};

static asc_display *display;
static asc_painter *card;
static asc_cells *scene, *overlay;
static const asc_colour *pixels;
static asc_rect screen;

static void open_display(int32_t kind, int32_t height) {
    asc_display_options options;
    asc_display_options_init(&options, sizeof options);
    options.kind = kind;
    options.width = WIDTH;
    options.height = height;
    asc_display_destroy(display);
    display = asc_display_create(&options, NULL);
    ck_assert_ptr_nonnull(display);
    screen = asc_display_area(display);
    asc_painter_destroy(card);
    card = NULL;
    ck_assert(kind != ASC_DISPLAY_WINDOW ||
              asc_painter_create(&card, glfwGetProcAddress, "a card", display->font,
                                 &display->allocator, NULL) == ASC_OK);
}

static void set_up(void) {
    xvfb_start();
    open_display(ASC_DISPLAY_WINDOW, HEIGHT);
    scene = asc_cells_create(COLUMNS, ROWS, NULL, NULL);
    overlay = asc_cells_create(COLUMNS, ROWS, NULL, NULL);
    asc_cells_fill(scene, NULL, &(asc_cell){' ', black, black});
}

static void tear_down(void) {
    asc_painter_destroy(card);
    card = NULL;
    asc_display_destroy(display);
    display = NULL;
    asc_cells_destroy(scene);
    asc_cells_destroy(overlay);
    xvfb_stop();
}

// One works in fixed point and the other in floats, so each layer may round a level the other way.
static void expect_shaders_to_agree(const asc_layer *layers, int32_t count) {
    static asc_colour shaded[WIDTH * TALLEST];
    ck_assert_int_eq(asc_painter_photograph(card, &display->tube, layers, count, WIDTH,
                                            screen.height, shaded, NULL),
                     ASC_OK);
    const uint8_t *ours = (const uint8_t *)pixels, *theirs = (const uint8_t *)shaded;
    int worst = 0;
    for (size_t index = 0; index < sizeof *shaded * WIDTH * (size_t)screen.height; index++) {
        const int difference = abs(ours[index] - theirs[index]);
        worst = difference > worst ? difference : worst;
    }
    ck_assert_int_le(worst, count);
}

// Leaves the pixels of a shot in `pixels`, and waits until a window shows exactly those.
static void show_in(asc_crt crt, asc_rect area) {
    crt.size = sizeof crt;
    const asc_layer layers[] = {{scene, area}, {overlay, screen}};
    char path[64];
    snprintf(path, sizeof path, "crt-%d.png", (int)getpid());
    ck_assert_int_eq(asc_display_set_crt(display, &crt, NULL), ASC_OK);
    ck_assert_int_eq(asc_display_save(display, layers, 2, path, NULL), ASC_OK);
    remove(path);
    pixels = asc_raster_pixels(display->raster, NULL, NULL);
    if (card != NULL) {
        expect_shaders_to_agree(layers, 2);
    }
    for (int attempts = 0; display->backend->has_audience; xvfb_be_patient(&attempts, "the shot")) {
        ck_assert_int_eq(asc_display_present(display, layers, 2, NULL), ASC_OK);
        if (xvfb_count_differences(pixels, WIDTH, screen.height) == 0) {
            return;
        }
    }
}

static void show(asc_crt crt) {
    show_in(crt, screen);
}

static asc_colour at(int32_t x, int32_t y) {
    return pixels[y * WIDTH + x];
}

static void paint(asc_cells *cells, asc_rect block, asc_colour colour) {
    asc_cells_fill(cells, &block, &(asc_cell){' ', colour, colour});
}

START_TEST(at_no_strength_and_with_no_window_the_pixels_are_the_plain_ones) {
    static asc_colour plain[WIDTH * HEIGHT];
    asc_cells_fill(scene, NULL, &(asc_cell){'&', white, grey});
    asc_cells_print(overlay, 2, 2, "text", white, asc_colour_fade(black, 0.5F));
    asc_crt crt;
    asc_crt_init(&crt, sizeof crt);
    show(crt);
    memcpy(plain, pixels, sizeof plain);
    crt.strength = 0;
    show(crt);
    ck_assert(memcmp(plain, pixels, sizeof plain) != 0);
    memcpy(plain, pixels, sizeof plain);
    open_display(ASC_DISPLAY_NONE, HEIGHT);
    crt.strength = 1;
    show(crt);
    ck_assert(memcmp(plain, pixels, sizeof plain) == 0);
}
END_TEST

// A screen's height, and the whole number of pixels nearest to a 270th of it.
static const int32_t line_heights[][2] = {{301, 2}, {720, 3}, {TALLEST, 3}};

START_TEST(scanlines_repeat_exactly_keep_the_brightness_and_spare_small_glyphs) {
    const int32_t height = line_heights[_i][0], period = line_heights[_i][1];
    open_display(ASC_DISPLAY_WINDOW, height);
    asc_cells_resize(scene, COLUMNS, 56, NULL);
    asc_cells_fill(scene, NULL, &(asc_cell){' ', grey, grey});
    asc_cells_fill(scene, &(asc_rect){0, 0, 1, 56}, &(asc_cell){0x2588, grey, black});
    show((asc_crt){.strength = 1, .scanlines = 1});
    for (int32_t y = 0; y + period < height; y++) {
        ck_assert_int_le(abs(at(99, y).g - at(99, y + period).g), 1);
        ck_assert_int_le(abs(at(1, y).g - GREY), GREY / 25);
    }
    int32_t sum = 0, darkest = GREY;
    for (int32_t y = 0; y < period; y++) {
        sum += at(99, y).g;
        darkest = at(99, y).g < darkest ? at(99, y).g : darkest;
    }
    ck_assert(abs(sum - period * GREY) <= period && darkest < GREY * 2 / 3);
}
END_TEST

START_TEST(bloom_has_a_lamps_colour_fades_evenly_spares_text_and_is_halved_without_flashes) {
    paint(scene, (asc_rect){45, 13, 10, 4}, asc_rgb(0xFF0000));
    paint(scene, (asc_rect){0, 0, 10, 4}, asc_rgb(0x606060));
    paint(overlay, (asc_rect){49, 17, 2, 1}, black);
    show((asc_crt){.strength = 1, .bloom = 1, .flash = 1});
    const int32_t middle = HEIGHT / 2, near = at(WIDTH / 2 + 22, middle).r;
    ck_assert(near > 40 && at(WIDTH / 2 + 22, middle).g == 0);
    ck_assert_int_le(abs(at(WIDTH / 2 - 23, middle).r - near), 10);
    ck_assert_int_lt(at(WIDTH / 2 + 50, middle).r, near / 2);
    ck_assert(at(WIDTH / 2, 17 * CELL_HEIGHT).r == 0 && at(10 * CELL_WIDTH, 0).r == 0);
    show((asc_crt){.strength = 1, .bloom = 1, .flash = 0});
    ck_assert_int_le(abs(at(WIDTH / 2 + 22, middle).r - near / 2), 1);
}
END_TEST

// How many pixels of a row have red and no green.
static int32_t fringe_of(int32_t row, int32_t from, int32_t to) {
    int32_t width = 0;
    for (int32_t x = from; x < to; x++) {
        width += at(x, row * CELL_HEIGHT).r > UINT8_MAX / 2 && at(x, row * CELL_HEIGHT).g == 0;
    }
    return width;
}

START_TEST(aberration_parts_red_at_the_sides_of_the_first_layer_and_less_without_flashes) {
    if (_i == 1) {
        asc_cells_clear(scene);
    }
    paint(scene, (asc_rect){94, 0, 3, 1}, white);
    paint(scene, (asc_rect){3, 0, 3, 1}, white);
    paint(scene, (asc_rect){48, 1, 4, 1}, white);
    paint(overlay, (asc_rect){94, 2, 3, 1}, white);
    show((asc_crt){.strength = 1, .aberration = 1, .flash = 1});
    ck_assert_int_eq(fringe_of(0, 97 * CELL_WIDTH, WIDTH), WIDTH / 100);
    ck_assert_int_eq(fringe_of(0, 0, 3 * CELL_WIDTH), WIDTH / 100);
    ck_assert(fringe_of(1, 0, WIDTH) == 0 && fringe_of(2, 0, WIDTH) == 0);
    show((asc_crt){.strength = 1, .aberration = 1, .flash = 0});
    ck_assert_int_le(fringe_of(0, WIDTH / 2, WIDTH), WIDTH / 200);
}
END_TEST

START_TEST(the_vignette_darkens_the_corners_and_a_refused_look_changes_nothing) {
    paint(scene, (asc_rect){0, 0, COLUMNS, ROWS}, grey);
    show((asc_crt){.strength = 9, .vignette = 0.5F, .bloom = -1});
    ck_assert(at(WIDTH / 2, HEIGHT / 2).g == GREY && at(0, 0).g < GREY * 3 / 4);
    ck_assert_int_le(abs(at(0, 0).g - at(WIDTH - 1, HEIGHT - 1).g), 1);
    const asc_crt bad = {sizeof bad, .strength = 1, .bloom = NAN};
    ck_assert_int_eq(asc_display_set_crt(display, &bad, NULL), ASC_ERROR_ARGUMENT);
    ck_assert_float_eq(display->tube.vignette, 0.5F);
    ck_assert_int_eq(asc_display_set_crt(NULL, NULL, NULL), ASC_ERROR_ARGUMENT);
    ck_assert_int_eq(asc_display_set_crt(display, NULL, NULL), ASC_OK);
    ck_assert(!asc_tube_is_on(&display->tube));
}
END_TEST

static void scatter(asc_cells *cells, uint64_t seed, bool is_opaque) {
    asc_cell *cell = asc_cells_data(cells);
    for (int32_t count = asc_cells_columns(cells) * asc_cells_rows(cells); count > 0; count--) {
        *cell = (asc_cell){' ' + asc_random_below(&seed, 95), asc_rgb(asc_random_bits(&seed)),
                           asc_rgb(asc_random_bits(&seed))};
        cell->foreground.a = is_opaque ? UINT8_MAX : (uint8_t)asc_random_bits(&seed);
        cell->background.a = is_opaque ? UINT8_MAX : (uint8_t)asc_random_bits(&seed);
        cell++;
    }
}

START_TEST(noise_looks_alike_with_shaders_and_without_wherever_its_layer_lies) {
    const asc_rect areas[] = {screen, {-31, -9, 333, 200}, {230, 17, 411, 300}};
    asc_cells_resize(scene, 47, 11, NULL);
    for (int32_t index = 0; index < 3; index++) {
        scatter(scene, (uint64_t)index, index != 1);
        show_in((asc_crt){.strength = 1,
                          .scanlines = 1,
                          .bloom = 1,
                          .aberration = 1,
                          .vignette = 1,
                          .flash = 1},
                areas[index]);
        scatter(overlay, (uint64_t)index, false);
    }
}
END_TEST

START_TEST(layers_may_be_empty_off_the_screen_or_finer_than_pixels) {
    asc_cells_resize(scene, ASC_CELLS_MAX_SIDE, 3, NULL);
    asc_cells_fill(scene, NULL, &(asc_cell){'#', white, white});
    const asc_rect areas[] = {{0, 0, 0, 0},          {-50, -50, 90, 70},    {WIDTH, 0, 50, 50},
                              {-16384, 9, 16384, 1}, {-9000, 5, 16384, 30}, {3, 3, 1, 1}};
    asc_crt crt;
    asc_crt_init(&crt, sizeof crt);
    asc_display_set_crt(display, &crt, NULL);
    for (size_t index = 0; index < sizeof areas / sizeof *areas; index++) {
        const asc_layer layer = {scene, areas[index]};
        ck_assert_int_eq(asc_display_present(display, &layer, 1, NULL), ASC_OK);
        ck_assert_int_eq(asc_painter_draw(card, &display->tube, &layer, 1, WIDTH, HEIGHT, NULL),
                         ASC_OK);
    }
    const asc_layer absurd = {scene, {INT32_MIN, 0, INT32_MAX, 9}};
    ck_assert_int_eq(asc_display_present(display, &absurd, 1, NULL), ASC_ERROR_ARGUMENT);
}
END_TEST

const char *add_tests(TCase *tests) {
    tcase_add_checked_fixture(tests, set_up, tear_down);
    tcase_add_test(tests, at_no_strength_and_with_no_window_the_pixels_are_the_plain_ones);
    tcase_add_loop_test(tests, scanlines_repeat_exactly_keep_the_brightness_and_spare_small_glyphs,
                        0, sizeof line_heights / sizeof *line_heights);
    tcase_add_test(tests,
                   bloom_has_a_lamps_colour_fades_evenly_spares_text_and_is_halved_without_flashes);
    tcase_add_loop_test(
        tests, aberration_parts_red_at_the_sides_of_the_first_layer_and_less_without_flashes, 0, 2);
    tcase_add_test(tests, the_vignette_darkens_the_corners_and_a_refused_look_changes_nothing);
    tcase_add_test(tests, noise_looks_alike_with_shaders_and_without_wherever_its_layer_lies);
    tcase_add_test(tests, layers_may_be_empty_off_the_screen_or_finer_than_pixels);
    return "crt";
}
