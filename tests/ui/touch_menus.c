// Menus by finger: taps, swipes that scroll or slide, and the way back.
#include "phone.h"
#include "support/suite.h"

#include <ascast/steering.h>

#include <stdio.h>

enum { VOLUME, BINDING, FIRST_BUTTON, BUTTON_COUNT = 40 };

static int32_t volume;

static void write_page(void) {
    asc_menu_begin(menu, "LIST", NULL);
    asc_menu_add_slider(menu, "Volume", &volume, 0, 100, 5, "%", NULL);
    asc_menu_add_binding(menu, "Jump", ASC_ACTION_JUMP, NULL);
    for (int index = 0; index < BUTTON_COUNT; index++) {
        char label[16];
        (void)snprintf(label, sizeof label, "Item %02d", index);
        asc_menu_add_button(menu, label, NULL);
    }
    menu_tick();
}

static void set_up(void) {
    phone_start();
    volume = 50;
    write_page();
}

// So many columns right of some text, and rows below it.
static asc_vec2 beside(const char *text, int32_t columns, int32_t rows) {
    const asc_rect place = find(text);
    ck_assert_msg(place.width > 0, "the menu does not show '%s'", text);
    return (asc_vec2){((float)(place.x + columns) + 0.5F) / 80,
                      ((float)(place.y + rows) + 0.5F) / 24};
}

static int32_t tap_at(asc_vec2 place) {
    put(0, place);
    lift(0);
    return menu_tick();
}

START_TEST(a_tap_chooses_as_the_finger_lifts_even_if_it_wandered_a_little) {
    const asc_vec2 place = beside("Item 03", 0, 0);
    put(0, place);
    ck_assert_int_eq(menu_tick(), ASC_MENU_NOTHING);
    put(0, (asc_vec2){place.x + 0.005F, place.y + 0.01F});
    lift(0);
    ck_assert_int_eq(menu_tick(), ASC_MENU_CHOSEN);
    ck_assert_int_eq(asc_menu_focus(menu), FIRST_BUTTON + 3);
    ck_assert_int_eq(menu_tick(), ASC_MENU_NOTHING);
}
END_TEST

START_TEST(the_list_sticks_to_a_swiping_finger_and_nothing_is_chosen) {
    const int32_t row = find("Item 12").y;
    const asc_vec2 end = beside("Item 12", 0, -9);
    put(0, beside("Item 12", 0, 0));
    put(0, beside("Item 12", 0, -4));
    ck_assert_int_eq(menu_tick(), ASC_MENU_SCROLLED);
    put(0, end);
    lift(0);
    ck_assert_int_eq(menu_tick(), ASC_MENU_SCROLLED);
    ck_assert_int_eq(menu_tick(), ASC_MENU_NOTHING);
    ck_assert_int_eq(find("Item 12").y, row - 9);
}
END_TEST

START_TEST(a_slider_follows_a_sideways_swipe_but_not_one_that_scrolls) {
    const asc_vec2 start = beside("50", -8, 0);
    put(0, start);
    put(0, (asc_vec2){start.x, start.y + 0.2F});
    lift(0);
    menu_tick();
    ck_assert_int_eq(volume, 50);
    put(0, start);
    put(0, (asc_vec2){1, start.y});
    ck_assert_int_eq(menu_tick(), ASC_MENU_CHANGED);
    ck_assert_int_eq(volume, 100);
    put(0, (asc_vec2){0, 0.9F});
    lift(0);
    menu_tick();
    ck_assert_int_eq(volume, 0);
}
END_TEST

START_TEST(a_swipe_that_began_on_another_page_does_nothing_on_this_one) {
    put(0, beside("50", -8, 0));
    put(0, beside("50", -14, 0));
    menu_tick();
    asc_menu_begin(menu, "EMPTY", NULL);
    put(0, (asc_vec2){1, 1});
    ck_assert_int_eq(menu_tick(), ASC_MENU_NOTHING);
}
END_TEST

START_TEST(a_page_that_is_begun_by_finger_has_room_between_its_items) {
    const int32_t crowded = find("Item 01").y - find("Item 00").y;
    tap_at(beside("Item 03", 0, 0));
    ck_assert_int_eq(find("Item 01").y - find("Item 00").y, crowded);
    write_page();
    ck_assert_int_eq(find("Item 01").y - find("Item 00").y, crowded + 1);
}
END_TEST

START_TEST(back_is_a_button_and_a_tap_ends_the_wait_for_a_key) {
    ck_assert_int_eq(tap_at(beside("Space", 0, 0)), ASC_MENU_LISTENING);
    ck_assert_int_eq(tap_at((asc_vec2){0.5F, 0.5F}), ASC_MENU_CANCELLED);
    ck_assert_int_eq(asc_input_binding(input, ASC_ACTION_JUMP, 0), ASC_KEY_SPACE);
    ck_assert_int_eq(tap_at(asc_touch_place(touch, "menu-back")), ASC_MENU_BACK);
}
END_TEST

START_TEST(a_screen_that_waits_for_any_key_takes_a_tap_in_play_too) {
    put(0, (asc_vec2){_i == 0 ? 0.3F : 0.6F, 0.3F});
    lift(0);
    play_tick();
    ck_assert(asc_input_was_menu_pressed(input) && !asc_input_is_held(input, fire));
}
END_TEST

const char *add_tests(TCase *tests) {
    tcase_add_checked_fixture(tests, set_up, phone_end);
    tcase_add_test(tests, a_tap_chooses_as_the_finger_lifts_even_if_it_wandered_a_little);
    tcase_add_test(tests, the_list_sticks_to_a_swiping_finger_and_nothing_is_chosen);
    tcase_add_test(tests, a_slider_follows_a_sideways_swipe_but_not_one_that_scrolls);
    tcase_add_test(tests, a_swipe_that_began_on_another_page_does_nothing_on_this_one);
    tcase_add_test(tests, a_page_that_is_begun_by_finger_has_room_between_its_items);
    tcase_add_test(tests, back_is_a_button_and_a_tap_ends_the_wait_for_a_key);
    tcase_add_loop_test(tests, a_screen_that_waits_for_any_key_takes_a_tap_in_play_too, 0, 2);
    return "touch menus";
}
