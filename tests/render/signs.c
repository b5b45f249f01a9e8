// Signs: the pixel font, plain letters and the dash, and what may and may not hide them.
#include "render/figures_seen.h"
#include "support/suite.h"
#include "world/looks/pixel_font.h"

#include <math.h>
#include <string.h>

// Every sign here is red, and nothing else is.
#define HALL "area size=100,40 height=9 floor=plain wall=plain ceiling=plain\n"

enum { TEXT_BYTES = 8192 };

static void look(studio *set, float x, float y, float degrees) {
    set->view.eye.x = x;
    set->view.eye.y = y;
    set->view.yaw = degrees * DEGREE;
    studio_draw(set);
}

static studio studio_with(const char *level) {
    return studio_of_level(level, (asc_vec3){0, 0, 1.5F});
}

// The red cells as lines that end in `|`, with a dot for every other cell.
static const char *picture(const studio *set, char text[TEXT_BYTES]) {
    const asc_rect area = red_area(set);
    ck_assert((area.width + 1) * area.height < TEXT_BYTES);
    char *next = text;
    for (int32_t row = area.y; row < area.y + area.height; row++) {
        for (int32_t column = area.x; column < area.x + area.width; column++) {
            const asc_cell cell = studio_cell(set, column, row);
            *next++ = (char)(is_red(cell) ? cell.glyph : '.');
        }
        *next++ = '|';
    }
    *next = 0;
    return text;
}

// The red glyphs from left to right, without spaces.
static const char *reading(const studio *set, char text[TEXT_BYTES]) {
    const asc_rect area = red_area(set);
    char *next = text;
    for (int32_t column = area.x; column < area.x + area.width; column++) {
        for (int32_t row = area.y; row < area.y + area.height; row++) {
            const asc_cell cell = studio_cell(set, column, row);
            if (is_red(cell) && cell.glyph != ' ') {
                *next++ = (char)cell.glyph;
            }
        }
    }
    *next = 0;
    return text;
}

START_TEST(the_pixel_font_reads_the_same_from_either_side) {
    // From 10 m, a pixel of 0.2 m is two columns by one row.
    studio set = studio_with(HALL "sign Lf at=50,20@1.6 height=1 colour=#f00\n");
    char text[TEXT_BYTES];
    look(&set, _i == 0 ? 40 : 60, 20, _i == 0 ? 0 : 180);
    ck_assert_str_eq(picture(&set, text), "##......######|"
                                          "##......##....|"
                                          "##......####..|"
                                          "##......##....|"
                                          "######..##....|");
    studio_close(&set);
}

// Checks that a line of cells holds strokes of one size with gaps of one size, and counts them.
static int32_t even_strokes(const studio *set, asc_rect line) {
    int32_t sizes[2] = {0, 0};
    int32_t strokes = 0;
    int32_t run = 0;
    const int32_t length = line.width * line.height;
    for (int32_t i = 0; i < length; i++) {
        const bool lit = is_red(studio_cell(set, line.x + i % line.width, line.y + i / line.width));
        run++;
        if (i + 1 == length || lit != is_red(studio_cell(set, line.x + (i + 1) % line.width,
                                                         line.y + (i + 1) / line.width))) {
            ck_assert(sizes[lit] == 0 || sizes[lit] == run);
            sizes[lit] = run;
            strokes += lit;
            run = 0;
        }
    }
    return strokes;
}

START_TEST(no_stroke_is_lost_or_uneven_at_awkward_sizes) {
    studio set = studio_with(HALL "sign 8 at=50,20@1.7 height=1 colour=#f00\n");
    for (int32_t step = 0; step < 70; step++) {
        look(&set, 38 + (float)step * 0.1F, 20.3F, 0);
        const asc_rect area = red_area(&set);
        const asc_rect down = {area.x + area.width / 2, area.y, 1, area.height};
        ck_assert_int_eq(even_strokes(&set, down), 3);
        int32_t row = area.y;
        while (is_red(studio_cell(&set, down.x, row))) {
            row++;
        }
        ck_assert_int_eq(even_strokes(&set, (asc_rect){area.x, row, area.width, 1}), 2);
    }
    studio_close(&set);
}

