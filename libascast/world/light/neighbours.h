// What can block sight near a few samples of light, found once for all of their rays.
#ifndef ASC_WORLD_LIGHT_NEIGHBOURS_H
#define ASC_WORLD_LIGHT_NEIGHBOURS_H

#include "world/trace/ray.h"

enum { MAX_NEIGHBOURS = 48 };

// Where to look: within `reach`, and in front of a face.
typedef struct vicinity {
    bounds reach;
    asc_vec3 normal;
    float lowest; // the least of the samples' dot products with the normal
} vicinity;

typedef struct neighbours {
    int32_t box_count, panel_count; // past MAX_NEIGHBOURS, the lists are not complete
    const placed_box *boxes[MAX_NEIGHBOURS];
    bounds box_bounds[MAX_NEIGHBOURS];
    const panel *panels[MAX_NEIGHBOURS];
} neighbours;

static inline bool is_crowded(const neighbours *near) {
    return near->box_count > MAX_NEIGHBOURS || near->panel_count > MAX_NEIGHBOURS;
}

void asc_find_neighbours(const asc_map *map, const vicinity *wanted, neighbours *near);

// Whether bounds are sure to hold no floor, ceiling or wall.
bool asc_is_in_open_air(const asc_map *map, const bounds *reach);

// Whether every ray from within some bounds along a unit vector is sure to end on tiles that let in
// no daylight, at the height `roof` or below.
bool asc_is_roofed(const asc_map *map, const bounds *from, asc_vec3 way, float roof);

// Whether a sample is inside a box, where no light can come.
bool asc_is_buried(const neighbours *near, asc_vec3 point);

// Whether a neighbour lies between two points of the vicinity. The lists must be complete.
bool asc_is_screened(const neighbours *near, asc_vec3 from, asc_vec3 to);

#endif
