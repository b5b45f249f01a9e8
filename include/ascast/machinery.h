/** @file
 * Machinery: doors and lifts that move over time, and triggers that notice actors.
 */
#ifndef ASCAST_MACHINERY_H
#define ASCAST_MACHINERY_H

#include <ascast/actor.h>

#ifdef __cplusplus
extern "C" {
#endif

/** A journey for one of the map's doors. */
typedef struct asc_door_motion {
    uint32_t size;  /**< sizeof this struct. */
    float openness; /**< Where it goes; default 1. */
    float seconds;  /**< For the whole way from 0 to 1; default 1. With 0 it is there at once. */
    float wait;     /**< Seconds before it goes back to where it was; default 0, never. */
    bool repeats;   /**< With a wait, it goes to and fro for good, as a lift does. */
} asc_door_motion;

/** A box that reports actors entering and leaving it. */
typedef struct asc_trigger {
    uint32_t size;  /**< sizeof this struct. */
    asc_vec3 low;   /**< Its least corner. An actor is inside while its centre is. */
    asc_vec3 high;  /**< Its greatest. */
    uint32_t teams; /**< A bit for each team whose solid actors it notices; default 1, team 0. */
} asc_trigger;

/** Fills in the defaults. */
ASC_API void asc_door_motion_init(asc_door_motion *motion, size_t size);

/** Sends a door on its way, in place of any journey that it is on.
 *
 * It carries what stands on it, and waits rather than close on a solid actor, unless it takes no
 * time. One that is already there stops, and reports nothing. Unlike asc_map_set_door(), this bakes
 * the light around it a little in each later step, nearest to the player first.
 */
ASC_API asc_status asc_simulation_move_door(asc_simulation *simulation, asc_id door,
                                            const asc_door_motion *motion, asc_error *error);

/** Fills in the defaults. */
ASC_API void asc_trigger_init(asc_trigger *trigger, size_t size);

/** Adds a trigger and returns its id. */
ASC_API asc_id asc_simulation_add_trigger(asc_simulation *simulation, const asc_trigger *trigger,
                                          asc_error *error);

/** How many actors were inside a trigger after the last step. */
ASC_API int32_t asc_simulation_occupant_count(const asc_simulation *simulation, asc_id trigger);

#ifdef __cplusplus
}
#endif

#endif
