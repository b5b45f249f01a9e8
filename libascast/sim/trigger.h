// Keeps track of which actors are in which triggers.
#ifndef ASC_SIM_TRIGGER_H
#define ASC_SIM_TRIGGER_H

#include "sim/state.h"

// Reports who has entered and left since the last time.
void asc_watch_triggers(asc_simulation *world);

// Takes an actor out of every trigger that it is in.
void asc_leave_triggers(asc_simulation *world, const actor_slot *slot);

#endif
