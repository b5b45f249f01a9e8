// A statement of level text once it has been recognised, and running such statements in order.
#ifndef ASC_LEVEL_STATEMENT_H
#define ASC_LEVEL_STATEMENT_H

#include "base/lines.h"

typedef struct loader loader;
typedef struct scope scope;
typedef struct statement statement;
typedef struct piece_type piece_type;

// What directly holds a statement. A group in a prop counts as the prop. IN_ADDITION is the top
// level of a text that is read into an existing map.
enum { IN_FILE = 1, IN_ROOM = 2, IN_GROUP = 4, IN_PROP = 8, IN_ART = 16, IN_ADDITION = 32 };

// The statements that are looked for by something other than their own `run`.
typedef enum statement_role {
    ROLE_OTHER,
    ROLE_VERSION,
    ROLE_INCLUDE,
    ROLE_END,
    ROLE_MAP,
    ROLE_AREA,
    ROLE_PUT,
    ROLE_ROWS,
    ROLE_KEY,
    ROLE_TRANSPARENT,
    ROLE_GLYPHS,
    ROLE_COLOURS,
} statement_role;

typedef struct statement_type {
    const char *keyword;
    const char *argument; // what must follow the keyword, in words, or NULL
    uint32_t stands;      // IN_ bits
    uint32_t opens;       // the IN_ bit of the block that it starts, or 0
    bool (*run)(loader *load, const statement *given, scope *within); // or NULL
    statement_role role;
    const piece_type *piece; // for a placing statement
} statement_type;

struct statement {
    const statement_type *type;
    const asc_line *line; // of rows, the first; the rest follow it
    asc_position start;
    const asc_word *argument; // or NULL
    const asc_word *options;
    int32_t option_count;
    int32_t row_count;
    int32_t body_count; // how many of the following statements it holds, at any depth
    int32_t depth;      // how many blocks hold it
};

// Runs `count` statements, each block as one.
bool asc_level_run(loader *load, const statement *first, int32_t count, scope *within);

#endif
