// What the rules, and those who show a run, ask of it. Nothing here changes it.
#ifndef MALL_RULES_MODEL_QUERIES_H
#define MALL_RULES_MODEL_QUERIES_H

#include "rules/model/state.h"

// An actor's mind, or NULL.
const mind *run_mind(const run *played, asc_id actor);

// The actor of a family after `previous`, the first for ASC_NONE, or ASC_NONE after the last.
asc_id run_next(const run *played, family wanted, asc_id previous);

asc_vec3 player_feet(const run *played);
asc_vec3 player_eye(const run *played);

// The name of the zone that the player is in, or "" for none.
const char *run_zone(const run *played);

// The current objective, or NULL.
const part *run_objective(const run *played);

// The first boss that has woken, or ASC_NONE.
asc_id run_boss(const run *played);

// Whether the run began or restarted in this tick.
bool is_beginning(const run *played);

// Whether going back would lead anywhere but the very start.
bool has_checkpoint(const run *played);

// False for ASC_NONE.
bool is_raised(const run *played, int32_t signal);

// Whether the signal that a part waits for, if any, is raised.
bool is_due(const run *played, const part *waiter);

// Whether a part is in this run at all, on its difficulty or in peace.
bool takes_part(const run *played, const part *candidate);

// Whether a part takes part, is due, and has not reached its `until`.
bool is_in_force(const run *played, const part *each);

#endif
