// Takes a run through the stages of the story, and has the voice comment on it.
#ifndef MALL_RULES_NIGHT_TALE_H
#define MALL_RULES_NIGHT_TALE_H

#include "rules/model/state.h"

// Takes up the run's stage, or the first after it that the level has a use for.
void tale_begin(run *played);
void tale_tick(run *played, uint32_t pressed);

// The progress of a player who has come as far as the stage of this name, and stands at its mark.
bool tale_progress_at(const run *played, const char *name, progress *made, asc_error *error);

#endif
