// Baking again only what a change can reach.
#ifndef ASC_WORLD_REBAKE_H
#define ASC_WORLD_REBAKE_H

#include "world/geometry.h"

// Bakes all that something within `moved` can cast a shadow on.
void asc_bake_around(asc_map *map, bounds moved);

enum { STALE_SQUARES = 64 };

// A bit for each square of the floor plan whose light is out of date, to be baked one at a time.
typedef struct stale_light {
    uint64_t rows[STALE_SQUARES];
} stale_light;

// Marks the squares that asc_bake_around() would bake.
void asc_mark_stale(const asc_map *map, stale_light *stale, bounds moved);

// Bakes the stale square that is nearest to a viewer, if there is one.
void asc_bake_nearest(asc_map *map, stale_light *stale, asc_vec2 viewer);

#endif
