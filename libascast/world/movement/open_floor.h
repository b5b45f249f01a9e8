// Most ground is level and bare, and one look at it can stand for many tests of a disc.
#ifndef ASC_WORLD_MOVEMENT_OPEN_FLOOR_H
#define ASC_WORLD_MOVEMENT_OPEN_FLOOR_H

#include "world/geometry.h"
#include "world/movement/gap.h"

#include <cglm/util.h>

// A straight way over the floor plan, with `clearance` to each side of it and beyond its ends.
typedef struct lane {
    asc_vec2 from, heading; // the heading is a unit vector
    float length, clearance;
    door_set doors; // gains those whose moving could change whether it is open
} lane;

// Whether a box is empty air over one level, dry and still floor at its bottom, away from doors.
bool asc_is_open_floor(const asc_map *map, const bounds *box);

// The same, where the floor is all in one zone, and may be the bed under water.
bool asc_is_open_ground(const asc_map *map, const bounds *box);

// Whether the part of a box that a lane covers is open floor, with doors as they stand.
bool asc_is_open_lane(const asc_map *map, const bounds *box, lane *way);

// The box that holds a body on its way between two points of a floor at height `z`.
static inline bounds swept_box(asc_vec2 from, asc_vec2 to, float z, float radius, float height) {
    return (bounds){{glm_min(from.x, to.x) - radius, glm_min(from.y, to.y) - radius, z},
                    {glm_max(from.x, to.x) + radius, glm_max(from.y, to.y) + radius, z + height}};
}

#endif
