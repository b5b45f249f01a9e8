// Turns keys into named actions. Each action gathers what happens to it between ticks, and
// asc_input_tick() freezes that for the simulation, so that no press is lost however short.
#include <ascast/input.h>

#include "base/error.h"
#include "base/memory.h"
#include "base/values.h"

#include <math.h>
#include <string.h>

typedef struct action_state {
    float strength;
    bool pressed, released;
} action_state;

typedef struct action_entry {
    char name[ASC_ACTION_MAX_NAME + 1];
    asc_key keys[ASC_ACTION_MAX_KEYS];
    int32_t key_count;
    uint32_t button;
    float direct;         // from asc_input_set_action()
    float press_strength; // of the latest press, for one that is over before its tick
    action_state now, ticked;
} action_entry;

struct asc_input {
    asc_allocator allocator;
    action_entry actions[ASC_INPUT_MAX_ACTIONS];
    int32_t action_count;
    bool key_down[ASC_KEY_LIMIT];
    asc_vec2 motion;
    asc_action_callback on_change;
    void *user;
};

static bool has_action(const asc_input *input, asc_id action) {
    return input != NULL && action >= 0 && action < input->action_count;
}

static int32_t binding_index(const action_entry *entry, asc_key key) {
    for (int32_t index = 0; index < entry->key_count; index++) {
        if (entry->keys[index] == key) {
            return index;
        }
    }
    return ASC_NONE;
}

// Brings an action into line with its keys and its direct strength.
static void refresh(asc_input *input, asc_id action) {
    action_entry *entry = &input->actions[action];
    const bool was_down = entry->now.strength > 0;
    entry->now.strength = entry->direct;
    for (int32_t index = 0; index < entry->key_count; index++) {
        if (input->key_down[entry->keys[index]]) {
            entry->now.strength = 1;
        }
    }
    const bool down = entry->now.strength > 0;
    if (down == was_down) {
        return;
    }
    if (down) {
        entry->now.pressed = true;
        entry->press_strength = entry->now.strength;
    } else {
        entry->now.released = true;
    }
    if (input->on_change != NULL) {
        input->on_change(input->user, action, down);
    }
}

static void refresh_all(asc_input *input) {
    for (asc_id action = 0; action < input->action_count; action++) {
        refresh(input, action);
    }
}

asc_input *asc_input_create(const asc_allocator *allocator, asc_error *error) {
    const asc_allocator kept = asc_allocator_or_heap(allocator);
    asc_input *input = asc_allocate(&kept, 1, sizeof *input, error);
    if (input != NULL) {
        input->allocator = kept;
    }
    return input;
}

void asc_input_destroy(asc_input *input) {
    if (input != NULL) {
        const asc_allocator allocator = input->allocator;
        asc_release(&allocator, input);
    }
}

asc_id asc_input_add_action(asc_input *input, const char *name, asc_error *error) {
    if (input == NULL || name == NULL) {
        asc_fail(error, ASC_ERROR_ARGUMENT, "the input or the action's name is NULL");
        return ASC_NONE;
    }
    const size_t length = strspn(name, "abcdefghijklmnopqrstuvwxyz0123456789-");
    if (length == 0 || length > ASC_ACTION_MAX_NAME || name[length] != '\0') {
        asc_fail(error, ASC_ERROR_ARGUMENT,
                 "an action's name takes 1 to %d lower-case letters, digits and hyphens",
                 ASC_ACTION_MAX_NAME);
        return ASC_NONE;
    }
    if (asc_input_find_action(input, name) != ASC_NONE) {
        asc_fail(error, ASC_ERROR_ARGUMENT, "there is already an action called '%s'", name);
        return ASC_NONE;
    }
    if (input->action_count == ASC_INPUT_MAX_ACTIONS) {
        asc_fail(error, ASC_ERROR_LIMIT, "an input holds at most %d actions",
                 ASC_INPUT_MAX_ACTIONS);
        return ASC_NONE;
    }
    memcpy(input->actions[input->action_count].name, name, length + 1);
    return input->action_count++;
}

asc_id asc_input_find_action(const asc_input *input, const char *name) {
    for (asc_id action = 0; name != NULL && has_action(input, action); action++) {
        if (asc_is_keyword(name, input->actions[action].name)) {
            return action;
        }
    }
    return ASC_NONE;
}

const char *asc_input_action_name(const asc_input *input, asc_id action) {
    return has_action(input, action) ? input->actions[action].name : NULL;
}

