// Adds each kind of item to a menu, and changes the ones that it has.
#include "ui/menu/menu.h"

#include "base/error.h"

static asc_id refuse(asc_error *error, const char *cause) {
    asc_fail(error, ASC_ERROR_ARGUMENT, "%s", cause);
    return ASC_NONE;
}

static menu_item *item_at(asc_menu *menu, asc_id item) {
    return menu != NULL && item >= 0 && item < menu->list.count ? &menu->list.items[item] : NULL;
}

static asc_id add(asc_menu *menu, menu_item item, const char *label, const char *detail,
                  asc_error *error) {
    if (menu == NULL || label == NULL) {
        return refuse(error, "the menu or the item's label is NULL");
    }
    if (menu->list.count == ASC_MENU_MAX_ITEMS) {
        asc_fail(error, ASC_ERROR_LIMIT, "a menu holds at most %d items", ASC_MENU_MAX_ITEMS);
        return ASC_NONE;
    }
    if (!ASC_RESERVE(&menu->allocator, menu->list, 1, error) ||
        asc_menu_replace_text(menu, &item.label, label, error) != ASC_OK ||
        asc_menu_replace_text(menu, &item.detail, detail, error) != ASC_OK) {
        asc_release(&menu->allocator, item.label);
        return ASC_NONE;
    }
    const asc_id added = menu->list.count++;
    menu->list.items[added] = item;
    if (menu->focus == ASC_NONE && asc_menu_can_focus(menu, added)) {
        menu->focus = added;
    }
    return added;
}

asc_id asc_menu_add_heading(asc_menu *menu, const char *label, asc_error *error) {
    return add(menu, (menu_item){.kind = ITEM_HEADING}, label, NULL, error);
}

asc_id asc_menu_add_text(asc_menu *menu, const char *label, const char *value, asc_error *error) {
    const menu_item item = {.kind = value != NULL ? ITEM_FACT : ITEM_PARAGRAPH};
    return add(menu, item, label, value, error);
}

asc_id asc_menu_add_button(asc_menu *menu, const char *label, asc_error *error) {
    return add(menu, (menu_item){.kind = ITEM_BUTTON}, label, NULL, error);
}

asc_id asc_menu_add_button_beside(asc_menu *menu, const char *label, asc_error *error) {
    const menu_item *last = menu != NULL ? item_at(menu, menu->list.count - 1) : NULL;
    if (last == NULL || last->kind != ITEM_BUTTON) {
        return refuse(error, "a button can only go beside a button: add one first");
    }
    const menu_item item = {.kind = ITEM_BUTTON, .wants_beside = true, .is_beside = true};
    return add(menu, item, label, NULL, error);
}

asc_id asc_menu_add_choice(asc_menu *menu, const char *label, int32_t *value, const char *options,
                           asc_error *error) {
    if (value == NULL || options == NULL) {
        return refuse(error, "the choice's value or its options are NULL");
    }
    menu_item item = {.kind = ITEM_CHOICE, .step = 1};
    item.value = value;
    for (const char *letter = options; *letter != '\0'; letter++) {
        item.most += *letter == '|';
    }
    return add(menu, item, label, options, error);
}

asc_id asc_menu_add_switch(asc_menu *menu, const char *label, int32_t *value, asc_error *error) {
    return asc_menu_add_choice(menu, label, value, "OFF|ON", error);
}

asc_id asc_menu_add_slider(asc_menu *menu, const char *label, int32_t *value, int32_t least,
                           int32_t most, int32_t step, const char *unit, asc_error *error) {
    if (value == NULL || least >= most || step < 1) {
        return refuse(error, "a slider needs a value, a least below its most, and a step above 0");
    }
    menu_item item = {.kind = ITEM_SLIDER, .least = least, .most = most, .step = step};
    item.value = value;
    return add(menu, item, label, unit != NULL ? unit : "", error);
}

asc_id asc_menu_add_binding(asc_menu *menu, const char *label, asc_id action, asc_error *error) {
    if (menu != NULL && asc_input_action_name(menu->input, action) == NULL) {
        return refuse(error, "the menu's input has no such action");
    }
    return add(menu, (menu_item){.kind = ITEM_BINDING, .action = action}, label, NULL, error);
}

static asc_status refuse_item(asc_id item, asc_error *error) {
    return asc_fail(error, ASC_ERROR_ARGUMENT, "the menu has no item %d", (int)item);
}

asc_status asc_menu_set_label(asc_menu *menu, asc_id item, const char *label, asc_error *error) {
    menu_item *found = item_at(menu, item);
    if (found != NULL && label == NULL) {
        return asc_fail(error, ASC_ERROR_ARGUMENT, "the label is NULL");
    }
    return found != NULL ? asc_menu_replace_text(menu, &found->label, label, error)
                         : refuse_item(item, error);
}

asc_status asc_menu_set_help(asc_menu *menu, asc_id item, const char *help, asc_error *error) {
    menu_item *found = item_at(menu, item);
    return found != NULL ? asc_menu_replace_text(menu, &found->help, help, error)
                         : refuse_item(item, error);
}

void asc_menu_set_enabled(asc_menu *menu, asc_id item, bool enabled) {
    menu_item *found = item_at(menu, item);
    if (found == NULL) {
        return;
    }
    found->is_disabled = !enabled;
    if (asc_menu_can_focus(menu, menu->focus)) {
        return;
    }
    if (menu->is_listening) {
        asc_menu_stop_listening(menu);
    }
    asc_id first = 0;
    while (first < menu->list.count && !asc_menu_can_focus(menu, first)) {
        first++;
    }
    asc_menu_move(menu, first < menu->list.count ? first : ASC_NONE, menu->slot);
}

void asc_menu_set_colour(asc_menu *menu, asc_id item, asc_colour colour) {
    menu_item *found = item_at(menu, item);
    if (found != NULL) {
        found->colour = colour;
    }
}
