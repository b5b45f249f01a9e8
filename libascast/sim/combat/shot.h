// What hitscan shots and projectiles share.
#ifndef ASC_SIM_COMBAT_SHOT_H
#define ASC_SIM_COMBAT_SHOT_H

#include "sim/state.h"
#include "world/trace/cast.h"

// Takes an actor, grown by `margin` all round, as a ray's hit if it is nearer than the hit so far.
void asc_meet_actor(const asc_simulation *world, cast *probe, const actor_slot *slot, float margin);

// Reports where a shot or a projectile ended, and wounds the actor that it met, if any.
void asc_strike(asc_simulation *world, const assault *by, asc_id projectile, const asc_hit *hit,
                asc_vec3 direction);

#endif
