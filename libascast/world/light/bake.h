// Baking light into a grid of samples on every face.
#ifndef ASC_WORLD_LIGHT_BAKE_H
#define ASC_WORLD_LIGHT_BAKE_H

#include "world/light/umbra.h"

// Gives each face that can be seen its lightmap. The sectors must be made.
asc_status asc_lay_out_lightmaps(asc_map *map, asc_error *error);

// Refuses a map whose bake would take too long. Its lightmaps must be laid out.
asc_status asc_check_bake_cost(asc_map *map, asc_error *error);

void asc_bake_all(asc_map *map);

// Bakes again the samples that lie in both an umbra and `part`. Returns the cost, as a baker counts
// it.
int64_t asc_bake_within(asc_map *map, const umbra *shade, bounds part);

#endif
