// A run: one attempt at a level. It is a function of its setup and one command a tick, and knows
// nothing of pictures, sound or files. Those read its state and its simulation's events.
#ifndef MALL_RULES_RUN_H
#define MALL_RULES_RUN_H

#include "rules/actors/devices.h"
#include "rules/actors/spawning.h"
#include "rules/model/queries.h"

// Makes a run in a level, which must outlive it, or with NULL in each mode's own maps. Call
// run_begin() before the first tick.
run *run_create(asc_map *level, asc_error *error);
void run_destroy(run *played);

// Gives the run a setup, and the map and story that it starts with, as run_begin() does first.
bool run_prepare(run *played, const setup *chosen, asc_error *error);

// Starts afresh, or from saved progress. The caller then faces its steering along the player's yaw.
bool run_begin(run *played, const setup *chosen, const progress *saved, asc_error *error);

// After EVENT_BEGUN, the caller faces its steering along the player's yaw.
bool run_tick(run *played, const asc_command *command, asc_error *error);

// In an endless mode, moves on to the map at a depth. Keycards stay behind.
bool run_descend(run *played, int32_t depth, asc_error *error);

// The checkpoint to go back to. Time, damage and deaths are not taken back with the rest.
progress run_fallback(const run *played);

// The same commands give the same hash, whatever was drawn meanwhile.
uint64_t run_hash(const run *played);

#endif
