// The flight of projectiles.
#ifndef ASC_SIM_COMBAT_PROJECTILE_H
#define ASC_SIM_COMBAT_PROJECTILE_H

#include "sim/state.h"

// Moves every projectile for a tick, and bursts those that hit something or run out of time.
void asc_fly_projectiles(asc_simulation *world);

#endif
