// The events of attacks.
#ifndef ASC_SIM_EVENT_H
#define ASC_SIM_EVENT_H

#include "sim/state.h"

// Posts an event with the attacker as `other`, whose kind is known even if it is gone.
void asc_post_attack(asc_simulation *world, asc_event event, const assault *by);

#endif
