/** @file
 * Routes: a way to a goal that a body keeps with it and follows, on foot or on the wing.
 */
#ifndef ASCAST_ROUTE_H
#define ASCAST_ROUTE_H

#include <ascast/navigation.h>

#ifdef __cplusplus
extern "C" {
#endif

/** The most waypoints that a route holds. Of a longer path it takes the start. */
enum { ASC_ROUTE_MAX_POINTS = 24 };

/** Plain data with no padding, to be copied and hashed; all zeroes is no route. It is frozen. */
typedef struct asc_route {
    int32_t count;                         /**< Of waypoints. */
    int32_t next;                          /**< The one being made for; `count` at the end. */
    int32_t stalled_ticks;                 /**< Since the body last came any nearer to it. */
    float nearest;                         /**< How near it has come. */
    int32_t flown_ticks;                   /**< Since a flyer last looked for a short cut. */
    int32_t course;                        /**< The kind that it found, or 0. */
    asc_vec3 points[ASC_ROUTE_MAX_POINTS]; /**< At the feet. */
} asc_route;

/** Plans a route from the floor below `from` to the floor below `to`.
 *
 * The search gives up after `effort` points, or never for 0. If it does, or there is no way, the
 * route leads as near to the goal as it found. From the top of a shelf, or where there is no room
 * to stand, it starts at a place within 3 m. The result does not depend on earlier queries.
 */
ASC_API asc_status asc_route_plan(asc_route *route, asc_navigator *navigator, asc_vec3 from,
                                  asc_vec3 to, int32_t effort, asc_error *error);

/** Call once a tick: passes the waypoints that a body has reached, and gives the way to go.
 *
 * With `altitude` 0 the way is level. Above 0 the body flies that far over the waypoints, as
 * ceilings allow, and cuts across to the farthest in the clear. The result is a unit vector, or
 * zero at the end of the route, when the body has been stuck for a second, or for bad arguments.
 */
ASC_API asc_vec3 asc_route_follow(asc_route *route, const asc_map *map, const asc_body *body,
                                  float altitude);

#ifdef __cplusplus
}
#endif

#endif
