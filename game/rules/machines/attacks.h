// A machine's attack, from the wind-up that warns of it to the rest after it.
#ifndef MALL_RULES_MACHINES_ATTACKS_H
#define MALL_RULES_MACHINES_ATTACKS_H

#include "rules/actors/agent.h"

// Whether nothing in the map is in the way of its next attack.
bool attack_has_line(const agent *self);

// Starts to wind up, if it has rested, the player is within reach and not too many others attack.
bool attack_try(const agent *self);

// One tick of winding up or attacking.
bool attack_go_on(const agent *self, asc_error *error);

// A charging machine has run into the player.
bool attack_ram(const agent *self, asc_error *error);

// Breaks off whatever it is doing, and reels for a while.
void attack_stun(const agent *self, float seconds);

#endif
