// What the rules note down as play goes: events, signals and points.
#ifndef MALL_RULES_MODEL_LEDGER_H
#define MALL_RULES_MODEL_LEDGER_H

#include "rules/model/queries.h"

// The whole ticks in a time.
int32_t ticks_in(float seconds);

// Posts an event of the game's own about an actor, at its centre.
void report(run *played, int32_t kind, asc_id actor, int32_t subject, float amount);

// As report(), for something that sets off from `position` along `direction`.
void report_aimed(run *played, int32_t kind, asc_id actor, int32_t subject, asc_vec3 position,
                  asc_vec3 direction);

// Adds points, scaled by the difficulty, for something that happened to an actor.
void award(run *played, asc_id actor, int32_t points);

// Marks a part as done and raises what it sets. ASC_NONE does nothing.
void finish_part(run *played, int32_t index);

// Raises the signal of each fight that has no machine left.
void settle_fights(run *played);

#endif
