// Matches options to the rows of their tables, and reads each type of value.
#include "formats/level/options.h"

#include "base/values.h"

#include <ascast/fixture.h>
#include <ascast/material.h>
#include <ascast/place.h>

#include <stdio.h>
#include <string.h>

typedef struct named_bits {
    const char *name;
    uint32_t bits;
} named_bits;

static const named_bits blocks_names[] = {{"bodies", ASC_BLOCKS_BODIES},
                                          {"shots", ASC_BLOCKS_SHOTS},
                                          {"sight", ASC_BLOCKS_SIGHT},
                                          {"all", ASC_BLOCKS_ALL},
                                          {"none", 0},
                                          {0}};
static const named_bits moves_names[] = {
    {"ceiling", ASC_DOOR_MOVES_CEILING}, {"floor", ASC_DOOR_MOVES_FLOOR}, {0}};

void asc_level_list_name(name_list *list, const char *name) {
    const size_t used = strlen(list->text);
    (void)snprintf(list->text + used, sizeof list->text - used, "%s%s", used > 0 ? ", " : "", name);
}

bool asc_level_fail_unknown(const loader *load, const asc_word *word, const char *kind) {
    return asc_fail_at(load->error, asc_text_position(word),
                       "unknown %s '%.60s': it must be defined above its first use", kind,
                       word->text);
}

bool asc_level_has_key(const asc_word *word, const char *key) {
    return word->key != NULL && asc_is_keyword(word->key, key);
}

// Reads two or three numbers into a vector of `size` bytes.
static bool read_vector(const loader *load, const asc_word *word, void *vector, size_t size) {
    const int32_t count = (int32_t)(size / sizeof(float));
    float numbers[3];
    if (!asc_word_vector(word, numbers, count, count, load->error)) {
        return false;
    }
    memcpy(vector, numbers, size);
    return true;
}

static bool read_bits(const loader *load, const asc_word *word, const named_bits *names,
                      uint32_t *bits) {
    enum { NAME_SIZE = 32 };
    *bits = 0;
    for (const char *next = word->text;; next++) {
        const size_t length = strcspn(next, ",");
        char name[NAME_SIZE];
        (void)snprintf(name, sizeof name, "%.*s", (int)length, next);
        name_list valid = {0};
        const named_bits *found = names;
        for (; found->name != NULL && !asc_is_keyword(name, found->name); found++) {
            asc_level_list_name(&valid, found->name);
        }
        if (found->name == NULL) {
            return asc_fail_at(load->error, asc_text_position(word),
                               "unknown value '%s'; %s takes, joined by commas: %s", name,
                               word->key, valid.text);
        }
        *bits |= found->bits;
        next += length;
        if (*next == '\0') {
            return true;
        }
    }
}

static bool read_flag(const loader *load, const asc_word *word, uint32_t bit, uint32_t *flags) {
    bool on = true;
    if (word->key != NULL && !asc_word_switch(word, &on, load->error)) {
        return false;
    }
    *flags = on ? *flags | bit : *flags & ~bit;
    return true;
}

static bool read_id(const loader *load, const asc_word *word, option_type type, asc_id *id) {
    if (type != OPTION_MATERIAL && asc_is_keyword(word->text, "none")) {
        *id = ASC_NONE;
        return true;
    }
    const char *kind = "material";
    if (type == OPTION_ZONE) {
        kind = "zone";
        *id = asc_map_find_zone(load->map, word->text);
    } else if (type == OPTION_DOOR) {
        kind = "door";
        *id = asc_map_find_door(load->map, word->text);
    } else {
        *id = asc_map_find_material(load->map, word->text);
    }
    return *id != ASC_NONE || asc_level_fail_unknown(load, word, kind);
}

