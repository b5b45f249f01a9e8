// Most ground is level and bare, and one look at it can stand for many tests of a disc.
#ifndef ASC_WORLD_MOVEMENT_OPEN_FLOOR_H
#define ASC_WORLD_MOVEMENT_OPEN_FLOOR_H

#include "world/geometry.h"

#include <cglm/util.h>

// Whether a box is empty air over one level, dry and still floor at its bottom, in one zone and
// away from doors. If so, `*zone` is that zone.
bool asc_is_open_floor(const asc_map *map, const bounds *box, asc_id *zone);

// The same, where the floor may be the bed under water.
bool asc_is_open_ground(const asc_map *map, const bounds *box);

// The box that holds a body on its way between two points of a floor at height `z`.
static inline bounds lane_between(asc_vec2 from, asc_vec2 to, float z, float radius, float height) {
    return (bounds){{glm_min(from.x, to.x) - radius, glm_min(from.y, to.y) - radius, z},
                    {glm_max(from.x, to.x) + radius, glm_max(from.y, to.y) + radius, z + height}};
}

#endif
