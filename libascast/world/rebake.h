// Baking again only what a change can reach.
#ifndef ASC_WORLD_REBAKE_H
#define ASC_WORLD_REBAKE_H

#include "world/geometry.h"

// Bakes all that something within `moved` can cast a shadow on.
void asc_bake_around(asc_map *map, bounds moved);

#endif
