// Puts the player's settings into effect, and saves them.
#ifndef MALL_FLOW_PREFERENCES_H
#define MALL_FLOW_PREFERENCES_H

#include "flow/state.h"

// After a setting or a binding has changed.
bool preferences_apply(game *played, asc_error *error);

// Writes the settings now, if they have changed.
void preferences_save(game *played);

// The same, and tries once more if the last save failed: there may be room on the disk by now.
void preferences_leave(game *played);

// Follows the keys that change the screen and not the run.
bool preferences_follow_shortcuts(game *played, asc_error *error);

// Saves what has settled, and keeps the view's grid to the screen's shape.
bool preferences_tick(game *played, asc_error *error);

#endif
