// Getting machines and shoppers to their goals.
#ifndef MALL_RULES_ACTORS_TRAVEL_H
#define MALL_RULES_ACTORS_TRAVEL_H

#include "rules/actors/agent.h"

typedef enum journey { JOURNEY_ON, JOURNEY_ARRIVED, JOURNEY_STUCK } journey;

// Sets off for a new goal, leaving any route to the old one.
void travel_start(const agent *self, asc_vec3 goal);

// Steers towards the mind's goal for a tick, flying at `altitude` or on foot for 0.
journey travel(const agent *self, float speed, float altitude);

// Asks the simulation for the routes that are wanted.
bool travel_plan(run *played, asc_error *error);

// Moves a place that the player cannot walk to, such as the top of a shelf, to the nearest one that
// they can, if that is close by.
bool travel_bring_within_reach(run *played, asc_vec3 *place, asc_error *error);

#endif
