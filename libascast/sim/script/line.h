// What a command does with the line that is being carried out.
#ifndef ASC_SIM_SCRIPT_LINE_H
#define ASC_SIM_SCRIPT_LINE_H

#include "base/position.h"
#include "sim/script/state.h"

// Fails, naming the current command, unless the host has what that needs.
static inline bool asc_script_require(const asc_script *script, bool is_supported,
                                      asc_error *error) {
    const asc_word *name = &script->line->words[0];
    if (!is_supported) {
        asc_fail_at(error, name->start, "this program does not support '%s'", name->text);
    }
    return is_supported;
}

// Reads ACTION[+ACTION...] as a bit for each action.
bool asc_script_read_actions(const asc_script *script, const asc_word *word, uint64_t *actions,
                             asc_error *error);

// Carries out the current line through one of the program's callbacks.
bool asc_script_call(asc_script *script, asc_script_callback callback, void *user,
                     asc_error *error);

#endif
