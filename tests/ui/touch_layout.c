// Which buttons a program gets, where they go, and how they look.
#include "phone.h"
#include "support/suite.h"

#include <ascast/steering.h>

#include <math.h>

// In CSS pixels.
static const struct screen {
    float width, height, ratio;
} screens[] = {{360, 800, 1}, {800, 360, 3}, {412, 915, 2.625F}, {915, 330, 2},
               {375, 667, 2}, {667, 375, 2}, {820, 1180, 2},     {1180, 820, 2}};

static const asc_touch_button table[] = {
    {"fire", NULL, ASC_TOUCH_MAIN},  {"use", NULL, ASC_TOUCH_THUMB},
    {"jump", NULL, ASC_TOUCH_THUMB}, {"run", NULL, ASC_TOUCH_THUMB},
    {"halt", NULL, ASC_TOUCH_EDGE},  {"look-up", NULL, ASC_TOUCH_EDGE}};

enum { BUTTON_COUNT = sizeof table / sizeof *table, CORNER_COUNT = 3 };

// Of the desk's grid, as a HUD might have them.
static const asc_rect corners[CORNER_COUNT] = {{0, 21, 20, 3}, {60, 21, 20, 3}, {64, 0, 16, 5}};

// Half of the 44 CSS pixels that a thumb needs.
#define THUMB_RADIUS 22.0F

static bool is_in_a_corner(asc_vec2 place) {
    bool is_in = false;
    for (const asc_rect *area = corners; area < corners + CORNER_COUNT; area++) {
        is_in |= place.x * 80 >= (float)area->x && place.x * 80 < (float)(area->x + area->width) &&
                 place.y * 24 >= (float)area->y && place.y * 24 < (float)(area->y + area->height);
    }
    return is_in;
}

START_TEST(every_button_takes_a_thumb_on_the_screen_and_clear_of_the_rest) {
    const struct screen *screen = &screens[_i];
    asc_touch_fit(touch, (int32_t)(screen->width * screen->ratio),
                  (int32_t)(screen->height * screen->ratio), screen->ratio);
    asc_touch_set_buttons(touch, table, BUTTON_COUNT, NULL);
    for (int32_t index = 0; index < CORNER_COUNT; index++) {
        asc_touch_keep_clear(touch, index, grid, corners[index]);
    }
    for (int32_t row = 0; row < BUTTON_COUNT; row++) {
        const asc_vec2 middle = asc_touch_place(touch, table[row].action);
        for (int32_t way = 0; way < 12; way++) {
            const asc_vec2 place = {middle.x + THUMB_RADIUS * cosf((float)way) / screen->width,
                                    middle.y + THUMB_RADIUS * sinf((float)way) / screen->height};
            ck_assert(place.x > 0 && place.x < 1 && place.y > 0 && place.y < 1);
            ck_assert(!is_in_a_corner(place));
            put(0, place);
            lift(0);
            play_tick();
            ck_assert_msg(
                asc_input_was_pressed(input, asc_input_find_action(input, table[row].action)),
                "%s was missed", table[row].action);
        }
    }
}
END_TEST

START_TEST(small_buttons_cross_to_the_left_rather_than_lie_where_the_thumb_swipes) {
    ck_assert_float_gt(asc_touch_place(touch, "halt").x, 0.9F);
    asc_touch_keep_clear(touch, 0, grid, (asc_rect){0, 0, 80, 7});
    asc_touch_keep_clear(touch, 1, grid, (asc_rect){60, 20, 20, 4});
    ck_assert_float_lt(asc_touch_place(touch, "halt").x, 0.3F);
}
END_TEST

START_TEST(cells_are_twice_as_tall_as_wide_so_that_buttons_are_round) {
    const struct screen *screen = &screens[_i];
    asc_touch_fit(touch, (int32_t)screen->width, (int32_t)screen->height, 0);
    asc_touch_draw(touch, grid, NULL);
    ck_assert_float_eq_tol(screen->height / (float)asc_cells_rows(grid) /
                               (screen->width / (float)asc_cells_columns(grid)),
                           2, 0.05F);
}
END_TEST

static asc_cell cell_at(const char *label) {
    asc_touch_draw(touch, grid, NULL);
    const asc_rect place = find(label);
    ck_assert_msg(place.width > 0, "'%s' is not drawn", label);
    return asc_cells_read_data(grid)[place.y * asc_cells_columns(grid) + place.x];
}

START_TEST(a_button_is_translucent_ascii_and_lights_up_under_a_finger) {
    asc_touch_set_colour(touch, (asc_colour){0, 200, 0, 255});
    const asc_cell resting = cell_at("FIRE");
    ck_assert(resting.background.a > 0 && resting.background.a < 200 && resting.background.g < 50);
    for (int32_t index = 0; index < asc_cells_columns(grid) * asc_cells_rows(grid); index++) {
        ck_assert_uint_lt(asc_cells_read_data(grid)[index].glyph, 127);
    }
    put(0, asc_touch_place(touch, "fire"));
    play_tick();
    ck_assert_int_eq(cell_at("FIRE").background.g, 200);
}
END_TEST

START_TEST(a_program_that_says_nothing_gets_buttons_for_its_own_actions) {
    ck_assert_float_gt(asc_touch_place(touch, "fire").y, 0.5F);
    ck_assert_float_lt(asc_touch_place(touch, "halt").y, 0.25F);
    ck_assert_str_eq(asc_touch_label(touch, "jump"), "JUMP");
    ck_assert(!asc_touch_label(touch, "forward") && !asc_touch_label(touch, "menu-up"));
    const asc_action more[] = {{"head-lamp", 0, {ASC_KEY_SPACE}}, {"drag", 0, {ASC_MOUSE_RIGHT}}};
    asc_input_add_actions(input, more, 2, NULL);
    ck_assert_str_eq(asc_touch_label(touch, "head-lamp"), "HEAD LAMP");
    ck_assert(!asc_touch_label(touch, "jump") && !asc_touch_label(touch, "drag"));
}
END_TEST

START_TEST(with_no_menu_the_button_that_pauses_stays_to_resume) {
    asc_input *bare = asc_input_create(NULL, NULL);
    asc_input_add_steering_actions(bare, NULL);
    asc_input_add_actions(bare, &(asc_action){"pause", 0, {'P'}}, 1, NULL);
    asc_touch *controls = asc_touch_create(bare, NULL, NULL);
    asc_touch_update(controls, true);
    ck_assert(asc_touch_place(controls, "pause").x > 0 && asc_touch_place(controls, "jump").x < 0);
    asc_touch_destroy(controls);
    asc_input_destroy(bare);
}
END_TEST

const char *add_tests(TCase *tests) {
    tcase_add_checked_fixture(tests, phone_start, phone_end);
    tcase_add_loop_test(tests, every_button_takes_a_thumb_on_the_screen_and_clear_of_the_rest, 0,
                        sizeof screens / sizeof *screens);
    tcase_add_loop_test(tests, cells_are_twice_as_tall_as_wide_so_that_buttons_are_round, 0,
                        sizeof screens / sizeof *screens);
    tcase_add_test(tests, small_buttons_cross_to_the_left_rather_than_lie_where_the_thumb_swipes);
    tcase_add_test(tests, a_button_is_translucent_ascii_and_lights_up_under_a_finger);
    tcase_add_test(tests, a_program_that_says_nothing_gets_buttons_for_its_own_actions);
    tcase_add_test(tests, with_no_menu_the_button_that_pauses_stays_to_resume);
    return "touch layout";
}
