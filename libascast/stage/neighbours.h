// Finds the boxes whose paths come near another's, in time that does not grow with their number.
#ifndef ASC_STAGE_NEIGHBOURS_H
#define ASC_STAGE_NEIGHBOURS_H

#include "base/memory.h"
#include "stage/sweep.h"

enum { NEIGHBOUR_LEVELS = 9, NEIGHBOUR_SHAPES = NEIGHBOUR_LEVELS * NEIGHBOUR_LEVELS };

// The whole cells that a path covers, counted from a corner beyond the stage's reach.
typedef struct footprint {
    int32_t low[AXES], high[AXES];
} footprint;

typedef struct neighbour {
    footprint covers;
    uint32_t groups, square;
    int32_t shape;
    int32_t next_in_bucket, next_of_shape; // An entry + 1, or 0.
    void *owner;
} neighbour;

typedef struct neighbour_shape {
    int32_t first, count; // `first` is an entry + 1.
    uint32_t groups;
} neighbour_shape;

// All zeroes is an empty one.
typedef struct neighbours {
    ASC_ARRAY(neighbour) entries;
    ASC_ARRAY(int32_t) buckets;
    neighbour_shape shapes[NEIGHBOUR_SHAPES];
    int32_t used_shapes[NEIGHBOUR_SHAPES], used_count;
} neighbours;

typedef void (*neighbour_visitor)(void *search, void *owner);

// Makes room for `count` entries. Clear it before its next use.
bool asc_neighbours_reserve(neighbours *index, int32_t count, const asc_allocator *allocator,
                            asc_error *error);

void asc_neighbours_free(neighbours *index, const asc_allocator *allocator);

void asc_neighbours_clear(neighbours *index);

void asc_neighbours_add(neighbours *index, const path *box, uint32_t groups, void *owner);

// Visits once each entry in any of `groups` that may meet `box` from the time `from` on.
void asc_neighbours_visit(const neighbours *index, const path *box, double from, uint32_t groups,
                          neighbour_visitor visit, void *search);

#endif
