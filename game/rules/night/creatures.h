// The small creatures on the walls. They never block or hurt, and nothing else depends on them.
#ifndef MALL_RULES_NIGHT_CREATURES_H
#define MALL_RULES_NIGHT_CREATURES_H

#include "rules/model/state.h"

bool creatures_tick(run *played, asc_error *error);

// Whether its eyes are shut for a blink.
bool creature_is_blinking(const creature *small);

#endif
