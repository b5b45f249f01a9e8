// Plans routes. Unlike a path, a route makes the best of a start or a goal where a body of the
// navigator's size could not stand.
#include <ascast/route.h>

#include "base/error.h"
#include "base/trig.h"
#include "base/vector.h"
#include "world/navigation/pathfinder.h"
#include "world/trace/trace.h"
#include "world/validate.h"

// Other starts are tried in rings about the true one, this many metres apart.
#define RING_SPACING 0.75F
enum { RINGS = 4, BEARINGS = 8 };

// Ground with fewer points than this and no way out is a pocket, such as the top of a shelf.
enum { POCKET_POINTS = 400 };

// Metres above the feet at which the way to another start must be clear.
#define ANKLE_HEIGHT 0.1F

static asc_vec3 goal_for(const walker *who, asc_vec3 to) {
    leg stood;
    if (asc_find_footing(who, to, &stood)) {
        return stood.end;
    }
    asc_map_floor_below(who->map, to, &to.z);
    return to;
}

static bool find_other_start(const walker *who, asc_vec3 from, int32_t index, leg *stood) {
    const int32_t ring = 1 + index / BEARINGS;
    const asc_vec2 bearing = asc_direction((float)(index % BEARINGS) * (2 * ASC_PI / BEARINGS));
    from.z += ANKLE_HEIGHT;
    const asc_vec3 point = add_scaled(from, vec2_raise(bearing, 0), (float)ring * RING_SPACING);
    return asc_path_is_clear(who->map, from, point, ASC_BLOCKS_BODIES) &&
           asc_find_footing(who, point, stood);
}

// Takes the navigator's stops from `first` on.
static void take_stops(asc_route *route, asc_navigator *navigator, int32_t first) {
    route_stop *stops = navigator->stops.items;
    const int32_t count =
        asc_smooth_route(&navigator->search.graph.who, stops, navigator->stops.count);
    *route = (asc_route){0};
    for (int32_t i = first; i < count && route->count < ASC_ROUTE_MAX_POINTS; i++) {
        route->points[route->count++] = stops[i].position;
    }
}

static bool is_in_a_pocket(const quest *asked) {
    return !asked->has_arrived && asked->spent < asked->effort && asked->spent < POCKET_POINTS;
}

static asc_status plan(asc_route *route, asc_navigator *navigator, asc_vec3 from, quest asked,
                       asc_error *error) {
    const walker *who = &navigator->search.graph.who;
    *route = (asc_route){0};
    for (int32_t other = ASC_NONE; other < RINGS * BEARINGS; other++) {
        leg stood;
        if (other == ASC_NONE ? !asc_find_footing(who, from, &stood)
                              : !find_other_start(who, from, other, &stood)) {
            continue;
        }
        asked.start = stood.end;
        const asc_status status = asc_find_stops(navigator, &asked, error);
        if (status != ASC_OK) {
            return status;
        }
        if (!is_in_a_pocket(&asked) || route->count == 0) {
            take_stops(route, navigator, other == ASC_NONE ? 1 : 0);
        }
        if (!is_in_a_pocket(&asked) || asked.effort <= 2 * asked.spent) {
            break;
        }
        asked.effort -= asked.spent;
    }
    return ASC_OK;
}

asc_status asc_route_plan(asc_route *route, asc_navigator *navigator, asc_vec3 from, asc_vec3 to,
                          int32_t effort, asc_error *error) {
    if (route == NULL || effort < 0) {
        return asc_fail(error, INVALID, "the route is NULL, or the effort is negative");
    }
    asc_status status = asc_start_query(navigator, from, to, error);
    if (status != ASC_OK) {
        return status;
    }
    const quest asked = {.goal = goal_for(&navigator->search.graph.who, to),
                         .effort = effort > 0 ? effort : INT32_MAX};
    asc_route planned;
    status = plan(&planned, navigator, from, asked, error);
    if (asc_made_space(navigator, status)) {
        status = plan(&planned, navigator, from, asked, error);
    }
    if (status == ASC_OK) {
        *route = planned;
    }
    return status;
}
