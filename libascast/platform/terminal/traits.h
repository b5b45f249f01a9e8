// What the environment says a terminal can show.
#ifndef ASC_PLATFORM_TERMINAL_TRAITS_H
#define ASC_PLATFORM_TERMINAL_TRAITS_H

#include <ascast/cells.h>

typedef struct terminal_traits {
    int32_t colours;    // an ASC_COLOURS value
    bool is_guess;      // the terminal's own answer may raise it
    bool shows_unicode; // the locale is UTF-8
} terminal_traits;

// Fails for a terminal that cannot move its cursor, and for a wrong choice of colours.
asc_status asc_traits_read(terminal_traits *traits, asc_error *error);

// Puts the nearest ASCII in place of every other glyph.
void asc_reduce_to_ascii(asc_cells *cells);

#endif