START_TEST(letters_become_plain_then_close_up_then_turn_to_a_dash) {
    // The sign is 19 pixels of 0.1 m wide, so it takes 190 / depth columns.
    studio set = studio_with(HALL "sign Hello at=5,20@1.6 height=0.5 yaw=west colour=#f00\n");
    char text[TEXT_BYTES];
    look(&set, 15, 20, 180);
    ck_assert_str_eq(picture(&set, text), "H e l l o|");
    look(&set, 55, 20, 180);
    ck_assert_str_eq(picture(&set, text), "Hello|");
    look(&set, 95, 20, 180);
    ck_assert_str_eq(picture(&set, text), "==|");
    studio_close(&set);
}

START_TEST(a_sign_is_narrowed_to_its_greatest_width) {
    studio set = studio_with(HALL "sign HHHHH at=50,20@1.6 height=1 max-width=1.9 colour=#f00\n");
    look(&set, 45, 20, 0);
    ck_assert_int_eq(red_area(&set).width, 38);
    ck_assert_int_eq(red_area(&set).height, 10);
    studio_close(&set);
}

START_TEST(the_wall_behind_a_sign_hides_none_of_it_at_any_angle) {
    studio on_wall =
        studio_with(HALL "area at=0,30 size=100,10 height=9 solid\n"
                         "sign SHOPS at=50,29.98@3 yaw=south height=0.9 colour=#f00\n");
    studio alone = studio_with(HALL "sign SHOPS at=50,29.98@3 yaw=south height=0.9 colour=#f00\n");
    char text[TEXT_BYTES];
    char expected[TEXT_BYTES];
    for (int32_t degrees = 10; degrees <= 170; degrees += 8) {
        for (int32_t metres = 4; metres < 29; metres += 6) {
            const float x = 50 - (float)metres * cosf((float)degrees * DEGREE);
            const float y = 29.98F - (float)metres * sinf((float)degrees * DEGREE);
            look(&on_wall, x, y, (float)degrees + 10);
            look(&alone, x, y, (float)degrees + 10);
            ck_assert_int_gt(red_area(&alone).width, 0);
            ck_assert(strcmp(picture(&on_wall, text), picture(&alone, expected)) == 0);
        }
    }
    studio_close(&alone);
    studio_close(&on_wall);
}

START_TEST(a_pillar_hides_only_the_letters_behind_it_but_leaves_no_scraps_of_a_far_sign) {
#define PILLAR HALL "sign ABCDEF at=50,20@1.6 height=0.4 colour=#f00\nbox at=40,19 size=0.2,2,4"
    studio set = studio_with(_i == 0 ? PILLAR "\n" : PILLAR " blocks=none\n");
    char text[TEXT_BYTES];
    look(&set, 36, 20, 0);
    ck_assert_str_eq(reading(&set, text), "ABC");
    look(&set, 20, 20, 0);
    ck_assert_str_eq(reading(&set, text), "===");
    // A box that blocks nothing still stops no caller's line, whatever its bits.
    ck_assert(asc_map_line_is_clear(set.map, (asc_vec3){36, 19, 1}, (asc_vec3){45, 19, 1},
                                    UINT32_MAX) == (_i != 0));
    studio_close(&set);
}

// A sign on the back of a panel; one whose plain letters would reach past a partition; and one just
// above the slab over the eye.
static const char *const hidden[] = {
    HALL "panel from=50,0 to=50,40 height=9\nsign SECRET at=50.02,20@2 colour=#f00\n",
    HALL "panel from=50,0 to=50,40 height=9\n"
         "sign SECRET at=50.6,39.97@2 yaw=south height=0.2 colour=#f00\n",
    ("area size=100,40 height=3\narea at=0,0@3.2 size=100,40\n"
     "sign SECRET at=50,20@3.35 height=0.2 colour=#f00\n"),
};

START_TEST(a_sign_never_shows_through_a_wall_or_a_floor) {
    studio set = studio_with(hidden[_i]);
    for (int32_t x = 19; x < 50; x += 3) {
        for (int32_t y = 18; y < 40; y += 3) {
            look(&set, (float)x + 0.5F, (float)y, 30);
            ck_assert_int_eq(red_area(&set).width, 0);
        }
    }
    studio_close(&set);
}

