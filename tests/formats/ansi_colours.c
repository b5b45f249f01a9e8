// What keeps a picture readable with 256, 16 and no colours.
#include "ansi_screen.h"
#include "support/suite.h"

#include <string.h>

enum { BLACK, RED, GREEN, YELLOW, BLUE, MAGENTA, CYAN, WHITE, BRIGHT };

static asc_cell shown(screen *pair, uint32_t glyph, asc_colour ink, asc_colour paper) {
    *asc_cells_data(pair->cells) = (asc_cell){glyph, ink, paper};
    screen_show(pair);
    return emulator_cell(pair->terminal, 0, 0);
}

START_TEST(a_glyph_never_takes_the_colour_of_the_shade_behind_it) {
    screen pair = screen_open(_i, 0, 1, 1);
    uint64_t seed = 3;
    for (int32_t i = 0; i < 5000; i++) {
        const asc_colour bright = asc_rgb(asc_random_bits(&seed) | 0x80U << i % 3 * 8);
        const asc_colour ink = asc_colour_scale(bright, asc_random_between(&seed, 0.3F, 1));
        const asc_cell cell = shown(&pair, '#', ink, asc_colour_scale(ink, 0.6F));
        ck_assert(cell.foreground.a == EMULATOR_INDEXED && cell.background.a == EMULATOR_INDEXED);
        ck_assert_msg(cell.foreground.r != cell.background.r, "%d %d %d", ink.r, ink.g, ink.b);
        // The Linux console has no bright backgrounds, and themes change the first sixteen.
        ck_assert(_i == ASC_COLOURS_16 ? cell.foreground.r < 16 && cell.background.r < BRIGHT
                                       : cell.foreground.r >= 16 && cell.background.r >= 16);
    }
    screen_close(&pair);
}
END_TEST

START_TEST(hues_are_kept_in_dim_light) {
    static const uint32_t colours[] = {[RED] = 0xFF4038,  [GREEN] = 0x68E880,   [YELLOW] = 0xFFCC66,
                                       [BLUE] = 0x4060FF, [MAGENTA] = 0xF050D0, [CYAN] = 0x40E0F0};
    screen few = screen_open(ASC_COLOURS_16, 0, 1, 1), many = screen_open(ASC_COLOURS_256, 0, 1, 1);
    for (int32_t percent = 45; percent <= 100; percent++) {
        const asc_colour ink = asc_colour_scale(asc_rgb(colours[_i]), (float)percent / 100);
        ck_assert_int_eq(shown(&few, '#', ink, asc_rgb(0)).foreground.r % BRIGHT, _i);
        // Each channel that the hue has is higher in the cube than each that it lacks.
        const int32_t place = shown(&many, '#', ink, asc_rgb(0)).foreground.r - 16;
        ck_assert_int_lt(place, 216);
        const int32_t levels[] = {place / 36, place / 6 % 6, place % 6};
        for (int32_t pair = 0; pair < 9; pair++) {
            if ((_i >> pair / 3 & 1) && !(_i >> pair % 3 & 1)) {
                ck_assert_int_gt(levels[pair / 3], levels[pair % 3]);
            }
        }
    }
    screen_close(&few);
    screen_close(&many);
}
END_TEST

START_TEST(a_highlight_and_a_red_warning_stand_out_from_a_panel) {
    screen pair = screen_open(_i, 8, 1, 1);
    const asc_colour plain = shown(&pair, 'a', asc_rgb(0xF0F0F4), asc_rgb(0x1E2232)).background;
    const asc_cell chosen = shown(&pair, 'a', asc_rgb(0x181208), asc_rgb(0xFFCC66));
    const asc_cell warning = shown(&pair, '#', asc_rgb(0xFF4038), asc_rgb(0x701410));
    ck_assert_mem_ne(&chosen.background, &plain, sizeof plain);
    ck_assert_mem_ne(&warning.background, &plain, sizeof plain);
    if (_i == ASC_COLOURS_NONE) {
        ck_assert_int_eq(plain.a, EMULATOR_OWN);
        ck_assert_int_eq(chosen.background.a, EMULATOR_REVERSED);
        ck_assert_int_eq(warning.background.a, EMULATOR_REVERSED);
    } else if (_i == ASC_COLOURS_16) {
        ck_assert(chosen.foreground.r == BLACK && chosen.background.r == YELLOW);
        ck_assert_int_eq(warning.background.r, RED);
    }
    screen_close(&pair);
}
END_TEST

