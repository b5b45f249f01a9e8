// How far a sample of light is in a corner: the share of four short probes, fanned out from its
// face, that hit something. Neighbouring samples share one search for what is near them.
#ifndef ASC_WORLD_LIGHT_CORNER_H
#define ASC_WORLD_LIGHT_CORNER_H

#include "world/light/neighbours.h"
#include "world/light/site.h"

// A probe goes this far out from the face, and this far along it on both axes.
#define PROBE_METRES 0.45F

enum { CORNER_PROBES = 4 };

typedef struct fan {
    asc_vec3 probes[CORNER_PROBES];     // from a sample to each probe's end
    bounds spans[CORNER_PROBES], reach; // of each and of all, around a sample at the origin
    asc_vec3 normal;
} fan;

// The probes of a face, from three unit vectors at right angles.
fan asc_fan(asc_vec3 normal, asc_vec3 across, asc_vec3 up);

// All that the probes of some samples can reach.
static inline bounds fan_reach(const fan *probes, const bounds *samples) {
    return (bounds){vec3_add(samples->low, probes->reach.low),
                    vec3_add(samples->high, probes->reach.high)};
}

// From 0 in the open to 1.
float asc_corner_share(const fan *probes, const neighbours *near, const site *place);

#endif
