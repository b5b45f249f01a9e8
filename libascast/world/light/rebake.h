// Baking again only what a door's move can reach.
#ifndef ASC_WORLD_LIGHT_REBAKE_H
#define ASC_WORLD_LIGHT_REBAKE_H

#include "world/geometry.h"

// Bakes what a door can cast a shadow on, a few squares of the floor plan at a time. It starts from
// square `first`, and returns the square to go on from, or ASC_NONE once all are done.
int32_t asc_bake_some_around(asc_map *map, asc_id door, int32_t first);

#endif
