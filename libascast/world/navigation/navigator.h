// The inside of a navigator, shared by its queries for paths and for routes.
#ifndef ASC_WORLD_NAVIGATION_NAVIGATOR_H
#define ASC_WORLD_NAVIGATION_NAVIGATOR_H

#include "world/navigation/backflood.h"
#include "world/navigation/pathfinder.h"

#include <ascast/route.h>

typedef struct route_request {
    asc_vec3 from, to;
    int32_t effort; // the most nodes to close
} route_request;

typedef enum plan_stage { PLAN_STARTING, PLAN_SEARCHING, PLAN_SMOOTHING, PLAN_DONE } plan_stage;

// A route that is being planned.
typedef struct route_plan {
    route_request asked;
    int64_t allowed; // the work that it may have done so far; 0 if there is no plan to go on with
    uint32_t age, build; // of the lattice and the map that it has seen

    plan_stage stage;
    asc_vec3 goal;
    int32_t effort; // that is left
    int32_t other;  // which other start is being tried, or ASC_NONE for the true one
    smoother smoothing;
    asc_route best;
} route_plan;

struct asc_navigator {
    pathfinder finder;
    route_plan plan;
    backflood flood;
    ASC_ARRAY(asc_vec3) waypoints;
};

// Checks the options, which may be NULL, and makes of them a lattice with no nodes.
bool asc_read_navigator_options(const asc_map *map, const asc_navigator_options *options,
                                lattice *graph, asc_error *error);

// Checks a query, and brings what has been learnt up to date.
asc_status asc_start_query(asc_navigator *navigator, asc_vec3 from, asc_vec3 to, asc_error *error);

// Whether a query should be run again because the lattice was full. It may have been full of what
// earlier queries left, so it is emptied.
bool asc_made_space(asc_navigator *navigator, asc_status status);

#endif
