// Changing an action's keys from a menu.
#include "desk.h"
#include "support/suite.h"

#include <ascast/steering.h>

enum { FORWARD, JUMP, PAUSE };

static asc_id pause_action;

static void set_up(void) {
    desk_start();
    pause_action = asc_input_add_actions(input, &(asc_action){.name = "pause"}, 1, NULL);
    asc_input_bind(input, pause_action, 'P', NULL);
    asc_input_lock(input, pause_action);
    asc_input_keep_defaults(input);
    asc_menu_add_binding(menu, "Forward", ASC_ACTION_FORWARD, NULL);
    asc_menu_add_binding(menu, "Jump", ASC_ACTION_JUMP, NULL);
    asc_menu_add_binding(menu, "Halt", pause_action, NULL);
    tick();
}

static void click_on(const char *text) {
    point_at(text);
    ck_assert_int_eq(tap(ASC_MOUSE_LEFT), ASC_MENU_LISTENING);
}

START_TEST(a_new_key_takes_the_old_ones_place_and_does_nothing_until_pressed_again) {
    ck_assert_int_eq(tap(ASC_KEY_ENTER), ASC_MENU_LISTENING);
    ck_assert(tick() == ASC_MENU_NOTHING && find("Press a key").width > 0);
    asc_input_set_key(input, ASC_KEY_ENTER, true);
    ck_assert_int_eq(tick(), ASC_MENU_CHANGED);
    ck_assert_int_eq(asc_input_binding(input, ASC_ACTION_FORWARD, 0), ASC_KEY_ENTER);
    ck_assert_int_eq(asc_input_binding(input, ASC_ACTION_FORWARD, 1), ASC_KEY_UP);
    ck_assert(tick() == ASC_MENU_NOTHING && !asc_input_is_held(input, ASC_ACTION_FORWARD));
    asc_input_set_key(input, ASC_KEY_ENTER, false);
    ck_assert_int_eq(tap(ASC_KEY_ENTER), ASC_MENU_LISTENING);
    ck_assert(asc_input_is_held(input, ASC_ACTION_FORWARD));
}
END_TEST

START_TEST(a_key_is_taken_from_the_binding_that_had_it_but_still_works_the_menu) {
    click_on("Space");
    ck_assert_int_eq(tap('W'), ASC_MENU_CHANGED);
    ck_assert_int_eq(asc_input_binding(input, ASC_ACTION_JUMP, 0), 'W');
    ck_assert_int_eq(asc_input_binding(input, ASC_ACTION_FORWARD, 0), ASC_KEY_UP);
    ck_assert_int_gt(find("Taken from Forward.").width, 0);
    ck_assert(tap('W') == ASC_MENU_MOVED && asc_menu_focus(menu) == FORWARD);
}
END_TEST

START_TEST(an_actions_own_second_key_changes_places_with_its_first) {
    tap(ASC_KEY_ENTER);
    tap(ASC_KEY_UP);
    ck_assert_int_eq(asc_input_binding(input, ASC_ACTION_FORWARD, 0), ASC_KEY_UP);
    ck_assert_int_eq(asc_input_binding(input, ASC_ACTION_FORWARD, 1), 'W');
}
END_TEST

START_TEST(the_pad_slot_takes_a_firm_push_and_leaves_the_keyboard_alone) {
    click_on("Button A");
    asc_input_set_key_strength(input, ASC_LEFT_STICK_LEFT, 0.3F);
    ck_assert_int_eq(tick(), ASC_MENU_NOTHING);
    asc_input_set_key_strength(input, ASC_GAMEPAD_RIGHT_TRIGGER, 0.8F);
    ck_assert_int_eq(tick(), ASC_MENU_CHANGED);
    ck_assert_int_eq(asc_input_binding(input, ASC_ACTION_JUMP, 0), ASC_KEY_SPACE);
    ck_assert_int_eq(asc_input_binding(input, ASC_ACTION_JUMP, 1), ASC_GAMEPAD_RIGHT_TRIGGER);
}
END_TEST

