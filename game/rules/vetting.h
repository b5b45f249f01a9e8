// Refuses a story whose things are each well formed, but which could not be played.
#ifndef MALL_RULES_VETTING_H
#define MALL_RULES_VETTING_H

#include "rules/model/state.h"

// Checks that every signal which is waited for can be raised, and that every actor has room.
bool vet_story(const run *played, asc_error *error);

#endif
