// Moves actors through the map, on foot or on the wing.
#ifndef ASC_SIM_TRAVEL_H
#define ASC_SIM_TRAVEL_H

#include "sim/state.h"

// An actor's body as the map is to see it: a flyer has no weight, and takes no steps.
asc_body asc_travelling_body(const asc_actor *actor);

// Stands a new actor where its body says, as asc_body_place() does, but keeps its velocity.
bool asc_place_actor(asc_actor *actor, const asc_map *map, asc_error *error);

// Moves an actor for a tick towards its wish.
void asc_move_actor(asc_simulation *world, actor_slot *slot);

// Slides an actor by its shove, as far as the map allows.
void asc_shove_actor(const asc_simulation *world, actor_slot *slot);

// Posts the landing or the splash, if there was one, of a body that has just moved.
void asc_report_travel(asc_simulation *world, const actor_slot *slot, const asc_body *before);

#endif
