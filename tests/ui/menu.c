// Menus by keyboard, gamepad and mouse, on grids of any size.
#include "desk.h"
#include "support/budget.h"
#include "support/suite.h"

#include <ascast/random.h>
#include <ascast/steering.h>

#include <stdio.h>
#include <string.h>

enum { HEADING, PLAY, LOCKED, QUALITY, INVERT, VOLUME, YES, NO };

static int32_t quality, invert, volume;

static void set_up(void) {
    desk_start();
    quality = invert = 0;
    volume = 50;
    asc_menu_begin(menu, "OPTIONS", NULL);
    asc_menu_add_heading(menu, "GAME", NULL);
    asc_menu_add_button(menu, "Play", NULL);
    asc_menu_set_enabled(menu, asc_menu_add_button(menu, "Locked", NULL), false);
    asc_menu_add_choice(menu, "Quality", &quality, "Low|High|Ultra", NULL);
    asc_menu_add_switch(menu, "Invert", &invert, NULL);
    asc_menu_add_slider(menu, "Volume", &volume, 0, 100, 5, "%", NULL);
    asc_menu_add_button(menu, "Yes please", NULL);
    ck_assert_int_eq(asc_menu_add_button_beside(menu, "No thanks", NULL), NO);
    asc_menu_set_help(menu, QUALITY, "How fine.", NULL);
    tick();
}

START_TEST(the_focus_skips_what_cannot_take_it_and_wraps_round) {
    const asc_id order[] = {QUALITY, INVERT, VOLUME, YES, PLAY};
    for (int index = 0; index < 5; index++) {
        ck_assert_int_eq(tap(index % 2 == 0 ? ASC_KEY_DOWN : ASC_GAMEPAD_DOWN), ASC_MENU_MOVED);
        ck_assert_int_eq(asc_menu_focus(menu), order[index]);
        ck_assert_int_eq(find("How fine.").width > 0, order[index] == QUALITY);
    }
    tap(ASC_KEY_UP);
    tap(ASC_KEY_RIGHT);
    ck_assert_int_eq(tap(ASC_KEY_RIGHT), ASC_MENU_NOTHING);
    ck_assert_int_eq(tap(ASC_GAMEPAD_A), ASC_MENU_CHOSEN);
    ck_assert_int_eq(asc_menu_focus(menu), NO);
    ck_assert_int_eq(tap(ASC_KEY_ESCAPE), ASC_MENU_BACK);
    ck_assert_int_eq(tick(), ASC_MENU_NOTHING);
}
END_TEST

START_TEST(arrows_stop_at_a_choices_ends_and_accepting_goes_round) {
    asc_menu_set_focus(menu, QUALITY);
    ck_assert_int_eq(tap(ASC_KEY_LEFT), ASC_MENU_NOTHING);
    ck_assert_int_eq(tap(ASC_KEY_RIGHT), ASC_MENU_CHANGED);
    tap(ASC_KEY_ENTER);
    ck_assert_int_eq(quality, 2);
    tap(ASC_KEY_ENTER);
    ck_assert_int_eq(quality, 0);
}
END_TEST

START_TEST(a_held_key_acts_once_then_waits_then_repeats_up_to_the_end) {
    asc_menu_set_focus(menu, VOLUME);
    asc_input_set_key(input, ASC_KEY_RIGHT, true);
    for (int count = 0; count < ASC_TICKS_PER_SECOND / 4; count++) {
        tick();
        ck_assert_int_eq(volume, 55);
    }
    for (int count = 0; count < 2 * ASC_TICKS_PER_SECOND; count++) {
        tick();
    }
    ck_assert_int_eq(volume, 100);
}
END_TEST

START_TEST(a_stick_must_be_pushed_well_over_and_may_then_tremble) {
    const float pushes[] = {0.2F, 0.45F, 0.55F, 0.45F, 0.55F, 0.4F};
    for (int index = 0; index < 6; index++) {
        asc_input_set_key_strength(input, ASC_LEFT_STICK_DOWN, pushes[index]);
        asc_input_set_key_strength(input, ASC_LEFT_STICK_RIGHT, pushes[index] / 2);
        ck_assert_int_eq(tick(), index == 2 ? ASC_MENU_MOVED : ASC_MENU_NOTHING);
    }
}
END_TEST

START_TEST(the_mouse_hovers_and_clicks_and_a_still_one_leaves_the_keys_alone) {
    point_at("No thanks");
    ck_assert(tick() == ASC_MENU_MOVED && asc_menu_focus(menu) == NO);
    tap(ASC_KEY_UP);
    ck_assert(tick() == ASC_MENU_NOTHING && asc_menu_focus(menu) == VOLUME);
    ck_assert(tap(ASC_MOUSE_LEFT) == ASC_MENU_CHOSEN && asc_menu_focus(menu) == NO);
    point_at("Locked");
    ck_assert_int_eq(tap(ASC_MOUSE_LEFT), ASC_MENU_NOTHING);
    point_at("Ultra");
    ck_assert(tap(ASC_MOUSE_LEFT) == ASC_MENU_CHANGED && quality == 2);
    point_at_cell(0, 0);
    ck_assert_int_eq(tap(ASC_MOUSE_LEFT), ASC_MENU_OUTSIDE);
}
END_TEST

