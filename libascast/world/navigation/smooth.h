// Straightens a route over the lattice into a few long legs.
#ifndef ASC_WORLD_NAVIGATION_SMOOTH_H
#define ASC_WORLD_NAVIGATION_SMOOTH_H

#include "world/navigation/leg.h"

typedef struct route_stop {
    asc_vec3 position;
    float cost;   // from the start
    int32_t next; // while smoothing: the next stop that is kept, or 0 until that is known
} route_stop;

// Takes out the stops that a straight leg can skip at no more cost, and moves those that are kept
// to the front. The first and the last always are.
typedef struct smoother {
    route_stop *stops;
    int32_t count;
    int32_t at;              // the last stop that is settled
    int32_t kept;            // how many are settled besides the first
    int32_t reached, failed; // the stops between which it is halving, or both 0
} smoother;

static inline bool is_smooth(const smoother *state) {
    return state->at >= state->count - 1;
}

// Tries one or two legs of a route that is not yet smooth.
void asc_smooth_some(smoother *state, walker *who);

#endif
