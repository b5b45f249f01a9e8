// Checking actors and giving them slots.
#ifndef ASC_SIM_ACTOR_H
#define ASC_SIM_ACTOR_H

#include "sim/state.h"

// Refuses an actor with a field that is not finite or is out of range.
bool asc_valid_actor(const asc_actor *actor, asc_error *error);

// Puts an actor in a free slot, or returns NULL with ASC_ERROR_LIMIT.
actor_slot *asc_fill_slot(asc_simulation *world, const asc_actor *actor, asc_error *error);

#endif
