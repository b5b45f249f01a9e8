// Frames for a terminal, read back through libvterm.
#define _XOPEN_SOURCE 700

#include "ansi_screen.h"
#include "support/budget.h"
#include "support/studio.h"
#include "support/suite.h"

#include <locale.h>
#include <stdlib.h>
#include <string.h>
#include <wchar.h>

#define FRAME(drawing) "\033[?2026h" drawing "\033[m\033[?2026l"

enum { DEPTHS = 4, LAST_CODE_POINT = 0x10FFFF };

// What a cell may hold, and what must be shown for it.
static const uint32_t glyphs[][2] = {
    {' ', ' '},     {' ', ' '},       {0, ' '},         {'#', '#'},         {'#', '#'},
    {'~', '~'},     {0xE9, 0xE9},     {0x2580, 0x2580}, {0x1D400, 0x1D400}, {'\033', '?'},
    {0x7F, '?'},    {0x9B, '?'},      {0x301, '?'},     {0x4E00, '?'},      {0x378, '?'},
    {0x1F1E6, '?'}, {0xFFFFFFFF, '?'}};

static uint8_t blend(uint8_t top, uint8_t alpha, uint8_t bottom) {
    return (uint8_t)((top * alpha + bottom * (255 - alpha) + 127) / 255);
}

static asc_colour over(asc_colour top, asc_colour bottom) {
    return (asc_colour){blend(top.r, top.a, bottom.r), blend(top.g, top.a, bottom.g),
                        blend(top.b, top.a, bottom.b), 255};
}

static asc_cell on_black(asc_cell cell) {
    uint32_t glyph = cell.glyph;
    for (size_t i = 0; i < sizeof glyphs / sizeof *glyphs; i++) {
        glyph = glyphs[i][0] == cell.glyph ? glyphs[i][1] : glyph;
    }
    const asc_colour paper = over(cell.background, asc_rgb(0));
    return (asc_cell){cell.foreground.a > 0 ? glyph : ' ', over(cell.foreground, paper), paper};
}

// With a palette, the colours must be those that a whole frame of the same cells has.
static void expect_picture(screen *pair, int32_t colours, int32_t tolerance) {
    const int32_t columns = asc_cells_columns(pair->cells), rows = asc_cells_rows(pair->cells);
    screen fresh = screen_open(colours, 0, columns, rows);
    asc_cell *wanted = asc_cells_data(fresh.cells);
    for (int32_t i = 0; i < columns * rows; i++) {
        wanted[i] = on_black(asc_cells_read_data(pair->cells)[i]);
    }
    screen_show(&fresh);
    int32_t wrong = 0;
    for (int32_t i = 0; i < columns * rows; i++) {
        const asc_cell shown = emulator_cell(pair->terminal, i % columns, i / columns);
        asc_cell whole = emulator_cell(fresh.terminal, i % columns, i / columns);
        whole.foreground = shown.glyph == ' ' ? shown.foreground : whole.foreground;
        wrong += shown.glyph != wanted[i].glyph;
        wrong += tolerance == 0 && memcmp(&shown, &whole, sizeof shown) != 0;
    }
    ck_assert_int_eq(wrong, 0);
    if (colours == ASC_COLOURS_24_BIT) {
        ck_assert_int_le(emulator_error(pair->terminal, fresh.cells), tolerance);
    }
    screen_close(&fresh);
}

// Mostly a small step, in one channel, from where it was.
static void wander(asc_colour *colour, uint64_t *seed) {
    uint8_t *const channels[] = {&colour->r, &colour->g, &colour->b, &colour->a};
    const int32_t kind = asc_random_below(seed, 12);
    if (kind < 9) {
        *channels[kind % 3] += asc_random_below(seed, 21) - 10;
    } else if (kind < 11) {
        *colour = asc_rgb(asc_random_bits(seed));
    } else {
        colour->a = asc_random_below(seed, 2) * asc_random_below(seed, 256);
    }
}

