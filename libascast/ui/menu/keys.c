// Rebinding: shows an action's keys as slots, waits for a new one and takes it from its last owner.
#include "ui/menu/menu.h"

asc_key asc_menu_slot_key(const asc_menu *menu, const menu_item *item, int32_t slot) {
    const bool wants_pad = slot == MENU_PAD_SLOT;
    int32_t to_skip = wants_pad ? 0 : slot;
    for (int32_t index = 0;; index++) {
        const asc_key key = asc_input_binding(menu->input, item->action, index);
        if (key == ASC_NONE || (asc_key_is_gamepad(key) == wants_pad && to_skip-- == 0)) {
            return key;
        }
    }
}

static int32_t refuse(asc_menu *menu, asc_id owner) {
    menu->note = NOTE_LOCKED;
    menu->noted_item = owner;
    return ASC_MENU_CANCELLED;
}

static bool is_slot_locked(const asc_menu *menu) {
    const menu_item *item = &menu->list.items[menu->focus];
    return asc_input_is_locked(menu->input, item->action,
                               asc_menu_slot_key(menu, item, menu->slot));
}

int32_t asc_menu_start_listening(asc_menu *menu) {
    if (is_slot_locked(menu)) {
        return refuse(menu, menu->focus);
    }
    menu->is_listening = true;
    menu->note = NOTE_NONE;
    asc_input_listen(menu->input, true);
    return ASC_MENU_LISTENING;
}

void asc_menu_stop_listening(asc_menu *menu) {
    menu->is_listening = false;
    asc_input_listen(menu->input, false);
}

int32_t asc_menu_clear_slot(asc_menu *menu) {
    if (is_slot_locked(menu)) {
        return refuse(menu, menu->focus);
    }
    const menu_item *item = &menu->list.items[menu->focus];
    const asc_key key = asc_menu_slot_key(menu, item, menu->slot);
    asc_input_unbind(menu->input, item->action, key);
    return key != ASC_NONE ? ASC_MENU_CHANGED : ASC_MENU_NOTHING;
}

// Binds `key` where `old` stood among an action's keys, so that the other slots stay as they are.
// If the action had both, they change places. False if the action has no room.
static bool put_in_place(asc_input *input, asc_id action, asc_key old, asc_key key) {
    asc_key keys[ASC_ACTION_MAX_KEYS];
    for (int32_t index = 0; index < ASC_ACTION_MAX_KEYS; index++) {
        keys[index] = asc_input_binding(input, action, index);
    }
    for (int32_t index = 0; old != ASC_NONE && index < ASC_ACTION_MAX_KEYS; index++) {
        asc_input_unbind(input, action, keys[index]);
        if (keys[index] == old || keys[index] == key) {
            keys[index] = keys[index] == old ? key : old;
        }
    }
    for (int32_t index = 0; index < ASC_ACTION_MAX_KEYS && keys[index] != ASC_NONE; index++) {
        asc_input_bind(input, action, keys[index], NULL);
    }
    return asc_input_bind(input, action, key, NULL) == ASC_OK;
}

static int32_t rebind(asc_menu *menu, asc_key key) {
    const menu_item *items = menu->list.items;
    for (asc_id item = 0; item < menu->list.count; item++) {
        if (items[item].kind == ITEM_BINDING &&
            asc_input_is_locked(menu->input, items[item].action, key)) {
            return refuse(menu, item);
        }
    }
    const asc_id action = items[menu->focus].action;
    const asc_key old = asc_menu_slot_key(menu, &items[menu->focus], menu->slot);
    if (!put_in_place(menu->input, action, old, key)) {
        return ASC_MENU_CANCELLED;
    }
    for (asc_id item = 0; item < menu->list.count; item++) {
        if (items[item].kind == ITEM_BINDING && items[item].action != action &&
            asc_input_is_bound(menu->input, items[item].action, key)) {
            asc_input_unbind(menu->input, items[item].action, key);
            menu->note = NOTE_TAKEN;
            menu->noted_item = item;
        }
    }
    return ASC_MENU_CHANGED;
}

// Any key of the other device cancels too, so a player with only one is never left waiting.
static bool cancels(const asc_menu *menu, asc_key key) {
    return key == ASC_NONE || key == ASC_KEY_ESCAPE || key == ASC_GAMEPAD_START ||
           asc_key_is_gamepad(key) != (menu->slot == MENU_PAD_SLOT);
}

int32_t asc_menu_keep_listening(asc_menu *menu) {
    const asc_key key = asc_input_heard_key(menu->input);
    // No key works these actions now, but a script or a touch can.
    if (key == ASC_NONE && !asc_input_was_pressed(menu->input, menu->actions[MENU_BACK]) &&
        !asc_input_was_pressed(menu->input, menu->actions[MENU_CLICK])) {
        return ASC_MENU_NOTHING;
    }
    asc_menu_stop_listening(menu);
    return cancels(menu, key) ? ASC_MENU_CANCELLED : rebind(menu, key);
}
