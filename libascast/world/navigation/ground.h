// The ground that a flood has covered: points of a lattice, and whole squares of them where the
// floor is open, so that a plain costs no more than its rim.
#ifndef ASC_WORLD_NAVIGATION_GROUND_H
#define ASC_WORLD_NAVIGATION_GROUND_H

#include "base/memory.h"
#include "world/navigation/leg.h"

// A square of 2^level points a side, at multiples of that from the origin.
typedef struct plot {
    int32_t x, y; // of its first point, in spacings
    float z;      // on a lift, with the lift shut
    asc_id lift;  // the door that carries it, or ASC_NONE
    int32_t level;
} plot;

typedef struct ground {
    asc_allocator allocator;
    walker who;
    float spacing;
    int32_t max_plots;
    ASC_ARRAY(plot) plots;
    int32_t *slots;     // a hash table of plots by x and y: each holds an index plus 1, or 0
    int32_t slot_count; // a power of two
    int32_t top_level;
} ground;

static inline asc_vec2 ground_point(const ground *covered, int32_t x, int32_t y) {
    return (asc_vec2){(float)x * covered->spacing, (float)y * covered->spacing};
}

// With the doors as they stand.
float asc_plot_height(const ground *covered, const plot *place);

// The plot that holds a point at about this height, or NULL. Valid until the next is added.
const plot *asc_ground_find(const ground *covered, int32_t x, int32_t y, float z);

// Adds the largest plot around the point at which a leg has ended.
asc_status asc_ground_add(ground *covered, int32_t x, int32_t y, const leg *arrival,
                          asc_error *error);

// The doors that could change a leg from a plot of one point.
door_set asc_doors_by_plot(const ground *covered, const plot *place);

// Whether the body can still stand on such a plot: a door may now be in its place.
bool asc_plot_has_room(const ground *covered, const plot *place);

void asc_ground_free(ground *covered);

#endif
