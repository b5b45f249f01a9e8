/** @file
 * Chasing: an actor that makes for another on foot, round whatever is in the way.
 */
#ifndef ASCAST_CHASE_H
#define ASCAST_CHASE_H

#include <ascast/actor.h>
#include <ascast/route.h>

#ifdef __cplusplus
extern "C" {
#endif

/** What a chaser remembers: keep it in the actor's data. All zeroes at first. It is frozen. */
typedef struct asc_chase {
    asc_route route; /**< The way that it is taking. */
    int32_t ticks;   /**< How long it has chased. Set by the library. */
} asc_chase;

/** Call once a tick: sets an actor's wish, at `speed` m/s, and its yaw, to take it to `quarry`.
 *
 * It plans its way again twice a second, or every two seconds from over 20 m, with a bounded
 * effort, and a crowd takes turns to. Where there is no way it goes as near as it can. `navigator`
 * is of the simulation's map, for a body at least as large. Fails with ASC_ERROR_ARGUMENT if either
 * actor is gone.
 */
ASC_API asc_status asc_simulation_chase(asc_simulation *simulation, asc_id actor, asc_id quarry,
                                        float speed, asc_chase *chase, asc_navigator *navigator,
                                        asc_error *error);

#ifdef __cplusplus
}
#endif

#endif
