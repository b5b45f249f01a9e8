// The rules of After Hours: torch, hiding, sanity and score. See modes.h for the calls.
#ifndef MALL_RULES_NIGHT_NIGHT_H
#define MALL_RULES_NIGHT_NIGHT_H

#include "rules/model/state.h"

bool night_begin(run *played, asc_error *error);
asc_command night_restrain(const run *played, asc_command command);
bool night_tick(run *played, uint32_t pressed, asc_error *error);
int32_t night_bonus(const run *played);

#endif