static void stir(asc_cells *cells, uint64_t *seed) {
    asc_cell *cell = asc_cells_data(cells);
    const int32_t rarity = 1 << asc_random_below(seed, 8);
    for (int32_t i = 0; i < asc_cells_columns(cells) * asc_cells_rows(cells); i++) {
        if (asc_random_below(seed, rarity) > 0) {
            continue;
        }
        switch (asc_random_below(seed, 4)) {
        case 0:
            cell[i].glyph = glyphs[asc_random_below(seed, sizeof glyphs / sizeof *glyphs)][0];
            break;
        case 1:
            wander(&cell[i].foreground, seed);
            break;
        case 2:
            wander(&cell[i].background, seed);
            break;
        default:
            cell[i] = cell[i > 0 ? i - 1 : 0];
        }
    }
}

START_TEST(random_frames_come_back_through_resizes_and_a_still_one_is_empty) {
    static const int32_t tolerances[] = {0, 8, 1, 255};
    const int32_t colours = _i % DEPTHS, tolerance = tolerances[_i / DEPTHS];
    uint64_t seed = _i;
    screen pair = screen_open(colours, tolerance, 1, 1);
    for (int32_t frame = 0; frame < 240; frame++) {
        if (frame % 40 == 10) {
            const bool is_wide = frame == 90;
            const int32_t columns = is_wide ? 610 : 1 + asc_random_below(&seed, 70);
            screen_resize(&pair, columns, 1 + asc_random_below(&seed, is_wide ? 2 : 12));
        }
        // Autowrap goes on and off, and the cursor and colours are left anywhere.
        const char *meddling = frame % 2 ? "\033[?7h\033[2;3H" : "\033[?7l\033[35;46m";
        emulator_feed(pair.terminal, meddling, strlen(meddling));
        stir(pair.cells, &seed);
        screen_show(&pair);
        expect_picture(&pair, colours, tolerance);
        ck_assert_str_eq(screen_show(&pair), "");
    }
    screen_close(&pair);
}
END_TEST

static const char room[] = "room hall height=4\n"
                           "  tile c raise=0.9 floor=wood riser=wood\n"
                           "  put L light at=0,0@3 colour=#fda\n"
                           "  |########|\n"
                           "  |#..L.c.#|\n"
                           "  |#......#|\n"
                           "  |#....#.#|\n"
                           "  |#......#|\n"
                           "  |########|\n"
                           "end\n";

START_TEST(rendered_frames_come_back) {
    const int32_t colours = _i % DEPTHS, tolerance = _i / DEPTHS * 8;
    studio set = studio_of_level(room, (asc_vec3){2.5F, 2.5F, 1.6F});
    screen pair = screen_open(colours, tolerance, 80, 24);
    for (int32_t frame = 0; frame < 30; frame++) {
        if (frame == 20) {
            screen_resize(&pair, 113, 31);
        }
        set.view.yaw = (float)(frame * frame) * DEGREE / 2;
        ck_assert_int_eq(asc_renderer_draw(set.renderer, set.map, &set.view, pair.cells, NULL),
                         ASC_OK);
        ck_assert_str_ne(screen_show(&pair), "");
        expect_picture(&pair, colours, tolerance);
    }
    screen_close(&pair);
    studio_close(&set);
}
END_TEST

START_TEST(a_slow_fade_is_sent_each_time_it_passes_the_tolerance) {
    screen pair = screen_open(ASC_COLOURS_24_BIT, 8, 21, 1);
    for (uint32_t level = 0; level < 256; level++) {
        const asc_colour fading = asc_rgb(level << _i % 3 * 8), fixed = asc_rgb(0);
        asc_cells_fill(pair.cells, NULL,
                       &(asc_cell){'x', _i < 3 ? fading : fixed, _i < 3 ? fixed : fading});
        ck_assert_int_eq(screen_show(&pair)[0] != '\0', level % 9 == 0);
        ck_assert_int_eq(emulator_error(pair.terminal, pair.cells), level % 9);
    }
    screen_close(&pair);
}
END_TEST

