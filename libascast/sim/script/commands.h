// The commands that every script has.
#ifndef ASC_SIM_SCRIPT_COMMANDS_H
#define ASC_SIM_SCRIPT_COMMANDS_H

#include "sim/script/state.h"

// The built-in commands, and in `count` how many there are.
const asc_script_command *asc_built_in_commands(int32_t *count);

#endif
