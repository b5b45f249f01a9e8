// The line of JSON that `state` prints, and that a replay ends with.
#ifndef MALL_SCRIPT_STATE_H
#define MALL_SCRIPT_STATE_H

#include "flow/game.h"

// A failure to write is caught once, when the program ends.
void print_state(game *played);

#endif
