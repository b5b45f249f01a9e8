// The settings file: a line for each setting, and one for each action that has been rebound.
#include "files/shelf.h"

enum { MOST_LABELS = 8 };

static int32_t get_setting(asc_store *store, const setting_row *row, int32_t usual) {
    if (row->label == NULL) {
        return (int32_t)asc_store_get_integer(store, row->name, row->least, row->most, usual);
    }
    const char *labels[MOST_LABELS];
    int32_t count = 0;
    for (; count < MOST_LABELS && row->least + count <= row->most; count++) {
        labels[count] = row->label(row->least + count);
    }
    return row->least + asc_store_get_choice(store, row->name, labels, count, usual - row->least);
}

static void get_settings(asc_store *store, settings *chosen) {
    for (setting which = 0; which < SETTING_COUNT; which++) {
        chosen->values[which] = get_setting(store, &setting_rows[which], chosen->values[which]);
    }
}

static uint64_t hash_bindings(const asc_input *input) {
    uint64_t hash = 0;
    for (asc_id action = 0; asc_input_action_name(input, action) != NULL; action++) {
        for (int32_t index = 0; index < ASC_ACTION_MAX_KEYS; index++) {
            const asc_key key = asc_input_binding(input, action, index);
            hash = asc_hash(hash, &key, sizeof key);
        }
    }
    return hash;
}

void files_load_settings(files *kept, settings *chosen, asc_input *input) {
    asc_store *store = shelf_fetch(kept, FILE_SETTINGS);
    if (store != NULL) {
        get_settings(store, chosen);
        asc_store_get_bindings(store, input);
        shelf_mend(kept, FILE_SETTINGS);
        shelf_release(kept, FILE_SETTINGS);
    }
    if (kept != NULL) {
        *shelf_known_settings(kept) = (known_settings){*chosen, hash_bindings(input)};
    }
}

bool files_save_settings(files *kept, const settings *chosen, const asc_input *input) {
    asc_store *store = shelf_fetch(kept, FILE_SETTINGS);
    if (store == NULL) {
        return false;
    }
    // Only what has been changed here replaces what another copy or an editor has put there.
    known_settings *known = shelf_known_settings(kept);
    const known_settings now = {*chosen, hash_bindings(input)};
    const bool is_new = asc_store_get_text(store, setting_rows[0].name, NULL) == NULL;
    settings merged = *chosen;
    get_settings(store, &merged);
    asc_error error = {0};
    for (setting which = 0; which < SETTING_COUNT; which++) {
        const setting_row *row = &setting_rows[which];
        const bool is_changed = chosen->values[which] != known->chosen.values[which];
        const int32_t value = (is_changed ? chosen : &merged)->values[which];
        if (row->label != NULL) {
            asc_store_set_text(store, row->name, row->label(value), &error);
        } else {
            asc_store_set_integer(store, row->name, value, &error);
        }
    }
    // The bindings go as one, because a mixture could give a key two jobs.
    if (is_new || now.bindings != known->bindings) {
        asc_store_set_bindings(store, input, &error);
    }
    shelf_mend(kept, FILE_SETTINGS);
    const bool is_saved = shelf_put_back(kept, FILE_SETTINGS, &error);
    if (is_saved) {
        *known = now;
    }
    shelf_release(kept, FILE_SETTINGS);
    return is_saved;
}