START_TEST(only_changes_are_sent_by_short_moves) {
    const asc_colour ink = asc_rgb(0x010203), paper = asc_rgb(0x6400FF);
    screen pair = screen_open(ASC_COLOURS_24_BIT, 0, 1100, 5);
    screen_show(&pair);
    asc_cells_print(pair.cells, 2, 0, "ab", ink, paper);
    asc_cells_print(pair.cells, 5, 0, " ", asc_rgb(0xFFFFFF), paper);
    asc_cells_print(pair.cells, 1009, 0, "c", ink, ink);
    asc_cells_print(pair.cells, 0, 1, "d", ink, ink);
    asc_cells_print(pair.cells, 0, 3, "e", paper, ink);
    asc_cells_print(pair.cells, 9, 4, " ", ink, asc_rgb(0));
    ck_assert_str_eq(screen_show(&pair),
                     FRAME("\033[1;3H\033[38;2;1;2;3;48;2;100;0;255mab\033[C \033[1003C"
                           "\033[48;2;1;2;3mc\r\nd\033[4H\033[38;2;100;0;255me"));
    screen_close(&pair);
}
END_TEST

START_TEST(after_forgetting_the_frame_is_whole) {
    uint64_t seed = 1;
    screen pair = screen_open(_i, 0, 40, 3);
    asc_cells_print(pair.cells, 0, 1, "kept", asc_rgb(0xFFFFFF), asc_rgb(0x800000));
    stir(pair.cells, &seed);
    screen_show(&pair);
    static const char fill_with_e[] = "\033#8";
    emulator_feed(pair.terminal, fill_with_e, strlen(fill_with_e));
    asc_ansi_forget(pair.ansi);
    screen_show(&pair);
    expect_picture(&pair, _i, 0);
    screen_close(&pair);
}
END_TEST

// Terminals take widths from the C library, or from tables like its own. It gives -1 for
// characters newer than itself.
START_TEST(every_code_point_takes_exactly_one_cell) {
    enum { COLUMNS = 256, ROWS = 16 };
    ck_assert_ptr_nonnull(setlocale(LC_CTYPE, "C.UTF-8"));
    screen pair = screen_open(ASC_COLOURS_24_BIT, 0, COLUMNS, ROWS);
    asc_cell *cells = asc_cells_data(pair.cells);
    for (uint32_t first = 0; first <= LAST_CODE_POINT; first += COLUMNS * ROWS) {
        for (uint32_t i = 0; i < COLUMNS * ROWS; i++) {
            cells[i] = (asc_cell){first + i, asc_rgb(0xFFFFFF), asc_rgb(0)};
        }
        screen_show(&pair);
        for (int32_t i = 1; i < COLUMNS * ROWS; i++) {
            const uint32_t glyph = emulator_cell(pair.terminal, i % COLUMNS, i / COLUMNS).glyph;
            if (glyph != '?' && (glyph != first + i || abs(wcwidth((wchar_t)glyph)) != 1)) {
                ck_abort_msg("U+%04X shows as U+%04X", first + i, glyph);
            }
        }
    }
    screen_close(&pair);
}
END_TEST

// Every cell has a glyph of four bytes, and new colours of three digits. The sanitizers watch too.
START_TEST(the_longest_frames_fit) {
    const int32_t columns = _i ? ASC_CELLS_MAX_SIDE : 1, rows = _i ? 1 : ASC_CELLS_MAX_SIDE;
    screen pair = screen_open(ASC_COLOURS_24_BIT, 0, columns, rows);
    for (int32_t step = 1; step <= 2; step++) {
        for (int32_t i = 0; i < columns * rows; i += step) {
            const asc_colour colour = asc_rgb(0xC0C0C0 + i % 7 + 8 * step);
            asc_cells_data(pair.cells)[i] = (asc_cell){0x1D400, colour, colour};
        }
        ck_assert_uint_gt(strlen(screen_show(&pair)), (size_t)columns * rows * 40 / step);
        ck_assert_int_eq(emulator_error(pair.terminal, pair.cells), 0);
    }
    screen_close(&pair);
}
END_TEST

