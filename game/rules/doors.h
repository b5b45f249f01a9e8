// The level's doors and lifts, which move as the story has them.
#ifndef MALL_RULES_DOORS_H
#define MALL_RULES_DOORS_H

#include "rules/queries.h"

// Opens and shuts those whose orders have changed. As a run begins, it puts all in their places.
bool doors_work(run *played, asc_error *error);

// Sets off the lift that is this part of the story.
bool doors_start_lift(run *played, int32_t index, asc_error *error);

#endif
