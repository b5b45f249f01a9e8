// The map that a run is in, with the story, simulation and navigator that belong to it.
#ifndef MALL_RULES_VENUE_H
#define MALL_RULES_VENUE_H

#include "rules/model/state.h"

// Moves the run to the map for a setup and a depth, unless it is there. After a failure it has
// none.
bool venue_open(run *played, const setup *chosen, int32_t depth, asc_error *error);

void venue_close(run *played);

#endif
