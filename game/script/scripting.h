// Playing the game from a script.
#ifndef MALL_SCRIPTING_H
#define MALL_SCRIPTING_H

#include "game.h"

// Runs the script at `path`, or on standard input for "-", to its end.
bool play_script(game *played, const char *path, asc_error *error);

#endif
