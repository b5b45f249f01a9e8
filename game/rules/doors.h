// The level's doors and lifts, which move as the story has them.
#ifndef MALL_RULES_DOORS_H
#define MALL_RULES_DOORS_H

#include "rules/model/queries.h"

// Moves the doors whose orders have changed, and sets off the lifts that are due. As a run begins,
// it puts every door in its place at once.
bool doors_work(run *played, asc_error *error);

#endif