static bool read_value(loader *load, const asc_word *word, const option *row, void *field) {
    switch (row->type) {
    case OPTION_NUMBER:
        return asc_word_number(word, field, load->error);
    case OPTION_ANGLE:
        return asc_word_angle(word, field, load->error);
    case OPTION_INTEGER:
        return asc_word_integer(word, 0, INT32_MAX, field, load->error);
    case OPTION_PAIR:
        return read_vector(load, word, field, sizeof(asc_vec2));
    case OPTION_TRIPLE:
        return read_vector(load, word, field, sizeof(asc_vec3));
    case OPTION_POINT:
        return asc_word_position(word, field, load->error);
    case OPTION_COLOUR:
        return asc_word_colour(word, field, load->error);
    case OPTION_TEXT:
        *(const char **)field = word->text;
        return true;
    case OPTION_WORD:
        *(const asc_word **)field = word;
        return true;
    case OPTION_FLAG:
        return read_flag(load, word, row->bit, field);
    case OPTION_BLOCKS:
        return read_bits(load, word, blocks_names, field);
    case OPTION_MOVES:
        return read_bits(load, word, moves_names, field);
    case OPTION_MATERIAL:
    case OPTION_MATERIAL_OR_NONE:
    case OPTION_ZONE:
    case OPTION_DOOR:
        return read_id(load, word, row->type, field);
    default:
        return true;
    }
}

static const char *option_name(const asc_word *word) {
    return word->key != NULL ? word->key : word->text;
}

const option *asc_level_find_option(const option *table, const asc_word *word) {
    for (const option *row = table; row->name != NULL; row++) {
        if (row->type == OPTION_ANY || asc_is_keyword(option_name(word), row->name)) {
            return row;
        }
    }
    return NULL;
}

static bool refuse_option(const loader *load, const statement *given, const asc_word *word,
                          const option_set *sets) {
    name_list valid = {0};
    for (int32_t set = 0; set < MAX_OPTION_SETS; set++) {
        for (const option *row = sets[set].table; row != NULL && row->name != NULL; row++) {
            asc_level_list_name(&valid, row->name);
        }
    }
    return asc_fail_at(load->error, word->start, "unknown option '%.40s'; %s takes%s%s",
                       option_name(word), given->type->keyword,
                       valid.text[0] != '\0' ? ": " : " none", valid.text);
}

// `seen` has a bit for each row of each set.
static bool read_option(loader *load, const statement *given, const asc_word *word,
                        const option_set *sets, uint32_t *seen) {
    for (int32_t set = 0; set < MAX_OPTION_SETS; set++) {
        const option *table = sets[set].table;
        const option *row = table != NULL ? asc_level_find_option(table, word) : NULL;
        if (row == NULL) {
            continue;
        }
        if (row->type == OPTION_ANY) {
            return true;
        }
        if (word->key == NULL && row->type != OPTION_FLAG) {
            return asc_fail_at(load->error, word->start,
                               "'%s' needs a value: write %s=VALUE, with no spaces", row->name,
                               row->name);
        }
        const uint32_t bit = UINT32_C(1) << (row - table);
        if ((seen[set] & bit) != 0 && row->type != OPTION_MANY) {
            return asc_fail_at(load->error, word->start, "'%s' is given twice", row->name);
        }
        seen[set] |= bit;
        return read_value(load, word, row, (char *)sets[set].target + row->offset);
    }
    return refuse_option(load, given, word, sets);
}

bool asc_level_read_options(loader *load, const statement *given,
                            const option_set sets[MAX_OPTION_SETS]) {
    uint32_t seen[MAX_OPTION_SETS] = {0};
    for (int32_t i = 0; i < given->option_count; i++) {
        if (!read_option(load, given, &given->options[i], sets, seen)) {
            return false;
        }
    }
    for (int32_t set = 0; set < MAX_OPTION_SETS; set++) {
        const option *table = sets[set].table;
        for (int32_t i = 0; table != NULL && table[i].name != NULL; i++) {
            if (table[i].required && (seen[set] >> i & 1) == 0) {
                return asc_fail_at(load->error, given->start,
                                   "'%s' needs the option %s=", given->type->keyword,
                                   table[i].name);
            }
        }
    }
    return true;
}

bool asc_level_read_table(loader *load, const statement *given, const option *table, void *target) {
    const option_set sets[MAX_OPTION_SETS] = {{table, target}};
    return asc_level_read_options(load, given, sets);
}
