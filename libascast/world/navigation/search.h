// A* over the lattice, one node at a time.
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
    asc_vec3 from;
    int32_t entered; // how many of the points around `from` have been tried
    guide way;
    heap open;
} search;

// Does ahead, for a new search, what would be too much for the tick of its first query.
asc_status asc_search_prepare(search *state, asc_error *error);

// Drops what no longer holds, because doors have moved or the map has been built again.
asc_status asc_search_catch_up(search *state, asc_error *error);

// Starts afresh from a place where the body stands.
asc_status asc_search_start(search *state, asc_vec3 from, asc_vec3 goal, asc_error *error);

// Until a search is ready, it signs the way and looks for its first nodes, a little in each call.
bool asc_search_is_ready(const search *state);
asc_status asc_search_make_ready(search *state, asc_error *error);

// Whether the goal is one short leg from a point, and if so the cost of that leg.
bool asc_can_finish(lattice *graph, asc_vec3 from, asc_vec3 goal, float *cost);

// Closes the most promising node and gives its index, or ASC_NONE when there are no more.
asc_status asc_search_next(search *state, int32_t *index, asc_error *error);

void asc_search_free(search *state);

#endif
