// Turns keys into named actions. Each action gathers what happens to it between ticks, and
// asc_input_tick() freezes that for the simulation, so that no press is lost however short.
#include "sim/input/input.h"

#include <ascast/vector.h>

#include "base/error.h"
#include "base/memory.h"
#include "base/values.h"

#include <math.h>
#include <string.h>

// How far a trigger or stick must go to be taken as meant.
#define FIRM_STRENGTH 0.5F

static float strongest(const asc_input *input, const key_list *list) {
    float strength = 0;
    for (int32_t index = 0; index < list->count; index++) {
        const key_state *key = &input->keys[list->keys[index]];
        strength = key->is_ignored ? strength : fmaxf(strength, key->strength);
    }
    return strength;
}

void asc_input_refresh(asc_input *input, asc_id action) {
    action_entry *entry = &input->actions[action];
    const bool was_down = entry->now.strength > 0;
    entry->now.strength =
        fmaxf(fmaxf(entry->direct, entry->touched),
              fmaxf(strongest(input, &entry->bound), strongest(input, &entry->locked)));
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
        asc_input_refresh(input, action);
    }
}

asc_input *asc_input_create(const asc_allocator *allocator, asc_error *error) {
    const asc_allocator kept = asc_allocator_or_heap(allocator);
    asc_input *input = asc_allocate(&kept, 1, sizeof *input, error);
    if (input != NULL) {
        input->allocator = kept;
        input->pointer = (asc_vec2){-1, -1};
        input->last_key = ASC_NONE;
        input->heard_key = ASC_NONE;
        input->shield.holder = ASC_NONE;
    }
    return input;
}

void asc_input_destroy(asc_input *input) {
    if (input != NULL) {
        const asc_allocator allocator = input->allocator;
        asc_release(&allocator, input);
    }
}

asc_id asc_input_name_action(asc_input *input, const char *name, asc_error *error) {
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
    for (asc_id action = 0; name != NULL && asc_input_has(input, action); action++) {
        if (asc_is_keyword(name, input->actions[action].name)) {
            return action;
        }
    }
    return ASC_NONE;
}

const char *asc_input_action_name(const asc_input *input, asc_id action) {
    return asc_input_has(input, action) ? input->actions[action].name : NULL;
}

void asc_input_on_change(asc_input *input, asc_action_callback callback, void *user) {
    if (input != NULL) {
        input->on_change = callback;
        input->user = user;
    }
}

static float held_to_unit(float strength) {
    return asc_clamp(strength, 0, 1);
}

void asc_input_set_key(asc_input *input, asc_key key, bool down) {
    asc_input_set_key_strength(input, key, down ? 1 : 0);
}

void asc_input_set_key_strength(asc_input *input, asc_key key, float strength) {
    strength = held_to_unit(strength);
    if (input == NULL || asc_key_name(key) == NULL || input->keys[key].strength == strength) {
        return;
    }
    key_state *state = &input->keys[key];
    if (strength > FIRM_STRENGTH && state->strength <= FIRM_STRENGTH) {
        input->last_key = key;
        input->uses_touch = false;
        if (input->is_listening && input->heard_key == ASC_NONE) {
            input->heard_key = key;
        }
    }
    if (key == ASC_MOUSE_LEFT && state->strength == 0) {
        state->is_ignored = asc_shield_press(&input->shield, SHIELD_MOUSE, input->pointer);
    }
    state->strength = strength;
    state->is_ignored = strength > 0 && (state->is_ignored || input->is_listening);
    refresh_all(input);
}

asc_key asc_input_last_key(const asc_input *input) {
    return input != NULL ? input->last_key : ASC_NONE;
}

void asc_input_listen(asc_input *input, bool listening) {
    if (input == NULL) {
        return;
    }
    input->is_listening = listening;
    if (listening) {
        input->heard_key = ASC_NONE;
        asc_input_ignore_held(input);
    }
}

asc_key asc_input_heard_key(const asc_input *input) {
    return input != NULL ? input->heard_key : ASC_NONE;
}

void asc_input_set_action(asc_input *input, asc_id action, float strength) {
    if (asc_input_has(input, action)) {
        input->actions[action].direct = held_to_unit(strength);
        asc_input_refresh(input, action);
    }
}

void asc_input_set_touched(asc_input *input, asc_id action, float strength) {
    if (input->actions[action].touched != strength) {
        input->actions[action].touched = strength;
        asc_input_refresh(input, action);
    }
}

void asc_input_add_motion(asc_input *input, asc_vec2 motion) {
    if (input == NULL) {
        return;
    }
    const asc_vec2 sum = {input->motion.x + motion.x, input->motion.y + motion.y};
    if (isfinite(sum.x) && isfinite(sum.y)) {
        input->motion = sum;
        input->uses_touch &= motion.x == 0 && motion.y == 0;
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

void asc_input_set_pointer(asc_input *input, asc_vec2 pointer) {
    if (input != NULL && isfinite(pointer.x) && isfinite(pointer.y)) {
        input->pointer = pointer;
        if (input->keys[ASC_MOUSE_LEFT].strength > 0) {
            asc_shield_move(&input->shield, SHIELD_MOUSE, pointer);
        }
        input->uses_touch = false;
    }
}

asc_vec2 asc_input_pointer(const asc_input *input) {
    return input != NULL ? input->pointer : (asc_vec2){0, 0};
}

void asc_input_ignore_held(asc_input *input) {
    if (input == NULL) {
        return;
    }
    for (asc_key key = 0; key < ASC_KEY_LIMIT; key++) {
        input->keys[key].is_ignored = input->keys[key].strength > 0;
    }
    asc_input_drop_fingers(input, false);
    input->motion = (asc_vec2){0, 0};
    for (asc_id action = 0; action < input->action_count; action++) {
        input->actions[action].now.pressed = false;
    }
    refresh_all(input);
}

void asc_input_release_all(asc_input *input) {
    if (input == NULL) {
        return;
    }
    memset(input->keys, 0, sizeof input->keys);
    asc_input_drop_fingers(input, true);
    input->motion = (asc_vec2){0, 0};
    for (asc_id action = 0; action < input->action_count; action++) {
        input->actions[action].direct = 0;
    }
    refresh_all(input);
}

void asc_input_tick(asc_input *input) {
    if (input != NULL) {
        input->ticks++;
    }
    for (asc_id action = 0; asc_input_has(input, action); action++) {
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
    if (asc_input_has(input, action)) {
        input->actions[action].button = button;
    }
}

uint32_t asc_input_button(const asc_input *input, asc_id action) {
    return asc_input_has(input, action) ? input->actions[action].button : 0;
}

bool asc_input_is_held(const asc_input *input, asc_id action) {
    return asc_input_strength(input, action) > 0;
}

float asc_input_strength(const asc_input *input, asc_id action) {
    return asc_input_has(input, action) ? input->actions[action].ticked.strength : 0;
}

bool asc_input_was_pressed(const asc_input *input, asc_id action) {
    return asc_input_has(input, action) && input->actions[action].ticked.pressed;
}

bool asc_input_was_released(const asc_input *input, asc_id action) {
    return asc_input_has(input, action) && input->actions[action].ticked.released;
}
