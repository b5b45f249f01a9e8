// What machines notice and decide. Each stands at its post or patrols until it sees or hears the
// player, hunts towards where it last knew them to be, searches there, and goes back.
#ifndef MALL_RULES_MACHINES_MACHINES_H
#define MALL_RULES_MACHINES_MACHINES_H

#include "rules/actors/agent.h"

bool machines_think(run *played, asc_error *error);

// Sends those that hear a noise towards it.
void machines_hear(run *played, asc_vec3 source, float loudness);

// Reacts to a hit that it has survived.
void machine_hurt(const agent *self, const asc_event *hurt);

// Counts and removes a destroyed machine, and leaves what it drops.
bool machine_destroy(const agent *self, asc_error *error);

#endif
