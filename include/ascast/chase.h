/** @file
 * Routes for actors: planned in turn, and followed to chase another actor.
 */
#ifndef ASCAST_CHASE_H
#define ASCAST_CHASE_H

#include <ascast/actor.h>
#include <ascast/route.h>

#ifdef __cplusplus
extern "C" {
#endif

/** Call once a tick while an actor wants a route to `to`, until it sets `*is_planned`.
 *
 * It then fills in `route`, as asc_route_plan() would have with an effort of 3,000 when the search
 * began. All actors share the simulation's `route_work` in each tick, so a search may take several.
 * The one that has waited longest, with `head_start` ticks added (0 to 1,048,576), comes next. An
 * actor loses its place if it lets a tick pass without asking, or if `to` moves over 2 m between
 * two calls during its search.
 *
 * `navigator` is of the simulation's map. Any other query of it makes a search in progress start
 * again and catch up, which takes time but changes nothing. The call moves the map's doors and puts
 * them back, so no other thread may use the map meanwhile.
 */
ASC_API asc_status asc_simulation_plan_route(asc_simulation *simulation, asc_id actor, asc_vec3 to,
                                             int32_t head_start, asc_navigator *navigator,
                                             asc_route *route, bool *is_planned, asc_error *error);

/** What a chaser remembers: keep it in the actor's data. All zeroes at first. It is frozen. */
typedef struct asc_chase {
    asc_route route; /**< The way that it is taking. */
    int32_t ticks;   /**< Since it got that route, or 0 while it waits for one. */
} asc_chase;

/** Call once a tick: sets an actor's wish, at `speed` m/s, and its yaw, to take it to `quarry`.
 *
 * It asks asc_simulation_plan_route() for its way twice a second, or every two seconds from over
 * 20 m. Where there is no way it goes as near as it can. `navigator` is of the simulation's map,
 * for a body at least as large. Fails with ASC_ERROR_ARGUMENT if either actor is gone.
 */
ASC_API asc_status asc_simulation_chase(asc_simulation *simulation, asc_id actor, asc_id quarry,
                                        float speed, asc_chase *chase, asc_navigator *navigator,
                                        asc_error *error);

#ifdef __cplusplus
}
#endif

#endif
