// Keeps an input's bindings in a store, as lines such as: bind.run "Left Shift" Q
#include "formats/store/store.h"

#include "base/error.h"
#include "base/values.h"
#include "sim/input/input.h"

#include <stdio.h>
#include <string.h>

#define KEY_PREFIX "bind."
#define NO_KEYS "none"

typedef struct binding_key {
    char text[sizeof KEY_PREFIX + ASC_ACTION_MAX_NAME];
} binding_key;

static binding_key key_for(const asc_input *input, asc_id action) {
    binding_key key;
    (void)snprintf(key.text, sizeof key.text, KEY_PREFIX "%s",
                   asc_input_action_name(input, action));
    return key;
}

static asc_key key_named(const char *name) {
    for (asc_key key = 0; key < ASC_KEY_LIMIT; key++) {
        if (asc_key_name(key) != NULL && asc_same_name(asc_key_name(key), name)) {
            return key;
        }
    }
    return ASC_NONE;
}

// Right Click without its quotes must not pass for the right arrow and a click, nor Left Click.
static bool is_split_name(const asc_word *word, const asc_word *next) {
    char joined[2 * ASC_ACTION_MAX_NAME];
    (void)snprintf(joined, sizeof joined, "%s %s", word->text, next->text);
    const bool is_bare = next->start.column - word->start.column == (int32_t)strlen(word->text) + 1;
    return is_bare && (key_named(joined) != ASC_NONE || asc_is_keyword(joined, "left click"));
}

static bool read_keys(const asc_line *line, void *request, asc_error *error) {
    key_list *found = request;
    const asc_word *names = line->words + 1;
    found->count = line->count - 1;
    if (found->count == 1 && asc_is_keyword(names[0].text, NO_KEYS)) {
        found->count = 0;
        return true;
    }
    if (found->count < 1 || found->count > ASC_ACTION_MAX_KEYS) {
        return asc_fail_at(error, line->words[0].start, "expected 1 to %d keys, or " NO_KEYS,
                           ASC_ACTION_MAX_KEYS);
    }
    for (int32_t index = 0; index < found->count; index++) {
        if (index + 1 < found->count && is_split_name(&names[index], &names[index + 1])) {
            return asc_fail_at(error, names[index].start,
                               "is '%s %s' one key or two? Put each key's name in quotes",
                               names[index].text, names[index + 1].text);
        }
        found->keys[index] = key_named(names[index].text);
        if (found->keys[index] == ASC_NONE) {
            return asc_fail_at(error, names[index].start, "there is no key called '%.40s'",
                               names[index].text);
        }
    }
    return true;
}

void asc_store_get_bindings(asc_store *store, asc_input *input) {
    for (asc_id action = 0; asc_input_action_name(input, action) != NULL; action++) {
        key_list found;
        if (!asc_store_offer(store, key_for(input, action).text, read_keys, &found)) {
            continue;
        }
        for (int32_t index = ASC_ACTION_MAX_KEYS - 1; index >= 0; index--) {
            asc_input_unbind(input, action, asc_input_binding(input, action, index));
        }
        for (int32_t index = 0; index < found.count; index++) {
            asc_input_bind(input, action, found.keys[index], NULL);
        }
    }
}

static bool has_default_keys(const action_entry *entry) {
    return entry->has_defaults && entry->bound.count == entry->defaults.count &&
           memcmp(entry->bound.keys, entry->defaults.keys,
                  (size_t)entry->bound.count * sizeof *entry->bound.keys) == 0;
}

// Every name is quoted, so that no two can be taken for one.
static asc_status set_keys(asc_store *store, const char *key, const asc_input *input, asc_id action,
                           asc_error *error) {
    if (!asc_store_start_line(store, key, error)) {
        return ASC_ERROR_ARGUMENT;
    }
    int32_t count = 0;
    for (; asc_input_binding(input, action, count) != ASC_NONE; count++) {
        asc_write_quoted(&store->writer, asc_key_name(asc_input_binding(input, action, count)));
    }
    if (count == 0) {
        asc_write_word(&store->writer, NO_KEYS);
    }
    return asc_store_finish_line(store, key, error);
}

asc_status asc_store_set_bindings(asc_store *store, const asc_input *input, asc_error *error) {
    if (store == NULL || input == NULL) {
        return asc_fail(error, ASC_ERROR_ARGUMENT, "the store or the input is NULL");
    }
    asc_status status = ASC_OK;
    for (asc_id action = 0; status == ASC_OK && asc_input_action_name(input, action) != NULL;
         action++) {
        const binding_key key = key_for(input, action);
        // Reading first makes damage of a bad line, which would otherwise vanish.
        asc_store_offer(store, key.text, read_keys, &(key_list){0});
        if (has_default_keys(&input->actions[action])) {
            asc_store_remove(store, key.text);
        } else {
            status = set_keys(store, key.text, input, action, error);
        }
    }
    return status;
}
