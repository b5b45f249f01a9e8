// How the game goes from the title screen to play, to death or victory and round again.
#ifndef MALL_FLOW_FLOW_H
#define MALL_FLOW_FLOW_H

#include "flow/state.h"

// One tick of the app: of the run, of a screen, or of both.
bool flow_tick(game *played, const asc_command *command, asc_error *error);

// Opens the pause screen, or that of the outcome if there is one, unless a screen is open.
bool flow_pause(game *played, asc_error *error);

#endif
