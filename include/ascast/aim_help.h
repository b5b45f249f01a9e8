/** @file
 * Aim help, for players who steer with keys, a stick or a finger.
 *
 * It tilts the view to the foe nearest the crosshair's column, slows a turn across that foe and
 * leans towards it. With no foe it looks up and down stairs, and otherwise level. It changes only
 * the steering and the command, so a recording plays the same without it.
 *
 * An app does all this by itself: see asc_app_set_aim_help().
 */
#ifndef ASCAST_AIM_HELP_H
#define ASCAST_AIM_HELP_H

#include <ascast/simulation.h>
#include <ascast/steering.h>

#ifdef __cplusplus
extern "C" {
#endif

/** How much to help, and what the help remembers between ticks. */
typedef struct asc_aim_help {
    uint32_t size;      /**< sizeof this struct. */
    float range;        /**< Metres within which a foe counts; default 60. */
    float window;       /**< Radians beside a foe within which it counts; default 0.16. */
    float stickiness;   /**< From 0, which leaves the yaw alone, to 1; default 0.5. */
    asc_id foe;         /**< Being aimed at, or ASC_NONE. Set by the library, as are those below. */
    float pitch;        /**< As it left the steering. */
    int32_t rest_ticks; /**< Until it aims again, after the player has tilted away from a foe. */
    int32_t level_ticks; /**< Of walking, until it takes back a tilt of the player's own. */
} asc_aim_help;

/** Fills in the defaults. */
ASC_API void asc_aim_help_init(asc_aim_help *help, size_t size);

/** Helps for one tick: call it on what asc_steering_command() has just given.
 *
 * A foe is as for asc_simulation_foe_count(), but not invulnerable, and with nothing in the way
 * that blocks sight or shots. It fails with ASC_ERROR_ARGUMENT, and then nothing is changed.
 */
ASC_API asc_status asc_aim_help_step(asc_aim_help *help, const asc_simulation *simulation,
                                     asc_steering *steering, asc_command *command,
                                     asc_error *error);

#ifdef __cplusplus
}
#endif

#endif
