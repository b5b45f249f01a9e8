// Straightens a route over the lattice into a few long legs.
#ifndef ASC_WORLD_NAVIGATION_SMOOTH_H
#define ASC_WORLD_NAVIGATION_SMOOTH_H

#include "world/navigation/leg.h"

typedef struct route_stop {
    asc_vec3 position;
    float cost;   // from the start
    int32_t next; // while smoothing: the next stop that is kept
} route_stop;

// Takes out the stops that a straight leg can skip at no more cost. Returns how many are left; the
// first and the last always are, and an empty route counts as 1.
int32_t asc_smooth_route(const walker *who, route_stop *stops, int32_t count);

#endif
