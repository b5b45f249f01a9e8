// The player's weapons: choosing one and firing it.
#ifndef MALL_RULES_ACTORS_ARMS_H
#define MALL_RULES_ACTORS_ARMS_H

#include "rules/model/state.h"

// `pressed` has the buttons of `held` that have just gone down.
bool arms_tick(run *played, uint32_t held, uint32_t pressed, asc_error *error);

// Brings a weapon to hand, if the player has it.
void arms_raise(run *played, weapon chosen);

#endif
