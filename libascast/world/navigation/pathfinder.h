// Turns a search of the lattice into a way from one standing place to another.
#ifndef ASC_WORLD_NAVIGATION_PATHFINDER_H
#define ASC_WORLD_NAVIGATION_PATHFINDER_H

#include "world/navigation/search.h"
#include "world/navigation/smooth.h"

#include <ascast/navigation.h>

struct asc_navigator {
    search search;
    ASC_ARRAY(route_stop) stops; // the start comes first
    ASC_ARRAY(asc_vec3) waypoints;
};

typedef struct quest {
    asc_vec3 start, goal;
    int32_t effort; // the most nodes to close

    int32_t spent; // all the effort, if it gave up
    bool has_arrived;
} quest;

// Checks the options, which may be NULL, and makes of them a lattice with no nodes.
bool asc_read_navigator_options(const asc_map *map, const asc_navigator_options *options,
                                lattice *graph, asc_error *error);

// Checks a query, and brings what has been learnt up to date.
asc_status asc_start_query(asc_navigator *navigator, asc_vec3 from, asc_vec3 to, asc_error *error);

// Whether a query should be run again because the lattice was full. It may have been full of what
// earlier queries left, so it is emptied.
bool asc_made_space(asc_navigator *navigator, asc_status status);

// Fills the navigator's stops, not yet smoothed, with the way to the goal or else to the place that
// seems nearest to it.
asc_status asc_find_stops(asc_navigator *navigator, quest *asked, asc_error *error);

#endif
