/** @file
 * Gamepads: turns their raw state into the keys of <ascast/key.h>.
 *
 * A window does this at each poll. A program with its own event loop does it once a frame.
 */
#ifndef ASCAST_GAMEPAD_H
#define ASCAST_GAMEPAD_H

#include <ascast/input.h>

#ifdef __cplusplus
extern "C" {
#endif

/** A gamepad as the system reads it. All zeroes is one at rest. Its layout is frozen. */
typedef struct asc_gamepad {
    uint32_t buttons;     /**< Bit n is the button ASC_GAMEPAD_A + n, up to ASC_GAMEPAD_LEFT. */
    asc_vec2 left_stick;  /**< From -1 to 1: x to the right, y towards the player. */
    asc_vec2 right_stick; /**< The same. */
    float left_trigger;   /**< From -1, at rest, to 1. Exactly 0 is a missing axis, and at rest. */
    float right_trigger;  /**< The same. */
} asc_gamepad;

/** Reports all the pads that are plugged in; each key takes the strongest. With none, all are up.
 *
 * A stick has a round dead zone of a fifth of its travel and keeps its direction outside it. The
 * left one then answers evenly; the right one starts gently, for aiming. NaN is at rest.
 */
ASC_API void asc_input_set_gamepads(asc_input *input, const asc_gamepad *pads, int32_t count);

#ifdef __cplusplus
}
#endif

#endif
