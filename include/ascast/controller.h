/** @file
 * The first-person controller: a body that walks, runs and jumps as commands tell it, and its eye.
 */
#ifndef ASCAST_CONTROLLER_H
#define ASCAST_CONTROLLER_H

#include <ascast/body.h>
#include <ascast/command.h>

#ifdef __cplusplus
extern "C" {
#endif

/** A player's movement. Plain data with no padding or pointers, to be copied and hashed. */
typedef struct asc_controller {
    uint32_t size;     /**< sizeof this struct. */
    float walk_speed;  /**< In m/s; default 4. */
    float run_speed;   /**< In m/s; default 7. */
    float grip;        /**< Share of a change of speed made per second, to 60; default 10. */
    float air_grip;    /**< The same off the ground, where nothing brakes; default 2. */
    float jump_height; /**< Default 0.55. */
    float eye_height;  /**< Above the feet, and no more than the body's height; default 1.6. */
    asc_body body;     /**< Default asc_body_default(). Add to its velocity to push it. */
    float yaw;         /**< As last commanded. Set by the library, as are the fields below. */
    float pitch;       /**< As last commanded, held to 55 degrees. */
    asc_vec3 eye;      /**< After the last tick. It follows the feet smoothly over steps. */
    asc_vec3 last_eye; /**< Before the last tick. */
    float stride;      /**< How far through a pace it is, from 0 up to 1; a foot lands at 0. */
    float bob;         /**< Metres that walking lowers the head, after the last tick. */
    float last_bob;    /**< The same before the last tick. */
} asc_controller;

/** Fills in the defaults. Then put it somewhere with asc_controller_teleport(). */
ASC_API void asc_controller_init(asc_controller *controller, size_t size);

/** Puts the feet at rest at `position`, as asc_body_place() does, looking level along `yaw`.
 *
 * The eye arrives at once. Later commands must carry the new yaw, or they turn it back.
 */
ASC_API asc_status asc_controller_teleport(asc_controller *controller, const asc_map *map,
                                           asc_vec3 position, float yaw, asc_error *error);

/** Advances by one tick, of ASC_TICK_SECONDS, in a built map. */
ASC_API asc_status asc_controller_step(asc_controller *controller, const asc_map *map,
                                       const asc_command *command, asc_error *error);

/** Where to draw from, `blend` of the way through the last tick, with `head_bob` of the full bob.
 *
 * Both are held between 0 and 1, and NaN counts as 0. A NULL controller gives the origin.
 */
ASC_API asc_vec3 asc_controller_eye(const asc_controller *controller, float blend, float head_bob);

#ifdef __cplusplus
}
#endif

#endif
