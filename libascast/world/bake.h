// Baking light into a grid of samples on every face.
#ifndef ASC_WORLD_BAKE_H
#define ASC_WORLD_BAKE_H

#include "world/geometry.h"

// Gives each face that can be seen its lightmap. The sectors must be made.
asc_status asc_lay_out_lightmaps(asc_map *map, asc_error *error);

// Bakes the samples that lie within `changed`.
void asc_bake_within(asc_map *map, bounds changed);

// Bakes all that something within `moved` can cast a shadow on.
void asc_bake_around(asc_map *map, bounds moved);

#endif
