// Makes menus and their actions, and begins their pages.
#include "ui/menu/menu.h"

#include "base/error.h"
#include "sim/input/input.h"

#include <string.h>

static const asc_action actions[MENU_ACTION_COUNT] = {
    [MENU_UP] = {"menu-up", 0, {ASC_KEY_UP, 'W', ASC_GAMEPAD_UP, ASC_LEFT_STICK_UP}},
    [MENU_DOWN] = {"menu-down", 0, {ASC_KEY_DOWN, 'S', ASC_GAMEPAD_DOWN, ASC_LEFT_STICK_DOWN}},
    [MENU_LEFT] = {"menu-left", 0, {ASC_KEY_LEFT, 'A', ASC_GAMEPAD_LEFT, ASC_LEFT_STICK_LEFT}},
    [MENU_RIGHT] = {"menu-right", 0, {ASC_KEY_RIGHT, 'D', ASC_GAMEPAD_RIGHT, ASC_LEFT_STICK_RIGHT}},
    [MENU_ACCEPT] = {"menu-accept",
                     0,
                     {ASC_KEY_ENTER, ASC_KEYPAD_ENTER, ASC_KEY_SPACE, ASC_GAMEPAD_A}},
    [MENU_BACK] = {"menu-back", 0, {ASC_KEY_ESCAPE, ASC_MOUSE_BACK, ASC_GAMEPAD_B}},
    [MENU_CLEAR] = {"menu-clear", 0, {ASC_KEY_DELETE, ASC_KEY_BACKSPACE, ASC_GAMEPAD_X}},
    [MENU_CLICK] = {"menu-click", 0, {ASC_MOUSE_LEFT}},
    [MENU_SCROLL_UP] = {"menu-scroll-up", 0, {ASC_MOUSE_WHEEL_UP, ASC_KEY_PAGE_UP}},
    [MENU_SCROLL_DOWN] = {"menu-scroll-down", 0, {ASC_MOUSE_WHEEL_DOWN, ASC_KEY_PAGE_DOWN}},
};

asc_status asc_input_add_menu_actions(asc_input *input, asc_error *error) {
    if (input == NULL) {
        return asc_fail(error, ASC_ERROR_ARGUMENT, "the input is NULL");
    }
    if (input->action_count > ASC_INPUT_MAX_ACTIONS - MENU_ACTION_COUNT) {
        return asc_fail(error, ASC_ERROR_LIMIT, "the input has no room for the %d menu actions",
                        MENU_ACTION_COUNT);
    }
    for (int32_t row = 0; row < MENU_ACTION_COUNT; row++) {
        if (asc_input_find_action(input, actions[row].name) != ASC_NONE) {
            return asc_fail(error, ASC_ERROR_STATE, "the input already has the action '%s'",
                            actions[row].name);
        }
    }
    for (int32_t row = 0; row < MENU_ACTION_COUNT; row++) {
        asc_input_lock(input, asc_input_add_actions(input, &actions[row], 1, NULL));
    }
    return ASC_OK;
}

bool asc_input_was_menu_pressed(const asc_input *input) {
    for (int32_t row = 0; row < MENU_ACTION_COUNT; row++) {
        if (asc_input_was_pressed(input, asc_input_find_action(input, actions[row].name))) {
            return true;
        }
    }
    return false;
}

asc_menu *asc_menu_create(asc_input *input, const asc_allocator *allocator, asc_error *error) {
    asc_menu made = {.allocator = asc_allocator_or_heap(allocator),
                     .input = input,
                     .focus = ASC_NONE,
                     .held_way = ASC_NONE,
                     .input_ticks = input != NULL ? input->ticks : 0};
    for (int32_t row = 0; row < MENU_ACTION_COUNT; row++) {
        made.actions[row] = asc_input_find_action(input, actions[row].name);
        if (made.actions[row] == ASC_NONE) {
            asc_fail(error, ASC_ERROR_ARGUMENT,
                     "a menu needs an input that has had asc_input_add_menu_actions()");
            return NULL;
        }
    }
    asc_menu *menu = asc_allocate(&made.allocator, 1, sizeof *menu, error);
    if (menu != NULL) {
        *menu = made;
        asc_menu_note_pointer(menu);
        input->has_menu = true;
    }
    return menu;
}

void asc_menu_destroy(asc_menu *menu) {
    if (menu != NULL) {
        const asc_allocator allocator = menu->allocator;
        asc_menu_begin(menu, NULL, NULL);
        asc_release(&allocator, menu->list.items);
        asc_release(&allocator, menu);
    }
}

asc_status asc_menu_replace_text(const asc_menu *menu, char **kept, const char *text,
                                 asc_error *error) {
    char *copy = NULL;
    if (text != NULL) {
        const size_t length = strlen(text);
        if (length > ASC_MENU_MAX_TEXT) {
            return asc_fail(error, ASC_ERROR_LIMIT, "a menu's text takes at most %d bytes, not %zu",
                            ASC_MENU_MAX_TEXT, length);
        }
        copy = asc_allocate(&menu->allocator, length + 1, 1, error);
        if (copy == NULL) {
            return ASC_ERROR_MEMORY;
        }
        memcpy(copy, text, length + 1);
    }
    asc_release(&menu->allocator, *kept);
    *kept = copy;
    return ASC_OK;
}

asc_status asc_menu_begin(asc_menu *menu, const char *title, asc_error *error) {
    if (menu == NULL) {
        return asc_fail(error, ASC_ERROR_ARGUMENT, "the menu is NULL");
    }
    const asc_status status = asc_menu_replace_text(menu, &menu->title, title, error);
    if (status != ASC_OK) {
        return status;
    }
    for (asc_id item = 0; item < menu->list.count; item++) {
        asc_release(&menu->allocator, menu->list.items[item].label);
        asc_release(&menu->allocator, menu->list.items[item].detail);
        asc_release(&menu->allocator, menu->list.items[item].help);
    }
    if (menu->is_listening) {
        asc_menu_stop_listening(menu);
    }
    // Only the page that a click has just opened is guarded, and not one that comes after that.
    menu->bounce_ticks = menu->has_just_clicked ? MENU_DOUBLE_CLICK_TICKS : 0;
    menu->has_just_clicked = false;
    menu->list.count = menu->slot = menu->scroll = menu->lines = 0;
    menu->is_dragging = menu->holds_bar = menu->follows_focus = false;
    menu->focus = ASC_NONE;
    menu->note = NOTE_NONE;
    menu->is_for_fingers = asc_input_uses_touch(menu->input);
    menu->panel = menu->body = (asc_rect){0, 0, 0, 0};
    asc_menu_note_pointer(menu);
    menu->input_ticks = menu->input->ticks;
    return ASC_OK;
}

void asc_menu_set_focus(asc_menu *menu, asc_id item) {
    if (asc_menu_can_focus(menu, item) && !menu->is_listening) {
        asc_menu_move(menu, item, menu->slot);
        menu->follows_focus = true;
    }
}

asc_id asc_menu_focus(const asc_menu *menu) {
    return menu != NULL ? menu->focus : ASC_NONE;
}

asc_rect asc_menu_panel(const asc_menu *menu) {
    return menu != NULL ? menu->panel : (asc_rect){0, 0, 0, 0};
}
