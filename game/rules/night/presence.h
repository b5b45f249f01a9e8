// The presence: what draws it, how it comes, and why it goes.
#ifndef MALL_RULES_NIGHT_PRESENCE_H
#define MALL_RULES_NIGHT_PRESENCE_H

#include "rules/model/state.h"

bool presence_tick(run *played, asc_error *error);

// Whether it has hold of the player.
bool presence_has_caught(const run *played);

#endif