START_TEST(escape_start_and_the_other_device_cancel_without_leaving_the_menu) {
    const struct {
        const char *slot;
        asc_key key;
    } cases[] = {{"Space", ASC_KEY_ESCAPE},
                 {"Space", ASC_GAMEPAD_B},
                 {"Button A", ASC_GAMEPAD_START},
                 {"Button A", ASC_MOUSE_LEFT}};
    for (int index = 0; index < 4; index++) {
        click_on(cases[index].slot);
        ck_assert_int_eq(tap(cases[index].key), ASC_MENU_CANCELLED);
        ck_assert_int_eq(tick(), ASC_MENU_NOTHING);
        ck_assert(find("Space").width > 0 && find("Button A").width > 0);
    }
}
END_TEST

START_TEST(a_locked_key_cannot_be_taken_or_cleared_and_works_even_if_unbound) {
    click_on("Space");
    ck_assert_int_eq(tap('P'), ASC_MENU_CANCELLED);
    ck_assert_int_gt(find("reserved for Halt").width, 0);
    asc_menu_set_focus(menu, PAUSE);
    ck_assert(tap(ASC_KEY_DELETE) == ASC_MENU_CANCELLED &&
              tap(ASC_KEY_ENTER) == ASC_MENU_CANCELLED);
    asc_input_unbind(input, pause_action, 'P');
    tap('P');
    ck_assert(asc_input_was_pressed(input, pause_action));
    asc_input_unbind(input, asc_input_find_action(input, "menu-back"), ASC_KEY_ESCAPE);
    ck_assert_int_eq(tap(ASC_KEY_ESCAPE), ASC_MENU_BACK);
}
END_TEST

START_TEST(the_defaults_come_back_after_clearing_and_rebinding) {
    ck_assert_int_eq(tap(ASC_KEY_DELETE), ASC_MENU_CHANGED);
    click_on("Space");
    tap(ASC_MOUSE_WHEEL_UP);
    ck_assert_int_eq(asc_input_binding(input, ASC_ACTION_JUMP, 0), ASC_MOUSE_WHEEL_UP);
    asc_input_restore_defaults(input);
    ck_assert_int_eq(asc_input_binding(input, ASC_ACTION_FORWARD, 0), 'W');
    ck_assert_int_eq(asc_input_binding(input, ASC_ACTION_JUMP, 0), ASC_KEY_SPACE);
    ck_assert_int_eq(asc_input_binding(input, ASC_ACTION_JUMP, 2), ASC_NONE);
}
END_TEST

START_TEST(leaving_the_page_while_it_listens_gives_the_keys_back) {
    tap(ASC_KEY_ENTER);
    asc_menu_begin(menu, NULL, NULL);
    ck_assert_int_eq(tap(ASC_KEY_ESCAPE), ASC_MENU_BACK);
}
END_TEST

const char *add_tests(TCase *tests) {
    tcase_add_checked_fixture(tests, set_up, desk_end);
    tcase_add_test(tests, a_new_key_takes_the_old_ones_place_and_does_nothing_until_pressed_again);
    tcase_add_test(tests, a_key_is_taken_from_the_binding_that_had_it_but_still_works_the_menu);
    tcase_add_test(tests, an_actions_own_second_key_changes_places_with_its_first);
    tcase_add_test(tests, the_pad_slot_takes_a_firm_push_and_leaves_the_keyboard_alone);
    tcase_add_test(tests, escape_start_and_the_other_device_cancel_without_leaving_the_menu);
    tcase_add_test(tests, a_locked_key_cannot_be_taken_or_cleared_and_works_even_if_unbound);
    tcase_add_test(tests, the_defaults_come_back_after_clearing_and_rebinding);
    tcase_add_test(tests, leaving_the_page_while_it_listens_gives_the_keys_back);
    return "rebinding";
}
