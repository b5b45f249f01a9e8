// A* over the lattice, one node at a time. With no goal it floods all that can be reached.
#ifndef ASC_WORLD_NAVIGATION_SEARCH_H
#define ASC_WORLD_NAVIGATION_SEARCH_H

#include "world/navigation/guide.h"
#include "world/navigation/lattice.h"

// The legs at a path's ends reach this many spacings along x and y.
enum { SEARCH_END_REACH = 2 };

typedef struct search {
    lattice graph;
    uint32_t build; // of the map that is described
    uint32_t number;
    bool has_goal;
    guide way;
    heap open;
} search;

// Drops what no longer holds, because doors have moved or the map has been built again.
asc_status asc_search_catch_up(search *state, asc_error *error);

// Starts afresh from a place where the body stands. `goal` may be NULL.
asc_status asc_search_start(search *state, asc_vec3 from, const asc_vec3 *goal, asc_error *error);

// Closes the most promising node and gives its index, or ASC_NONE when there are no more.
asc_status asc_search_next(search *state, int32_t *index, asc_error *error);

void asc_search_free(search *state);

#endif
