// Shares each tick's work on routes among the actors that ask for one.
#ifndef ASC_SIM_ROUTE_QUEUE_H
#define ASC_SIM_ROUTE_QUEUE_H

#include "sim/state.h"

// Starts a tick: there is work to share again, and whoever has waited longest comes first.
void asc_turn_route_queue(asc_simulation *world);

// Adds the search in progress, if there is one, to a hash.
uint64_t asc_hash_route_search(uint64_t hash, const asc_simulation *world);

#endif
