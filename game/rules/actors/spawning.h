// Puts an actor in front of the player, as a script may ask.
#ifndef MALL_RULES_ACTORS_SPAWNING_H
#define MALL_RULES_ACTORS_SPAWNING_H

#include "rules/model/state.h"

// Puts an actor in the crosshair, that far away.
bool run_spawn(run *played, actor_kind kind, asc_vec2 look, float distance, asc_error *error);

#endif
