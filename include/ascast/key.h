/** @file
 * Codes for keys and buttons.
 *
 * A code names a position, not a label: 'W' is the key above the home row's 'S', which a French
 * keyboard labels Z. A key that prints a character on a US keyboard has that character's code,
 * unshifted but with letters as capitals: 'A', '7', '/'. The others are listed here.
 */
#ifndef ASCAST_KEY_H
#define ASCAST_KEY_H

#include <ascast/base.h>

#ifdef __cplusplus
extern "C" {
#endif

/** A key or button: a character or one of the values below. */
typedef int32_t asc_key;

enum {
    ASC_KEY_SPACE = ' ',   /**< The space bar. */
    ASC_KEY_ESCAPE = 128,  /**< Escape. */
    ASC_KEY_ENTER,         /**< Enter, on the main block. */
    ASC_KEY_TAB,           /**< Tab. */
    ASC_KEY_BACKSPACE,     /**< Backspace. */
    ASC_KEY_INSERT,        /**< Insert. */
    ASC_KEY_DELETE,        /**< Delete. */
    ASC_KEY_HOME,          /**< Home. */
    ASC_KEY_END,           /**< End. */
    ASC_KEY_PAGE_UP,       /**< Page Up. */
    ASC_KEY_PAGE_DOWN,     /**< Page Down. */
    ASC_KEY_LEFT,          /**< The left arrow. */
    ASC_KEY_RIGHT,         /**< The right arrow. */
    ASC_KEY_UP,            /**< The up arrow. */
    ASC_KEY_DOWN,          /**< The down arrow. */
    ASC_KEY_LEFT_SHIFT,    /**< The left Shift. */
    ASC_KEY_RIGHT_SHIFT,   /**< The right Shift. */
    ASC_KEY_LEFT_CONTROL,  /**< The left Control. */
    ASC_KEY_RIGHT_CONTROL, /**< The right Control. */
    ASC_KEY_LEFT_ALT,      /**< The left Alt or Option. */
    ASC_KEY_RIGHT_ALT,     /**< The right Alt or Option. */
    ASC_KEY_CAPS_LOCK,     /**< Caps Lock. */
    ASC_KEY_PAUSE,         /**< Pause. */
    ASC_KEY_F1 = 160,      /**< F1; F2 to F12 follow it. */
    ASC_KEY_F12 = 171,     /**< F12. */
    ASC_KEYPAD_0 = 176,    /**< The keypad's 0; its 1 to 9 follow it. */
    ASC_KEYPAD_9 = 185,    /**< The keypad's 9. */
    ASC_KEYPAD_POINT,      /**< The keypad's decimal point. */
    ASC_KEYPAD_DIVIDE,     /**< The keypad's /. */
    ASC_KEYPAD_MULTIPLY,   /**< The keypad's *. */
    ASC_KEYPAD_MINUS,      /**< The keypad's -. */
    ASC_KEYPAD_PLUS,       /**< The keypad's +. */
    ASC_KEYPAD_ENTER,      /**< The keypad's Enter. */
    ASC_MOUSE_LEFT = 192,  /**< The main mouse button. */
    ASC_MOUSE_RIGHT,       /**< The second. */
    ASC_MOUSE_MIDDLE,      /**< The third. */
    ASC_MOUSE_BACK,        /**< The rear side button. */
    ASC_MOUSE_FORWARD,     /**< The front side button. */
    ASC_MOUSE_WHEEL_UP,    /**< One notch away from the player: a press and a release. */
    ASC_MOUSE_WHEEL_DOWN,  /**< One notch towards the player. */
    ASC_KEY_LIMIT = 256,   /**< Every code is less than this. */
};

/** A gamepad's controls, by their places on an Xbox pad. Triggers and sticks have a strength. */
enum {
    ASC_GAMEPAD_A = 208,       /**< The lower face button, and the first of these codes. */
    ASC_GAMEPAD_B,             /**< The right one. */
    ASC_GAMEPAD_X,             /**< The left one. */
    ASC_GAMEPAD_Y,             /**< The upper one. */
    ASC_GAMEPAD_LEFT_BUMPER,   /**< The left shoulder button. */
    ASC_GAMEPAD_RIGHT_BUMPER,  /**< The right one. */
    ASC_GAMEPAD_SELECT,        /**< Back, View or Select. */
    ASC_GAMEPAD_START,         /**< Start, Menu or Options. */
    ASC_GAMEPAD_GUIDE,         /**< The maker's button. */
    ASC_GAMEPAD_LEFT_THUMB,    /**< The left stick, pressed in. */
    ASC_GAMEPAD_RIGHT_THUMB,   /**< The right stick, pressed in. */
    ASC_GAMEPAD_UP,            /**< Up on the directional pad. */
    ASC_GAMEPAD_RIGHT,         /**< Right on it. */
    ASC_GAMEPAD_DOWN,          /**< Down on it. */
    ASC_GAMEPAD_LEFT,          /**< Left on it. */
    ASC_GAMEPAD_LEFT_TRIGGER,  /**< The left trigger. */
    ASC_GAMEPAD_RIGHT_TRIGGER, /**< The right trigger. */
    ASC_LEFT_STICK_UP,         /**< The left stick, away from the player. */
    ASC_LEFT_STICK_RIGHT,      /**< To the right. */
    ASC_LEFT_STICK_DOWN,       /**< Towards the player. */
    ASC_LEFT_STICK_LEFT,       /**< To the left. */
    ASC_RIGHT_STICK_UP,        /**< The right stick, away from the player. */
    ASC_RIGHT_STICK_RIGHT,     /**< To the right. */
    ASC_RIGHT_STICK_DOWN,      /**< Towards the player. */
    ASC_RIGHT_STICK_LEFT,      /**< To the left; the last of these codes. */
};

/** A key's name on a US keyboard, such as "W" or "Left Shift", or NULL if the code is no key's.
 *
 * The string is static. No two keys share a name, and names never change, so files may hold them.
 */
ASC_API const char *asc_key_name(asc_key key);

/** Whether a code is one of a gamepad's controls. */
ASC_API bool asc_key_is_gamepad(asc_key key);

#ifdef __cplusplus
}
#endif

#endif
