// Writes the hubs outside rooms, and all the links with their steps, ramps and gates.
#ifndef MALL_RULES_TUNNELS_PASSAGES_H
#define MALL_RULES_TUNNELS_PASSAGES_H

#include "rules/tunnels/draft.h"

// The bed is sunk, so that the surface is where a dry floor would be.
#define FLOODED_STYLE "raise=-0.2 water=0.2 floor=flood"

void passages_write(draft *level);

// Where a lock's card reader stands.
spot reader_of(const draft *level, const asc_maze_lock *lock);

#endif
