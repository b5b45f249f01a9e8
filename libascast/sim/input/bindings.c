// Which keys work which actions: binding, locking and the defaults.
#include "sim/input/input.h"

#include "base/error.h"

#include <string.h>

static int32_t index_in(const key_list *list, asc_key key) {
    for (int32_t index = 0; index < list->count; index++) {
        if (list->keys[index] == key) {
            return index;
        }
    }
    return ASC_NONE;
}

asc_status asc_input_bind(asc_input *input, asc_id action, asc_key key, asc_error *error) {
    if (!asc_input_has(input, action)) {
        return asc_fail(error, ASC_ERROR_ARGUMENT, "the input has no action %d", (int)action);
    }
    if (asc_key_name(key) == NULL) {
        return asc_fail(error, ASC_ERROR_ARGUMENT,
                        "%d is not the code of a key; a letter's code is its capital", (int)key);
    }
    action_entry *entry = &input->actions[action];
    if (index_in(&entry->bound, key) != ASC_NONE) {
        return ASC_OK;
    }
    if (entry->bound.count == ASC_ACTION_MAX_KEYS) {
        return asc_fail(error, ASC_ERROR_LIMIT, "the action '%s' already has %d keys", entry->name,
                        ASC_ACTION_MAX_KEYS);
    }
    entry->bound.keys[entry->bound.count++] = key;
    asc_input_refresh(input, action);
    return ASC_OK;
}

void asc_input_unbind(asc_input *input, asc_id action, asc_key key) {
    if (!asc_input_has(input, action)) {
        return;
    }
    action_entry *entry = &input->actions[action];
    const int32_t index = index_in(&entry->bound, key);
    if (index != ASC_NONE) {
        entry->bound.count--;
        memmove(entry->bound.keys + index, entry->bound.keys + index + 1,
                (size_t)(entry->bound.count - index) * sizeof *entry->bound.keys);
        asc_input_refresh(input, action);
    }
}

asc_key asc_input_binding(const asc_input *input, asc_id action, int32_t index) {
    if (!asc_input_has(input, action) || index < 0 || index >= input->actions[action].bound.count) {
        return ASC_NONE;
    }
    return input->actions[action].bound.keys[index];
}

bool asc_input_is_bound(const asc_input *input, asc_id action, asc_key key) {
    return asc_input_has(input, action) && index_in(&input->actions[action].bound, key) != ASC_NONE;
}

static bool add_bound_action(asc_input *input, const asc_action *row, asc_error *error) {
    const asc_id action = asc_input_name_action(input, row->name, error);
    bool is_sound = action != ASC_NONE;
    for (int32_t index = 0; is_sound && index < ASC_ACTION_MAX_KEYS && row->keys[index] != 0;
         index++) {
        is_sound = asc_input_bind(input, action, row->keys[index], error) == ASC_OK;
    }
    asc_input_set_button(input, action, row->button);
    return is_sound;
}

asc_id asc_input_add_actions(asc_input *input, const asc_action *actions, int32_t count,
                             asc_error *error) {
    if (input == NULL || actions == NULL || count < 1) {
        asc_fail(error, ASC_ERROR_ARGUMENT, "the input or the table of actions is NULL or empty");
        return ASC_NONE;
    }
    const asc_id first = input->action_count;
    for (int32_t index = 0; index < count; index++) {
        if (!add_bound_action(input, &actions[index], error)) {
            memset(input->actions + first, 0,
                   (size_t)(input->action_count - first) * sizeof *input->actions);
            input->action_count = first;
            return ASC_NONE;
        }
    }
    return first;
}

void asc_input_lock(asc_input *input, asc_id action) {
    if (asc_input_has(input, action)) {
        input->actions[action].locked = input->actions[action].bound;
        asc_input_refresh(input, action);
    }
}

bool asc_input_is_locked(const asc_input *input, asc_id action, asc_key key) {
    return asc_input_has(input, action) &&
           index_in(&input->actions[action].locked, key) != ASC_NONE;
}

void asc_input_keep_defaults(asc_input *input) {
    for (asc_id action = 0; asc_input_has(input, action); action++) {
        input->actions[action].defaults = input->actions[action].bound;
        input->actions[action].has_defaults = true;
    }
}

void asc_input_restore_defaults(asc_input *input) {
    for (asc_id action = 0; asc_input_has(input, action); action++) {
        action_entry *entry = &input->actions[action];
        if (entry->has_defaults) {
            entry->bound = entry->defaults;
            asc_input_refresh(input, action);
        }
    }
}
