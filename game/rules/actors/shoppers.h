// Shoppers stroll between the level's browsing spots, and run from trouble.
#ifndef MALL_RULES_ACTORS_SHOPPERS_H
#define MALL_RULES_ACTORS_SHOPPERS_H

#include "rules/actors/agent.h"

// Gives a new shopper its looks, and something to do.
void shopper_start(const agent *self);

void shoppers_think(run *played);

// Scares those who hear a noise.
void shoppers_hear(run *played, asc_vec3 source, float loudness);

// Scares one who was hit, and fines the player if they did it.
void shopper_hurt(const agent *self, const asc_event *hurt);

#endif