START_TEST(a_pale_floor_or_a_brown_wall_does_not_fill_its_cells) {
    screen pair = screen_open(_i, 0, 1, 1);
    const asc_colour empty = shown(&pair, ' ', asc_rgb(0), asc_rgb(0)).background;
    const asc_cell floor = shown(&pair, ':', asc_rgb(0xFFF0D8), asc_rgb(0xDCB896));
    const asc_cell wall = shown(&pair, '#', asc_rgb(0xD06428), asc_rgb(0x783A18));
    ck_assert_mem_eq(&floor.background, &empty, sizeof empty);
    ck_assert_mem_eq(&wall.background, &empty, sizeof empty);
    screen_close(&pair);
}
END_TEST

START_TEST(a_colour_that_trembles_within_the_tolerance_does_not_flicker) {
    screen pair = screen_open(_i, 8, 1, 1);
    for (uint32_t level = 0; level < 248; level++) {
        const asc_colour low = asc_rgb(level * 0x010101), high = asc_rgb((level + 8) * 0x010101);
        asc_ansi_forget(pair.ansi);
        const asc_cell before = shown(&pair, 'a', low, low);
        asc_cell after = shown(&pair, 'b', high, high);
        after.glyph = before.glyph;
        ck_assert_mem_eq(&after, &before, sizeof before);
    }
    screen_close(&pair);
}
END_TEST

START_TEST(a_dim_colour_after_a_bright_one_ends_the_linux_consoles_bold) {
    screen pair = screen_open(ASC_COLOURS_16, 0, 3, 1);
    asc_cells_print(pair.cells, 0, 0, "a", asc_rgb(0xFF0000), asc_rgb(0));
    asc_cells_print(pair.cells, 1, 0, "b", asc_rgb(0x900000), asc_rgb(0));
    asc_cells_print(pair.cells, 2, 0, "c", asc_rgb(0x009000), asc_rgb(0));
    ck_assert_ptr_nonnull(strstr(screen_show(&pair), "\033[91;40ma\033[22;31mb\033[32mc"));
    screen_close(&pair);
}
END_TEST

START_TEST(with_no_colours_light_is_weight_and_short_gaps_are_printed_again) {
    const asc_colour black = asc_rgb(0), white = asc_rgb(0xFFFFFF);
    screen pair = screen_open(ASC_COLOURS_NONE, 0, 9, 1);
    asc_cells_print(pair.cells, 0, 0, "abcd", white, black);
    asc_cells_print(pair.cells, 4, 0, "e", asc_rgb(0xB0B0B0), black);
    asc_cells_print(pair.cells, 5, 0, "f", asc_rgb(0x404040), black);
    ck_assert_ptr_nonnull(strstr(screen_show(&pair), "\033[0;1mabcd\033[0me\033[0;2mf   "));
    asc_cells_print(pair.cells, 0, 0, "AbcD", white, black);
    asc_cells_print(pair.cells, 5, 0, "F", white, black);
    ck_assert_ptr_nonnull(strstr(screen_show(&pair), "\033[0;1mAbcD\033[CF"));
    screen_close(&pair);
}
END_TEST

const char *add_tests(TCase *tests) {
    tcase_add_loop_test(tests, a_glyph_never_takes_the_colour_of_the_shade_behind_it,
                        ASC_COLOURS_16, ASC_COLOURS_24_BIT);
    tcase_add_loop_test(tests, hues_are_kept_in_dim_light, RED, WHITE);
    tcase_add_loop_test(tests, a_highlight_and_a_red_warning_stand_out_from_a_panel, 0,
                        ASC_COLOURS_24_BIT);
    tcase_add_loop_test(tests, a_pale_floor_or_a_brown_wall_does_not_fill_its_cells, 0,
                        ASC_COLOURS_256);
    tcase_add_loop_test(tests, a_colour_that_trembles_within_the_tolerance_does_not_flicker, 0,
                        ASC_COLOURS_24_BIT);
    tcase_add_test(tests, a_dim_colour_after_a_bright_one_ends_the_linux_consoles_bold);
    tcase_add_test(tests, with_no_colours_light_is_weight_and_short_gaps_are_printed_again);
    return "ansi colours";
}