// Side by side on one wall, and one behind the other.
static const char *const crowded[] = {
    HALL "sign AAAAAA at=50,20.9@1.6 height=0.4 max-width=1.6 colour=#f00\n"
         "sign BBBBBB at=50,19.1@1.6 height=0.4 max-width=1.6 colour=#f00\n",
    HALL "sign AAAAAA at=50,20.9@1.6 height=0.4 colour=#f00\n"
         "sign BBBBBB at=53,19.1@1.6 height=0.4 colour=#f00\n",
};

START_TEST(two_signs_never_mix_their_letters) {
    studio set = studio_with(crowded[_i]);
    char text[TEXT_BYTES];
    int32_t alone = 0, both = 0;
    for (int32_t x = 5; x < 38; x += 2) {
        for (int32_t y = 14; y < 27; y += 2) {
            look(&set, (float)x, (float)y, 0);
            picture(&set, text);
            ck_assert_msg(strstr(text, "AB") == NULL && strstr(text, "BA") == NULL, "%s", text);
            reading(&set, text);
            ck_assert(strchr(text, 'A') == NULL || strstr(text, "AAAAAA") != NULL);
            ck_assert(strchr(text, 'B') == NULL || strstr(text, "BBBBBB") != NULL);
            alone += strlen(text) == 6;
            both += strlen(text) == 12;
        }
    }
    ck_assert(alone > 0 && both > 0);
    studio_close(&set);
}

START_TEST(a_hidden_sign_takes_no_letters_from_one_in_sight) {
    studio set = studio_with(HALL "sign HIDDEN at=50,20@1.6 height=0.4 colour=#f00\n"
                                  "sign SEEN at=52,21.4@1.6 height=0.4 colour=#f00\n"
                                  "box at=49,19.3 size=0.2,2.6,4\n");
    char text[TEXT_BYTES];
    look(&set, 20, 20, 0);
    ck_assert_str_eq(reading(&set, text), "SEEN");
    studio_close(&set);
}

START_TEST(small_and_accented_letters_use_their_capitals) {
    ck_assert_ptr_eq(asc_pixel_letter('e'), asc_pixel_letter('E'));
    ck_assert_ptr_eq(asc_pixel_letter(0xE9), asc_pixel_letter('E'));
    ck_assert_ptr_eq(asc_pixel_letter(0xD1), asc_pixel_letter('N'));
    ck_assert_ptr_eq(asc_pixel_letter(0x416), asc_pixel_letter('?'));
}

START_TEST(no_two_glyphs_of_the_font_look_alike) {
    for (uint32_t first = ' '; first <= '_'; first++) {
        const pixel_letter *letter = asc_pixel_letter(first);
        for (int32_t row = 0; row < LETTER_ROWS; row++) {
            ck_assert_uint_eq(strlen(letter->rows[row]), letter->width);
        }
        for (uint32_t second = ' '; second < first; second++) {
            ck_assert(memcmp(letter->rows, asc_pixel_letter(second)->rows, sizeof letter->rows) !=
                      0);
        }
    }
}

const char *add_tests(TCase *tests) {
    tcase_add_loop_test(tests, the_pixel_font_reads_the_same_from_either_side, 0, 2);
    tcase_add_test(tests, no_stroke_is_lost_or_uneven_at_awkward_sizes);
    tcase_add_test(tests, letters_become_plain_then_close_up_then_turn_to_a_dash);
    tcase_add_test(tests, a_sign_is_narrowed_to_its_greatest_width);
    tcase_add_test(tests, the_wall_behind_a_sign_hides_none_of_it_at_any_angle);
    tcase_add_loop_test(
        tests, a_pillar_hides_only_the_letters_behind_it_but_leaves_no_scraps_of_a_far_sign, 0, 2);
    tcase_add_loop_test(tests, a_sign_never_shows_through_a_wall_or_a_floor, 0, 3);
    tcase_add_loop_test(tests, two_signs_never_mix_their_letters, 0, 2);
    tcase_add_test(tests, a_hidden_sign_takes_no_letters_from_one_in_sight);
    tcase_add_test(tests, small_and_accented_letters_use_their_capitals);
    tcase_add_test(tests, no_two_glyphs_of_the_font_look_alike);
    return "signs";
}
