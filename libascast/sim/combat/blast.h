// The end of projectiles.
#ifndef ASC_SIM_COMBAT_BLAST_H
#define ASC_SIM_COMBAT_BLAST_H

#include "sim/state.h"

// Sets off a projectile's blast, if it has one, at `centre`, and removes it.
void asc_burst(asc_simulation *world, actor_slot *slot, asc_vec3 centre);

// Bursts the projectiles that have been shot down, and those that their blasts bring down. Every
// call that wounds ends with this.
void asc_burst_shot_down(asc_simulation *world);

#endif