asc_status asc_input_bind(asc_input *input, asc_id action, asc_key key, asc_error *error) {
    if (!has_action(input, action)) {
        return asc_fail(error, ASC_ERROR_ARGUMENT, "the input has no action %d", (int)action);
    }
    if (asc_key_name(key) == NULL) {
        return asc_fail(error, ASC_ERROR_ARGUMENT,
                        "%d is not the code of a key; a letter's code is its capital", (int)key);
    }
    action_entry *entry = &input->actions[action];
    if (binding_index(entry, key) != ASC_NONE) {
        return ASC_OK;
    }
    if (entry->key_count == ASC_ACTION_MAX_KEYS) {
        return asc_fail(error, ASC_ERROR_LIMIT, "the action '%s' already has %d keys", entry->name,
                        ASC_ACTION_MAX_KEYS);
    }
    entry->keys[entry->key_count++] = key;
    refresh(input, action);
    return ASC_OK;
}

void asc_input_unbind(asc_input *input, asc_id action, asc_key key) {
    if (!has_action(input, action)) {
        return;
    }
    action_entry *entry = &input->actions[action];
    const int32_t index = binding_index(entry, key);
    if (index != ASC_NONE) {
        entry->key_count--;
        memmove(entry->keys + index, entry->keys + index + 1,
                (size_t)(entry->key_count - index) * sizeof *entry->keys);
        refresh(input, action);
    }
}

asc_key asc_input_binding(const asc_input *input, asc_id action, int32_t index) {
    if (!has_action(input, action) || index < 0 || index >= input->actions[action].key_count) {
        return ASC_NONE;
    }
    return input->actions[action].keys[index];
}

void asc_input_on_change(asc_input *input, asc_action_callback callback, void *user) {
    if (input != NULL) {
        input->on_change = callback;
        input->user = user;
    }
}

void asc_input_set_key(asc_input *input, asc_key key, bool down) {
    if (input != NULL && asc_key_name(key) != NULL) {
        input->key_down[key] = down;
        refresh_all(input);
    }
}

void asc_input_set_action(asc_input *input, asc_id action, float strength) {
    if (has_action(input, action)) {
        input->actions[action].direct = strength > 0 ? fminf(strength, 1) : 0;
        refresh(input, action);
    }
}

void asc_input_add_motion(asc_input *input, asc_vec2 motion) {
    if (input == NULL) {
        return;
    }
    const asc_vec2 sum = {input->motion.x + motion.x, input->motion.y + motion.y};
    if (isfinite(sum.x) && isfinite(sum.y)) {
        input->motion = sum;
    }
}

asc_vec2 asc_input_take_motion(asc_input *input) {
    asc_vec2 motion = {0, 0};
    if (input != NULL) {
        motion = input->motion;
        input->motion = (asc_vec2){0, 0};
    }
    return motion;
}

void asc_input_release_all(asc_input *input) {
    if (input == NULL) {
        return;
    }
    memset(input->key_down, 0, sizeof input->key_down);
    input->motion = (asc_vec2){0, 0};
    for (asc_id action = 0; action < input->action_count; action++) {
        input->actions[action].direct = 0;
    }
    refresh_all(input);
}

void asc_input_tick(asc_input *input) {
    for (asc_id action = 0; has_action(input, action); action++) {
        action_entry *entry = &input->actions[action];
        entry->ticked = entry->now;
        if (entry->now.pressed && entry->now.strength == 0) {
            entry->ticked.strength = entry->press_strength;
        }
        entry->now.pressed = false;
        entry->now.released = false;
    }
}

void asc_input_set_button(asc_input *input, asc_id action, uint32_t button) {
    if (has_action(input, action)) {
        input->actions[action].button = button;
    }
}

uint32_t asc_input_button(const asc_input *input, asc_id action) {
    return has_action(input, action) ? input->actions[action].button : 0;
}

bool asc_input_held(const asc_input *input, asc_id action) {
    return asc_input_strength(input, action) > 0;
}

float asc_input_strength(const asc_input *input, asc_id action) {
    return has_action(input, action) ? input->actions[action].ticked.strength : 0;
}

bool asc_input_pressed(const asc_input *input, asc_id action) {
    return has_action(input, action) && input->actions[action].ticked.pressed;
}

bool asc_input_released(const asc_input *input, asc_id action) {
    return has_action(input, action) && input->actions[action].ticked.released;
}
