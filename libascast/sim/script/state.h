// The inside of a script, shared by the runner and the built-in commands.
#ifndef ASC_SIM_SCRIPT_STATE_H
#define ASC_SIM_SCRIPT_STATE_H

#include <ascast/script.h>

#include "base/lines.h"

enum { ASC_USAGE_MAX_BYTES = 64 };

typedef struct asc_script_command {
    char usage[ASC_USAGE_MAX_BYTES];
    // A built-in command, which puts the position in its own errors; or NULL for the program's.
    bool (*built_in)(asc_script *script, const asc_word *arguments, asc_error *error);
    asc_script_callback callback;
    bool is_recorded; // it changes something that no tick's command carries
} asc_script_command;

struct asc_script {
    asc_lines text;
    ASC_ARRAY(asc_script_command) commands;
    asc_script_host host;
    int32_t header_lines; // a recording's version and setup; 0 in any other script
    int32_t next_line;
    bool is_over;

    int32_t ticks_left;    // of the `hold`, `tap`, `wait` or `play` in progress
    uint64_t held_actions; // a bit for each action that it holds
    bool is_replaying;     // it is a `play`
    asc_command replayed;  // and this is its command

    const asc_line *line;  // the one being carried out, or NULL
    asc_position blamed;   // where a callback's failure is said to be
    bool error_is_located; // the callback's error already starts with a position
};

#endif
