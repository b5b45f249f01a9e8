/** @file
 * Steering: turns actions and mouse motion into one command a tick.
 *
 * The look angles live here, outside the simulation, so a frame can show the newest mouse motion
 * without waiting for a tick.
 */
#ifndef ASCAST_STEERING_H
#define ASCAST_STEERING_H

#include <ascast/controller.h>
#include <ascast/input.h>

#ifdef __cplusplus
extern "C" {
#endif

/** The ids of the actions of asc_input_add_steering_actions(), with their names and default keys.
 *
 * On a gamepad the left stick walks and the right one looks.
 */
enum {
    ASC_ACTION_FORWARD = 0,    /**< "forward": W, Up. */
    ASC_ACTION_BACK = 1,       /**< "back": S, Down. */
    ASC_ACTION_LEFT = 2,       /**< "left", a sidestep: A. */
    ASC_ACTION_RIGHT = 3,      /**< "right": D. */
    ASC_ACTION_TURN_LEFT = 4,  /**< "turn-left": Left. */
    ASC_ACTION_TURN_RIGHT = 5, /**< "turn-right": Right. */
    ASC_ACTION_LOOK_UP = 6,    /**< "look-up": Page Up. */
    ASC_ACTION_LOOK_DOWN = 7,  /**< "look-down": Page Down. */
    ASC_ACTION_RUN = 8,        /**< "run": either Shift, the left trigger. */
    ASC_ACTION_JUMP = 9,       /**< "jump": Space, the A button. */
};

/** Where the player looks, and how fast that changes. Any field may be set at any time. */
typedef struct asc_steering {
    uint32_t size;        /**< sizeof this struct. */
    float yaw;            /**< The library keeps it from 0 up to a whole turn. */
    float pitch;          /**< Up is positive; the library holds it to 55 degrees. */
    asc_vec2 sensitivity; /**< Radians per mouse count; default 0.0022. A negative y inverts. */
    asc_vec2 key_speed;   /**< Radians per second by key or full stick; default 2.4 and 1.2. */
    asc_vec2 key_turn;    /**< The yaw and pitch that keys added in the last tick. */
} asc_steering;

/** Adds the ASC_ACTION actions, with their default keys, to an input that has no actions yet. */
ASC_API asc_status asc_input_add_steering_actions(asc_input *input, asc_error *error);

/** Fills in the defaults. */
ASC_API void asc_steering_init(asc_steering *steering, size_t size);

/** Looks along `yaw` and `pitch` at once. An angle that is not finite counts as 0. */
ASC_API void asc_steering_face(asc_steering *steering, float yaw, float pitch);

/** Puts a player at rest on a map's mark, and looks level the way that it faces. */
ASC_API asc_status asc_steering_go_to(asc_steering *steering, asc_controller *player,
                                      const asc_map *map, const char *mark, asc_error *error);

/** The command for the tick that asc_input_tick() has just started. NULL gives all zeroes. */
ASC_API asc_command asc_steering_command(asc_steering *steering, asc_input *input);

/** The yaw and pitch to draw, in x and y, `blend` of the way through the last tick.
 *
 * Mouse motion counts in full at once; turning by key is spread over the tick. NULL gives zeroes.
 */
ASC_API asc_vec2 asc_steering_look(asc_steering *steering, asc_input *input, float blend);

#ifdef __cplusplus
}
#endif

#endif
