// The table of buttons: the program's own, or one that is made from its actions.
#include "ui/touch/touch.h"

#include <ascast/steering.h>

#include "base/error.h"
#include "sim/input/input.h"

#include <stdio.h>
#include <string.h>

enum { MOST_GUESSED_THUMB_BUTTONS = 3 };

static touch_button make_button(const asc_input *input, asc_id action, const char *label,
                                int32_t place) {
    touch_button button = {.action = action, .place = place};
    (void)snprintf(button.label, sizeof button.label, "%.*s", ASC_TOUCH_MAX_LABEL,
                   label != NULL ? label : input->actions[action].name);
    for (char *next = button.label; label == NULL && *next != '\0'; next++) {
        if (*next >= 'a' && *next <= 'z') {
            *next = (char)(*next - 'a' + 'A');
        } else if (*next == '-') {
            *next = ' ';
        }
    }
    return button;
}

static bool is_sound(const asc_input *input, const asc_touch_button *row, asc_error *error) {
    if (asc_input_find_action(input, row->action) == ASC_NONE) {
        asc_fail(error, ASC_ERROR_ARGUMENT, "there is no action called '%.40s' for a button",
                 row->action != NULL ? row->action : "");
    } else if (row->label != NULL && strlen(row->label) > ASC_TOUCH_MAX_LABEL) {
        asc_fail(error, ASC_ERROR_ARGUMENT, "the label of the button '%s' is over %d bytes",
                 row->action, ASC_TOUCH_MAX_LABEL);
    } else if (row->place < ASC_TOUCH_MAIN || row->place > ASC_TOUCH_ALWAYS) {
        asc_fail(error, ASC_ERROR_ARGUMENT, "%d is not a place for the button '%s'",
                 (int)row->place, row->action);
    } else {
        return true;
    }
    return false;
}

asc_status asc_touch_set_buttons(asc_touch *touch, const asc_touch_button *buttons, int32_t count,
                                 asc_error *error) {
    if (touch == NULL) {
        return asc_fail(error, ASC_ERROR_ARGUMENT, "the touch controls are NULL");
    }
    count = buttons != NULL ? count : 0;
    if (count < 0 || count > ASC_TOUCH_MAX_BUTTONS) {
        return asc_fail(error, ASC_ERROR_ARGUMENT, "a table has 0 to %d buttons, not %d",
                        ASC_TOUCH_MAX_BUTTONS, (int)count);
    }
    for (int32_t row = 0; row < count; row++) {
        if (!is_sound(touch->input, &buttons[row], error)) {
            return ASC_ERROR_ARGUMENT;
        }
    }
    for (int32_t row = 0; row < count; row++) {
        const asc_id action = asc_input_find_action(touch->input, buttons[row].action);
        touch->buttons[row] =
            make_button(touch->input, action, buttons[row].label, buttons[row].place);
    }
    touch->button_count = count;
    touch->has_table = buttons != NULL;
    touch->known_actions = 0;
    touch->is_laid_out = false;
    return ASC_OK;
}

// The engine's actions have gestures or need no button. One for the second mouse button alone goes
// with moving the mouse.
static bool wants_button(const asc_input *input, asc_id action) {
    static const char *const engine_prefixes[] = {"menu-", "debug", "free-mouse", "full-screen"};
    const action_entry *entry = &input->actions[action];
    for (size_t index = 0; index < sizeof engine_prefixes / sizeof *engine_prefixes; index++) {
        if (strncmp(entry->name, engine_prefixes[index], strlen(engine_prefixes[index])) == 0) {
            return false;
        }
    }
    return action > ASC_ACTION_JUMP &&
           !(entry->bound.count == 1 && asc_input_is_bound(input, action, ASC_MOUSE_RIGHT));
}

// A program that has given jump's first key to an action of its own has no jumping.
static bool has_jumping(const asc_input *input) {
    const asc_key key = asc_input_binding(input, ASC_ACTION_JUMP, 0);
    for (asc_id action = 0; action < input->action_count; action++) {
        if (wants_button(input, action) && asc_input_is_bound(input, action, key)) {
            return false;
        }
    }
    return key != ASC_NONE;
}

// The keys that pause, restart and the like mark an action that a thumb must not hit by accident.
static bool is_set_apart(const asc_input *input, asc_id action) {
    static const asc_key keys[] = {ASC_KEY_ESCAPE, ASC_KEY_ENTER, ASC_KEY_TAB, ASC_GAMEPAD_START,
                                   ASC_GAMEPAD_SELECT};
    bool is_apart = strcmp(input->actions[action].name, "pause") == 0;
    for (size_t index = 0; index < sizeof keys / sizeof *keys; index++) {
        is_apart |= asc_input_is_bound(input, action, keys[index]);
    }
    return is_apart;
}

static void add(asc_touch *touch, asc_id action, const char *label, int32_t place) {
    if (action != ASC_NONE && touch->button_count < ASC_TOUCH_MAX_BUTTONS) {
        touch->buttons[touch->button_count++] = make_button(touch->input, action, label, place);
    }
}

void asc_touch_follow_actions(asc_touch *touch) {
    const asc_input *input = touch->input;
    if (touch->has_table || touch->known_actions == input->action_count) {
        return;
    }
    touch->known_actions = input->action_count;
    touch->is_laid_out = false;
    touch->button_count = 0;
    // With no menu to go back from, whatever paused the program must be there to resume it.
    const int32_t apart = input->has_menu ? ASC_TOUCH_EDGE : ASC_TOUCH_ALWAYS;
    if (input->has_menu) {
        add(touch, asc_input_find_action(input, "menu-back"), "BACK", ASC_TOUCH_MENU);
    }
    bool owes_jump = has_jumping(input);
    int32_t near = 0;
    for (asc_id action = 0; action < input->action_count; action++) {
        if (!wants_button(input, action)) {
            continue;
        }
        if (is_set_apart(input, action) || near > MOST_GUESSED_THUMB_BUTTONS) {
            add(touch, action, NULL, apart);
            continue;
        }
        add(touch, action, NULL, near++ == 0 ? ASC_TOUCH_MAIN : ASC_TOUCH_THUMB);
        if (owes_jump) {
            add(touch, ASC_ACTION_JUMP, NULL, ASC_TOUCH_THUMB);
            owes_jump = false;
            near++;
        }
    }
    add(touch, owes_jump ? ASC_ACTION_JUMP : ASC_NONE, NULL, ASC_TOUCH_MAIN);
}

void asc_touch_show_button(asc_touch *touch, const char *action, bool is_shown) {
    if (touch != NULL) {
        const uint64_t bit = asc_touch_bit(asc_input_find_action(touch->input, action));
        const uint64_t hidden = is_shown ? touch->hidden & ~bit : touch->hidden | bit;
        touch->has_changed |= hidden != touch->hidden;
        touch->hidden = hidden;
    }
}

bool asc_touch_is_showing(const asc_touch *touch, const touch_button *button) {
    return (touch->hidden & asc_touch_bit(button->action)) == 0 &&
           (button->place == ASC_TOUCH_ALWAYS ||
            (button->place == ASC_TOUCH_MENU) == touch->is_in_menu);
}