START_TEST(only_a_larger_grid_allocates_and_a_refusal_is_survived) {
    budget counts = {0};
    const asc_allocator allocator = budget_allocator(&counts);
    const asc_ansi_options options = {sizeof options, _i, 0, &allocator};
    screen pair = screen_open(_i, 0, 40, 10);
    asc_ansi_destroy(pair.ansi);
    counts.refuse_one = 1;
    ck_assert_ptr_null(asc_ansi_create(&options, NULL));
    pair.ansi = asc_ansi_create(&options, NULL);
    screen_show(&pair);
    counts.refuse_one = counts.requests + 1;
    uint64_t seed = 2;
    for (int32_t frame = 0; frame < 20; frame++) {
        screen_resize(&pair, frame % 8 < 4 ? 40 : 20, frame % 8 < 4 ? 10 : 19);
        stir(pair.cells, &seed);
        screen_show(&pair);
    }
    screen_resize(&pair, 41, 10);
    asc_error error;
    size_t size = 1;
    ck_assert_ptr_null(asc_ansi_encode(pair.ansi, pair.cells, &size, &error));
    ck_assert(error.status == ASC_ERROR_MEMORY && size == 0);
    screen_show(&pair);
    expect_picture(&pair, _i, 0);
    screen_close(&pair);
    ck_assert_int_eq(counts.live, 0);
}
END_TEST

START_TEST(bad_arguments_are_refused) {
    static const int32_t bad[][2] = {{-1, 0}, {DEPTHS, 0}, {0, -1}, {0, 256}};
    const asc_ansi_options options = {sizeof options, bad[_i][0], bad[_i][1], NULL};
    asc_error error;
    ck_assert_ptr_null(asc_ansi_create(&options, &error));
    ck_assert_ptr_nonnull(strstr(error.message, _i < 2 ? "colours" : "tolerance"));
    screen pair = screen_open(_i, 0, 1, 1);
    size_t size = 0;
    ck_assert_ptr_null(asc_ansi_encode(NULL, pair.cells, &size, NULL));
    ck_assert_ptr_null(asc_ansi_encode(pair.ansi, NULL, &size, NULL));
    ck_assert_ptr_null(asc_ansi_encode(pair.ansi, pair.cells, NULL, &error));
    ck_assert_int_eq(error.status, ASC_ERROR_ARGUMENT);
    asc_ansi_forget(NULL);
    asc_ansi_destroy(NULL);
    screen_close(&pair);
}
END_TEST

const char *add_tests(TCase *tests) {
    tcase_add_loop_test(tests, random_frames_come_back_through_resizes_and_a_still_one_is_empty, 0,
                        4 * DEPTHS);
    tcase_add_loop_test(tests, rendered_frames_come_back, 0, 2 * DEPTHS);
    tcase_add_loop_test(tests, a_slow_fade_is_sent_each_time_it_passes_the_tolerance, 0, 6);
    tcase_add_test(tests, only_changes_are_sent_by_short_moves);
    tcase_add_loop_test(tests, after_forgetting_the_frame_is_whole, 0, DEPTHS);
    tcase_add_test(tests, every_code_point_takes_exactly_one_cell);
    tcase_add_loop_test(tests, the_longest_frames_fit, 0, 2);
    tcase_add_loop_test(tests, only_a_larger_grid_allocates_and_a_refusal_is_survived, 0, DEPTHS);
    tcase_add_loop_test(tests, bad_arguments_are_refused, 0, DEPTHS);
    return "ansi";
}