START_TEST(a_mouse_that_moved_while_the_menu_was_away_does_not_take_the_focus) {
    const asc_id first = asc_menu_focus(menu);
    point_at("No thanks");
    asc_input_tick(input);
    ck_assert(tick() == ASC_MENU_NOTHING && asc_menu_focus(menu) == first);
}
END_TEST

START_TEST(a_slider_follows_a_drag_off_its_row_until_the_button_is_up) {
    point_at_cell(40, find("Volume").y);
    asc_input_set_key(input, ASC_MOUSE_LEFT, true);
    tick();
    point_at_cell(0, 0);
    ck_assert(tick() == ASC_MENU_CHANGED && volume == 0);
    point_at_cell(79, find("Play").y);
    asc_input_set_key(input, ASC_MOUSE_LEFT, false);
    ck_assert(tick() == ASC_MENU_CHANGED && volume == 100);
    point_at_cell(40, find("Volume").y);
    ck_assert(tick() == ASC_MENU_NOTHING && volume == 100);
}
END_TEST

START_TEST(a_narrow_grid_still_shows_every_label_and_stacks_the_buttons) {
    asc_cells_resize(grid, 18, 40, NULL);
    tick();
    const char *labels[] = {"Play", "Quality", "Low", "Invert", "Volume", "50%", "Yes please"};
    for (int index = 0; index < 7; index++) {
        ck_assert_msg(find(labels[index]).width > 0, "%s", labels[index]);
    }
    asc_menu_set_focus(menu, YES);
    tap(ASC_KEY_DOWN);
    ck_assert(asc_menu_focus(menu) == NO && find("No thanks").y > find("Yes please").y);
}
END_TEST

START_TEST(a_long_list_keeps_the_focus_in_view_and_the_wheel_and_bar_scroll_it) {
    char label[32];
    asc_menu_begin(menu, NULL, NULL);
    for (int index = 0; index < 60; index++) {
        snprintf(label, sizeof label, "Item %02d", index);
        asc_menu_add_button(menu, label, NULL);
    }
    for (int index = 1; index < 60; index++) {
        tap(ASC_KEY_DOWN);
        snprintf(label, sizeof label, "Item %02d", index);
        point_at(label);
    }
    ck_assert_int_eq(find("Item 00").width, 0);
    while (tap(ASC_MOUSE_WHEEL_UP) != ASC_MENU_NOTHING) {
    }
    point_at("Item 00");
    ck_assert(tap(ASC_MOUSE_LEFT) == ASC_MENU_CHOSEN && asc_menu_focus(menu) == 0);
    const asc_rect panel = asc_menu_panel(menu);
    point_at_cell(panel.x + panel.width - 1, panel.y + panel.height - 2);
    ck_assert(tap(ASC_MOUSE_LEFT) == ASC_MENU_SCROLLED && find("Item 59").width > 0);
}
END_TEST

START_TEST(any_input_on_any_grid_stays_within_the_area_and_the_ranges) {
    const asc_key keys[] = {ASC_KEY_UP,    ASC_KEY_DOWN,   ASC_KEY_LEFT,         ASC_KEY_RIGHT,
                            ASC_KEY_ENTER, ASC_MOUSE_LEFT, ASC_MOUSE_WHEEL_DOWN, ASC_KEY_DELETE};
    asc_menu_add_text(menu, "A paragraph that is long enough to wrap", NULL, NULL);
    asc_menu_add_text(menu, "Fact", "value", NULL);
    asc_menu_add_heading(menu, "KEYS", NULL);
    asc_menu_add_binding(menu, "Jump", ASC_ACTION_JUMP, NULL);
    asc_menu_style style;
    asc_menu_style_init(&style, sizeof style);
    uint64_t seed = 1;
    for (int round = 0; round < 3000; round++) {
        const asc_rect area = {3, 2, asc_random_below(&seed, 75), asc_random_below(&seed, 22)};
        style.is_airy = round % 2 == 0;
        asc_cells_clear(grid);
        ck_assert_int_eq(asc_menu_draw(menu, grid, &area, &style, NULL), ASC_OK);
        int32_t strays = 0;
        for (int32_t cell = 0; cell < 80 * 24; cell++) {
            const int32_t x = cell % 80 - area.x;
            const int32_t y = cell / 80 - area.y;
            const bool is_inside = x >= 0 && x < area.width && y >= 0 && y < area.height;
            strays += !is_inside && asc_cells_read_data(grid)[cell].glyph != 0;
        }
        ck_assert_msg(strays == 0, "in %d by %d", area.width, area.height);
        point_at_cell(asc_random_below(&seed, 80), asc_random_below(&seed, 24));
        asc_input_set_key(input, keys[asc_random_below(&seed, 8)], asc_random_below(&seed, 2) == 0);
        asc_input_tick(input);
        asc_menu_update(menu);
        ck_assert(quality >= 0 && quality <= 2 && volume >= 0 && volume <= 100 && volume % 5 == 0);
    }
}
END_TEST

