// What recordings add to scripts: a header, `play` and `end`.
#ifndef ASC_SIM_SCRIPT_REPLAY_H
#define ASC_SIM_SCRIPT_REPLAY_H

#include "sim/script/state.h"

// Checks a recording's version and setup lines, and starts the script after them.
bool asc_replay_read_header(asc_script *script, asc_error *error);

// The commands `play` and `end`.
bool asc_replay_ticks(asc_script *script, const asc_word *arguments, asc_error *error);
bool asc_replay_end(asc_script *script, const asc_word *arguments, asc_error *error);

// If the coming tick is a recorded one, turns the host's steering to its angles over that tick.
void asc_replay_steer(const asc_script *script);

#endif
