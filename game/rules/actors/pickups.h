// What the player gains by walking over things.
#ifndef MALL_RULES_ACTORS_PICKUPS_H
#define MALL_RULES_ACTORS_PICKUPS_H

#include "rules/actors/agent.h"

// Gives the player a pickup that they touch, unless they have no room for it.
void pickup_take(const agent *self);

#endif
