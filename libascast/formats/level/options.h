// Reads a statement's key=value options into structs, by tables that say where each one goes.
#ifndef ASC_LEVEL_OPTIONS_H
#define ASC_LEVEL_OPTIONS_H

#include "formats/level/loader.h"

// How an option is written, and the type of the field that it fills.
typedef enum option_type {
    OPTION_NUMBER,           // float
    OPTION_ANGLE,            // float, in radians
    OPTION_INTEGER,          // int32_t, not negative
    OPTION_PAIR,             // asc_vec2
    OPTION_TRIPLE,           // asc_vec3
    OPTION_POINT,            // asc_vec3, whose z may be left out
    OPTION_COLOUR,           // asc_colour
    OPTION_TEXT,             // const char *
    OPTION_WORD,             // const asc_word *, for the statement to make sense of
    OPTION_FLAG,             // a bit of a uint32_t: the name alone, or =yes or =no
    OPTION_BLOCKS,           // uint32_t of ASC_BLOCKS bits
    OPTION_MOVES,            // uint32_t of ASC_DOOR_MOVES bits
    OPTION_MATERIAL,         // asc_id
    OPTION_MATERIAL_OR_NONE, // asc_id
    OPTION_ZONE,             // asc_id, or `none`
    OPTION_DOOR,             // asc_id, or `none`
    OPTION_ELSEWHERE,        // no field: it is read by other means
    OPTION_MANY,             // the same, and it may be given more than once
    OPTION_ANY,              // no field: lets through every option that earlier rows do not name
} option_type;

// A table ends with a row that has no name.
typedef struct option {
    const char *name;
    option_type type;
    size_t offset;
    uint32_t bit; // of a flag
    bool required;
} option;

#define OPTION(name, type, owner, field)                                                           \
    { name, OPTION_##type, offsetof(owner, field), 0, false }
#define REQUIRED(name, type, owner, field)                                                         \
    { name, OPTION_##type, offsetof(owner, field), 0, true }
#define FLAG(name, owner, field, bit)                                                              \
    { name, OPTION_FLAG, offsetof(owner, field), bit, false }
#define UNREAD(name, type)                                                                         \
    { name, OPTION_##type, 0, 0, false }

// A table of at most 32 rows, and the struct that it fills.
typedef struct option_set {
    const option *table;
    void *target;
} option_set;

enum { MAX_OPTION_SETS = 3 };

// Reads every option of a statement. Sets that are not needed are left zero; with none at all, it
// checks that there are no options.
bool asc_level_read_options(loader *load, const statement *given,
                            const option_set sets[MAX_OPTION_SETS]);

// The usual case of one table.
bool asc_level_read_table(loader *load, const statement *given, const option *table, void *target);

// The row of a table that names a word's key, or NULL.
const option *asc_level_find_option(const option *table, const asc_word *word);

// Whether a word is the option `key`=something.
bool asc_level_has_key(const asc_word *word, const char *key);

// Fails, at a word's text, because no `kind` of that name has been defined.
bool asc_level_fail_unknown(const loader *load, const asc_word *word, const char *kind);

// Names joined by commas, for a message. All zeroes is an empty list.
typedef struct name_list {
    char text[sizeof(asc_error)];
} name_list;

void asc_level_list_name(name_list *list, const char *name);

#endif
