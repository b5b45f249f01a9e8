// Follows a route: passes its waypoints, notices when the body is stuck, and gives the way to go.
#include <ascast/route.h>

#include "base/vector.h"
#include "world/flight.h"
#include "world/map.h"
#include "world/motion.h"

#include <ascast/command.h>

// Metres from a waypoint at which it is passed, and by which a body must gain on it.
#define ARRIVAL 0.25F
#define LEAST_GAIN 0.05F

// Metres that a flyer wants to spare to take a straight line, and to keep to one.
#define TAKING_MARGIN 0.25F
#define KEEPING_MARGIN 0.04F
// How far it leans for each m/s that it drifts sideways.
#define LEAN_PER_DRIFT 0.3F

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

static bool is_in_the_clear(const asc_route *route, int32_t waypoint, const asc_map *map,
                            const asc_body *body, float altitude) {
    const asc_vec3 point = route->points[waypoint];
    const bool is_bound_there = route->is_straight && waypoint == route->next;
    return vec3_is_finite(point) &&
           asc_can_fly(map, body, asc_hover_point(map, body, point, altitude),
                       is_bound_there ? KEEPING_MARGIN : TAKING_MARGIN);
}

// A flyer that has left the walker's way and lost its straight line falls back on an earlier point.
static void look_ahead(asc_route *route, const asc_map *map, const asc_body *body, float altitude) {
    const int32_t earliest = route->is_straight ? 0 : route->next;
    int32_t farthest = route->count - 1;
    while (farthest >= earliest && !is_in_the_clear(route, farthest, map, body, altitude)) {
        farthest--;
    }
    route->is_straight = farthest >= earliest;
    if (route->is_straight && farthest != route->next) {
        make_for(route, farthest);
    }
}

// Leans against the body's drift, so that it keeps to the line that was found to be clear.
static asc_vec3 head_straight(const asc_body *body, asc_vec3 left) {
    const asc_vec3 way = vec3_unit_or_zero(left);
    const asc_vec3 drift = add_scaled(body->velocity, way, -vec3_dot(body->velocity, way));
    return vec3_unit_or_zero(add_scaled(way, drift, -LEAN_PER_DRIFT));
}

static asc_vec3 fly(asc_route *route, const asc_map *map, const asc_body *body, float altitude) {
    if (route->flown_ticks == 0) {
        look_ahead(route, map, body, altitude);
    }
    route->flown_ticks = route->flown_ticks < LOOK_AHEAD_TICKS - 1 ? route->flown_ticks + 1 : 0;
    const asc_vec3 point = route->points[route->next];
    const asc_vec3 left =
        vec3_subtract(asc_hover_point(map, body, point, altitude), body->position);
    if (is_stuck(route, vec3_length(left))) {
        return (asc_vec3){0};
    }
    return route->is_straight ? head_straight(body, left)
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
        route->flown_ticks = route->is_straight = 0;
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
