// Who an attack can hit, and what it does to them.
#ifndef ASC_SIM_COMBAT_DAMAGE_H
#define ASC_SIM_COMBAT_DAMAGE_H

#include "sim/state.h"

// Checks a simulation and an attack, and notes the attacker's team and kind.
bool asc_read_attack(const asc_simulation *world, const asc_attack *attack, assault *by,
                     asc_error *error);

static inline bool is_target(const actor_slot *slot, const assault *by) {
    return has_flag(slot, ASC_ACTOR_SHOOTABLE) && slot->actor.team != by->team &&
           slot->id != by->attack.attacker;
}

// Hurts an actor at `position` and pushes it along a unit vector. A projectile that this kills is
// left for asc_burst_shot_down().
void asc_wound(asc_simulation *world, actor_slot *slot, const assault *by, asc_vec3 position,
               asc_vec3 direction);

#endif
