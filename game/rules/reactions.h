// What the rules make of the simulation's events.
#ifndef MALL_RULES_REACTIONS_H
#define MALL_RULES_REACTIONS_H

#include "rules/model/state.h"

// Goes through this tick's events, and those that its reactions add.
bool react_to_events(run *played, asc_error *error);

#endif
