// How far a sample of light is in a corner: the share of four short probes, fanned out from its
// face, that hit something. Neighbouring samples share one search for what is near them.
#ifndef ASC_WORLD_LIGHT_CORNER_H
#define ASC_WORLD_LIGHT_CORNER_H

#include "world/light/site.h"

// A probe goes this far out from the face, and this far along it on both axes.
#define PROBE_METRES 0.45F

enum { CORNER_PROBES = 4, MAX_NEIGHBOURS = 48 };

typedef struct fan {
    asc_vec3 probes[CORNER_PROBES];     // from a sample to each probe's end
    bounds spans[CORNER_PROBES], reach; // of each and of all, around a sample at the origin
    asc_vec3 normal;
} fan;

// The boxes and panels that the probes from some samples can meet.
typedef struct neighbours {
    int32_t box_count, panel_count; // past MAX_NEIGHBOURS, the lists are not complete
    const placed_box *boxes[MAX_NEIGHBOURS];
    bounds box_bounds[MAX_NEIGHBOURS];
    const panel *panels[MAX_NEIGHBOURS];
} neighbours;

// The probes of a face, from three unit vectors at right angles.
fan asc_fan(asc_vec3 normal, asc_vec3 across, asc_vec3 up);

// `samples` holds the samples, and `lowest` is the least of their dot products with the normal.
void asc_find_neighbours(const asc_map *map, const fan *probes, const bounds *samples, float lowest,
                         neighbours *near);

// Whether a sample is inside a box, where no light can come.
bool asc_is_buried(const neighbours *near, asc_vec3 point);

// From 0 in the open to 1.
float asc_corner_share(const fan *probes, const neighbours *near, const site *place);

#endif
