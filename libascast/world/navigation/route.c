// Follows a route: passes its waypoints, notices when the body is stuck, and gives the way to go.
#include <ascast/route.h>

#include "base/vector.h"
#include "world/map.h"
#include "world/movement/motion.h"
#include "world/navigation/flight.h"

#include <ascast/command.h>

// Metres from a waypoint at which it is passed, and by which a body must gain on it.
#define ARRIVAL 0.25F
#define LEAST_GAIN 0.05F

// Metres that a flyer wants to spare to take a course, and to keep to one.
#define TAKING_MARGIN 0.25F
#define KEEPING_MARGIN 0.04F

enum { PATIENCE_TICKS = ASC_TICKS_PER_SECOND, LOOK_AHEAD_TICKS = 20 };

static void make_for(asc_route *route, int32_t waypoint) {
    route->next = waypoint;
    route->stalled_ticks = 0;
    route->nearest = 0;
}

static bool has_reached(const asc_body *body, asc_vec3 point, float altitude) {
    const asc_vec3 off = vec3_subtract(body->position, point);
    return vec2_length(vec3_plan(off)) < ARRIVAL && off.z > -body->height &&
           off.z < altitude + body->height;
}

static bool is_stuck(asc_route *route, float distance) {
    if (route->nearest == 0 || distance < route->nearest - LEAST_GAIN) {
        route->nearest = distance;
        route->stalled_ticks = 0;
    } else if (route->stalled_ticks < PATIENCE_TICKS) {
        route->stalled_ticks++;
    }
    return route->stalled_ticks >= PATIENCE_TICKS;
}

static course course_to(const asc_route *route, int32_t waypoint, const asc_map *map,
                        const asc_body *body, float altitude) {
    const asc_vec3 point = route->points[waypoint];
    const bool is_bound_there = route->course != COURSE_NONE && waypoint == route->next;
    return vec3_is_finite(point)
               ? asc_find_course(map, body, asc_hover_point(map, body, point, altitude),
                                 is_bound_there ? KEEPING_MARGIN : TAKING_MARGIN)
               : COURSE_NONE;
}

// A flyer that has left the walker's way and lost its course falls back on an earlier point.
static void look_ahead(asc_route *route, const asc_map *map, const asc_body *body, float altitude) {
    const int32_t earliest = route->course != COURSE_NONE ? 0 : route->next;
    course found = COURSE_NONE;
    int32_t waypoint = route->count;
    while (found == COURSE_NONE && waypoint > earliest) {
        found = course_to(route, --waypoint, map, body, altitude);
    }
    route->course = (int32_t)found;
    if (found != COURSE_NONE && waypoint != route->next) {
        make_for(route, waypoint);
    }
}

static asc_vec3 fly(asc_route *route, const asc_map *map, const asc_body *body, float altitude) {
    if (route->flown_ticks == 0) {
        look_ahead(route, map, body, altitude);
    }
    route->flown_ticks = route->flown_ticks < LOOK_AHEAD_TICKS - 1 ? route->flown_ticks + 1 : 0;
    const asc_vec3 point = route->points[route->next];
    const asc_vec3 hover = asc_hover_point(map, body, point, altitude);
    const asc_vec3 left = vec3_subtract(hover, body->position);
    // Measured so, each leg of a bent course is a gain.
    if (is_stuck(route, vec2_length(vec3_plan(left)) + fabsf(left.z))) {
        return (asc_vec3){0};
    }
    return route->course != COURSE_NONE ? asc_fly_course(body, (course)route->course, hover)
                                        : asc_fly_along(map, body, point, altitude);
}

asc_vec3 asc_route_follow(asc_route *route, const asc_map *map, const asc_body *body,
                          float altitude) {
    if (route == NULL || route->next < 0 || route->count > ASC_ROUTE_MAX_POINTS ||
        !asc_map_check_built(map, NULL) || !asc_valid_body(body, NULL) || !isfinite(altitude) ||
        altitude < 0) {
        return (asc_vec3){0};
    }
    while (route->next < route->count && has_reached(body, route->points[route->next], altitude)) {
        make_for(route, route->next + 1);
        route->flown_ticks = 0;
        route->course = COURSE_NONE;
    }
    if (route->next >= route->count || !vec3_is_finite(route->points[route->next])) {
        return (asc_vec3){0};
    }
    if (altitude > 0) {
        return fly(route, map, body, altitude);
    }
    const asc_vec2 left = vec3_plan(vec3_subtract(route->points[route->next], body->position));
    const float distance = vec2_length(left);
    return is_stuck(route, distance) || distance == 0
               ? (asc_vec3){0}
               : vec2_raise(vec2_scale(left, 1 / distance), 0);
}
