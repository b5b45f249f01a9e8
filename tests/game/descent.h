// Has the bot play the tunnels, from each map to the next.
#ifndef TESTS_GAME_DESCENT_H
#define TESTS_GAME_DESCENT_H

#include "bot.h"

// A door that stops short of fully open spares the baking of the light around it.
#define NEARLY_OPEN 0.99F

// Plays until `depth` levels lie behind, the bot dies, or one level has taken it too long. False if
// the rules fail. The recorder may be NULL.
bool bot_descend(run *played, int32_t depth, asc_recorder *recorder, asc_error *error);

#endif
