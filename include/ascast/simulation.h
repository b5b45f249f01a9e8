/** @file
 * The simulation: a player, actors, doors and triggers in a map, stepped one tick at a time.
 *
 * A game's tick calls asc_simulation_step(), lets its actors think and shoot, and then reads the
 * events. The same calls give the same bits on every platform, and none allocates after creation.
 */
#ifndef ASCAST_SIMULATION_H
#define ASCAST_SIMULATION_H

#include <ascast/controller.h>

#ifdef __cplusplus
extern "C" {
#endif

/** The id of the player's actor. Every simulation has it, of kind 0 and team 0, for good. */
enum { ASC_PLAYER = 0 };

/** All that changes in play. */
typedef struct asc_simulation asc_simulation;

/** How to make a simulation. */
typedef struct asc_simulation_options {
    uint32_t size;        /**< sizeof this struct. */
    int32_t max_actors;   /**< At one time, projectiles included; 1 to 65,536, default 1,024. */
    int32_t max_triggers; /**< 0 to 4,096; default 256. */
    int32_t max_events;   /**< In one tick; later ones are dropped. Default 0, four an actor. */
    uint32_t data_size;   /**< Bytes of the game's own for each actor, to 4,096; default 0. */
    int32_t route_work;   /**< Allowed to asc_simulation_plan_route() a tick; default 1,000. */
    const asc_allocator *allocator; /**< NULL for the C library's heap. */
} asc_simulation_options;

/** Fills in the defaults. */
ASC_API void asc_simulation_options_init(asc_simulation_options *options, size_t size);

/** Makes a simulation in a built map, which must outlive it and gain no door or part of one.
 *
 * `options` may be NULL. Put the player somewhere with asc_controller_teleport() before the first
 * step. Free it with asc_simulation_destroy().
 */
ASC_API asc_simulation *asc_simulation_create(asc_map *map, const asc_simulation_options *options,
                                              asc_error *error);

/** Frees a simulation. NULL is allowed. */
ASC_API void asc_simulation_destroy(asc_simulation *simulation);

/** Makes it as new, at the same addresses. Doors stop where they stand. */
ASC_API void asc_simulation_reset(asc_simulation *simulation);

/** Makes `simulation` a copy of `source`, which has the same map and options, doors included.
 *
 * The map's doors go to where `source` had them after its last step or asc_simulation_move_door().
 */
ASC_API asc_status asc_simulation_copy(asc_simulation *simulation, const asc_simulation *source,
                                       asc_error *error);

/** The map that it was made in. */
ASC_API const asc_map *asc_simulation_map(const asc_simulation *simulation);

/** The player's movement. Change its body here.
 *
 * Sight, chases, shots and blasts use it at once. Each step copies it to the ASC_PLAYER actor.
 */
ASC_API asc_controller *asc_simulation_player(asc_simulation *simulation);

/** As asc_simulation_player(), for reading. */
ASC_API const asc_controller *asc_simulation_read_player(const asc_simulation *simulation);

/** Forgets the events and advances a tick: doors, the player, actors, projectiles, triggers.
 *
 * Fails with ASC_ERROR_ARGUMENT, naming the actor, if the game has put a field out of range.
 */
ASC_API asc_status asc_simulation_step(asc_simulation *simulation, const asc_command *command,
                                       asc_error *error);

/** A hash of the player, the actors with their data, the doors, the triggers and the search for a
 * route that is under way. */
ASC_API uint64_t asc_simulation_hash(const asc_simulation *simulation);

#ifdef __cplusplus
}
#endif

#endif
