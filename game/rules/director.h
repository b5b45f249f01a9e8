// Plays the story: as signals are raised it brings on actors, moves doors, speaks and sets the
// objective. All that follows from the progress alone, which is why a checkpoint needs no more.
#ifndef MALL_RULES_DIRECTOR_H
#define MALL_RULES_DIRECTOR_H

#include "rules/model/state.h"

enum { POINTS_PER_HEALTH = 10 }; // that is left at an exit

// Sets the stage in an empty simulation, as far as the progress has got.
bool director_begin(run *played, asc_error *error);

bool director_tick(run *played, asc_error *error);

// Whether the player has entered the exit of an endless mode, which leads on.
bool director_is_at_portal(const run *played);

#endif
