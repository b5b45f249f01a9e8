// The command line.
#ifndef MALL_OPTIONS_H
#define MALL_OPTIONS_H

#include "rules/run.h"

#define PROGRAM_NAME "ascast-mall"

// The exit status for a wrong call.
enum { EXIT_USAGE = 2 };

typedef enum display_choice { DISPLAY_WINDOW, DISPLAY_TERMINAL, DISPLAY_NONE } display_choice;

typedef struct options {
    display_choice display;
    const char *level;     // a path, or NULL for the mall
    const char *script;    // a path, or NULL
    int32_t quality;       // an index in `qualities`
    int32_t columns, rows; // 0 unless they replace the quality's
    setup setup;
    bool skips_title;
    bool wants_help, wants_version;
} options;

// False after a wrong call, which it has explained on standard error.
bool options_read(options *chosen, int count, char **arguments);

// The text for --help.
extern const char options_help[];

#endif
