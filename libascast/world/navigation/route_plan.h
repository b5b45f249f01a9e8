// Planning a route over several calls, with a limit on the work of each.
#ifndef ASC_WORLD_NAVIGATION_ROUTE_PLAN_H
#define ASC_WORLD_NAVIGATION_ROUTE_PLAN_H

#include "world/navigation/navigator.h"

// Work is counted as in a walker.
typedef struct route_grant {
    int64_t before; // what earlier calls have allowed for this request
    int64_t more;   // what this one allows

    bool is_done;
    int64_t unused; // of the two together; below 0 if the last piece of work went over
} route_grant;

// Plans until the route is done, and is in `route`, or the grant is used up. The outcome depends
// only on the map, its doors, the request and the sum allowed: a navigator that is not where the
// last call left it starts again, and catches up.
asc_status asc_plan_route_within(asc_navigator *navigator, const route_request *asked,
                                 route_grant *grant, asc_route *route, asc_error *error);

#endif
