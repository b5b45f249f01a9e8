// Baking light into a grid of samples on every face.
#ifndef ASC_WORLD_BAKE_H
#define ASC_WORLD_BAKE_H

#include "world/geometry.h"

// Gives each face that can be seen its lightmap. The sectors must be made.
asc_status asc_lay_out_lightmaps(asc_map *map, asc_error *error);

// Refuses a map whose bake would take too long. Its lightmaps must be laid out.
asc_status asc_check_bake_cost(asc_map *map, asc_error *error);

// Bakes the samples that lie within `changed`, and some of those around it.
void asc_bake_within(asc_map *map, bounds changed);

// The unit vector that points at the sun.
asc_vec3 asc_towards_sun(const asc_map *map);

#endif