static bool build(const asc_allocator *allocator, asc_error *error) {
    asc_menu *made = asc_menu_create(input, allocator, error);
    const bool is_built = made != NULL && asc_menu_begin(made, "Title", error) == ASC_OK &&
                          asc_menu_add_switch(made, "Invert", &invert, error) == 0 &&
                          asc_menu_set_help(made, 0, "Help", error) == ASC_OK;
    asc_menu_destroy(made);
    return is_built;
}

START_TEST(bad_arguments_and_a_lack_of_memory_are_refused) {
    refuse_each_request(build);
    char long_text[ASC_MENU_MAX_TEXT + 2] = "";
    memset(long_text, 'x', ASC_MENU_MAX_TEXT + 1);
    ck_assert_int_eq(asc_menu_add_button(menu, long_text, NULL), ASC_NONE);
    ck_assert_int_eq(asc_menu_add_button(menu, NULL, NULL), ASC_NONE);
    ck_assert_int_eq(asc_menu_add_slider(menu, "", &volume, 5, 5, 1, NULL, NULL), ASC_NONE);
    ck_assert_int_eq(asc_menu_add_switch(menu, "", NULL, NULL), ASC_NONE);
    ck_assert_int_eq(asc_menu_add_binding(menu, "", 63, NULL), ASC_NONE);
    ck_assert_int_eq(asc_menu_set_label(menu, NO + 1, "", NULL), ASC_ERROR_ARGUMENT);
    ck_assert_int_eq(asc_menu_set_label(menu, NO, NULL, NULL), ASC_ERROR_ARGUMENT);
    ck_assert_int_eq(asc_menu_set_help(menu, NO + 1, "", NULL), ASC_ERROR_ARGUMENT);
    ck_assert_int_eq(asc_menu_draw(menu, NULL, NULL, NULL, NULL), ASC_ERROR_ARGUMENT);
    ck_assert_int_eq(asc_input_add_menu_actions(input, NULL), ASC_ERROR_STATE);
    ck_assert_ptr_null(asc_menu_create(NULL, NULL, NULL));
    ck_assert_int_eq(asc_menu_update(NULL).kind, ASC_MENU_NOTHING);
    asc_menu_begin(menu, NULL, NULL);
    ck_assert_int_eq(asc_menu_add_button_beside(menu, "", NULL), ASC_NONE);
    ck_assert(tap(ASC_KEY_DOWN) == ASC_MENU_NOTHING && tap(ASC_KEY_ENTER) == ASC_MENU_NOTHING);
}
END_TEST

START_TEST(a_double_click_does_not_work_the_page_that_it_opens) {
    point_at("Play");
    ck_assert_int_eq(tap(ASC_MOUSE_LEFT), ASC_MENU_CHOSEN);
    ck_assert_int_eq(tap(ASC_MOUSE_LEFT), ASC_MENU_CHOSEN);
    asc_menu_begin(menu, "NEXT", NULL);
    asc_menu_add_button(menu, "Back", NULL);
    for (int ticks = 0; ticks < ASC_TICKS_PER_SECOND / 5; ticks++) {
        tick();
    }
    ck_assert_int_eq(tap(ASC_MOUSE_LEFT), ASC_MENU_NOTHING);
    for (int ticks = 0; ticks < ASC_TICKS_PER_SECOND / 5; ticks++) {
        tick();
    }
    ck_assert_int_eq(tap(ASC_MOUSE_LEFT), ASC_MENU_OUTSIDE);
}
END_TEST

const char *add_tests(TCase *tests) {
    tcase_add_checked_fixture(tests, set_up, desk_end);
    tcase_add_test(tests, the_focus_skips_what_cannot_take_it_and_wraps_round);
    tcase_add_test(tests, arrows_stop_at_a_choices_ends_and_accepting_goes_round);
    tcase_add_test(tests, a_held_key_acts_once_then_waits_then_repeats_up_to_the_end);
    tcase_add_test(tests, a_stick_must_be_pushed_well_over_and_may_then_tremble);
    tcase_add_test(tests, the_mouse_hovers_and_clicks_and_a_still_one_leaves_the_keys_alone);
    tcase_add_test(tests, a_mouse_that_moved_while_the_menu_was_away_does_not_take_the_focus);
    tcase_add_test(tests, a_slider_follows_a_drag_off_its_row_until_the_button_is_up);
    tcase_add_test(tests, a_narrow_grid_still_shows_every_label_and_stacks_the_buttons);
    tcase_add_test(tests, a_long_list_keeps_the_focus_in_view_and_the_wheel_and_bar_scroll_it);
    tcase_add_test(tests, any_input_on_any_grid_stays_within_the_area_and_the_ranges);
    tcase_add_test(tests, bad_arguments_and_a_lack_of_memory_are_refused);
    tcase_add_test(tests, a_double_click_does_not_work_the_page_that_it_opens);
    return "menu";
}
