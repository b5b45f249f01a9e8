/** @file
 * The command: all that a player asks for in one tick.
 *
 * Keyboards, gamepads, scripts and bots all produce these, and the simulation sees nothing else.
 */
#ifndef ASCAST_COMMAND_H
#define ASCAST_COMMAND_H

#include <ascast/base.h>

#ifdef __cplusplus
extern "C" {
#endif

/** The simulation steps this many times a second. */
enum { ASC_TICKS_PER_SECOND = 60 };

/** The length of a tick. */
#define ASC_TICK_SECONDS (1.0F / ASC_TICKS_PER_SECOND)

/** Bits for asc_command::buttons, set while the button is held. */
enum {
    ASC_BUTTON_RUN = 1,    /**< Move at running speed. */
    ASC_BUTTON_JUMP = 2,   /**< Jump, whenever on the ground. */
    ASC_BUTTON_GAME = 256, /**< This bit and all those above it are the game's own. */
};

/** Plain data with no padding; all zeroes stands still and faces east. Its layout is frozen. */
typedef struct asc_command {
    uint32_t buttons; /**< ASC_BUTTON bits. */
    float forward;    /**< From -1, back, to 1. With `right`, it is held to a length of 1. */
    float right;      /**< From -1, left, to 1. */
    float yaw;        /**< The way to face: absolute, not a turn. */
    float pitch;      /**< Absolute; up is positive. */
} asc_command;

#ifdef __cplusplus
}
#endif

#endif
