/** @file
 * Touch controls: a floating stick, swiping to look, and round buttons, all drawn in ASCII.
 *
 * They turn the fingers that asc_input_set_finger() reports into actions, look motion and the taps
 * and swipes that work menus. An app has them already, and updates and draws them: see
 * asc_app_touch(). Use them and their input from one thread at a time.
 */
#ifndef ASCAST_TOUCH_H
#define ASCAST_TOUCH_H

#include <ascast/cells.h>
#include <ascast/input.h>

#ifdef __cplusplus
extern "C" {
#endif

/** Limits on touch controls. */
enum {
    ASC_TOUCH_MAX_BUTTONS = 12,  /**< Buttons in a table. */
    ASC_TOUCH_MAX_LABEL = 15,    /**< Bytes in a label. */
    ASC_TOUCH_MAX_CLEARINGS = 8, /**< Areas that are kept clear. */
};

/** Where a button goes, and when it shows. A finger on either of the first two also aims. */
enum {
    ASC_TOUCH_MAIN = 0,   /**< In play: large, where the right thumb rests. */
    ASC_TOUCH_THUMB = 1,  /**< In play: within that thumb's reach. */
    ASC_TOUCH_EDGE = 2,   /**< In play: small, by the top right corner, or the left if roomier. */
    ASC_TOUCH_MENU = 3,   /**< In menus: small, by the top right corner. */
    ASC_TOUCH_ALWAYS = 4, /**< As ASC_TOUCH_EDGE, and in menus too. */
};

/** Bits for asc_touch_set_gestures(). */
enum {
    ASC_GESTURE_WALK = 1, /**< The left half is a stick, for the four walking actions. */
    ASC_GESTURE_RUN = 2,  /**< Pushed past its ring, the stick also holds "run". */
    ASC_GESTURE_LOOK = 4, /**< A swipe elsewhere looks about, as the mouse does. */
};

/** The controls, and what each finger is doing with them. */
typedef struct asc_touch asc_touch;

/** A row of a table of buttons. Its layout is frozen. */
typedef struct asc_touch_button {
    const char *action; /**< The name of the action that it holds down. */
    const char *label;  /**< NULL for that name in capitals. A small button shows 9 characters. */
    int32_t place;      /**< ASC_TOUCH_MAIN or another of those. Earlier rows get better spots. */
} asc_touch_button;

/** Makes controls for an input that has the steering actions and outlives them.
 *
 * Free them with asc_touch_destroy().
 */
ASC_API asc_touch *asc_touch_create(asc_input *input, const asc_allocator *allocator,
                                    asc_error *error);

/** Frees touch controls. NULL is allowed. */
ASC_API void asc_touch_destroy(asc_touch *touch);

/** Replaces the buttons with a copy of a table, at any time. A failure leaves them as they were.
 *
 * With NULL, which is how they start, they follow the actions that the program has added. An
 * unknown action or place, a label that is too long and too many rows are ASC_ERROR_ARGUMENT.
 */
ASC_API asc_status asc_touch_set_buttons(asc_touch *touch, const asc_touch_button *buttons,
                                         int32_t count, asc_error *error);

/** Hides or shows the button for an action, in this table and any other. The rest stay put.
 *
 * Hiding "forward" hides the stick while no finger is on it.
 */
ASC_API void asc_touch_show_button(asc_touch *touch, const char *action, bool is_shown);

/** Says which of ASC_GESTURE_WALK, ASC_GESTURE_RUN and ASC_GESTURE_LOOK apply; at first all do. */
ASC_API void asc_touch_set_gestures(asc_touch *touch, uint32_t gestures);

/** Sets the colour of the main button and of whatever is pressed; at first amber. */
ASC_API void asc_touch_set_colour(asc_touch *touch, asc_colour accent);

/** Keeps the buttons of play off an area of `cells`, which are taken to cover the screen.
 *
 * It replaces the last area with that `index`, from 0 to below ASC_TOUCH_MAX_CLEARINGS, and an
 * empty one clears it. Giving the same again costs nothing, so it may be called in every draw.
 */
ASC_API void asc_touch_keep_clear(asc_touch *touch, int32_t index, const asc_cells *cells,
                                  asc_rect area);

/** The label of the button for an action, to name it in a prompt; NULL if none is shown for it.
 *
 * It is valid until the buttons change.
 */
ASC_API const char *asc_touch_label(asc_touch *touch, const char *action);

/** The middle of the button for an action, as a finger's place; -1, -1 if it is not showing. */
ASC_API asc_vec2 asc_touch_place(asc_touch *touch, const char *action);

/** Sizes the controls for a screen of so many pixels. Sides below 1 are ignored.
 *
 * `pixel_ratio` is the pixels to a CSS pixel, which is about a sixth of a millimetre on a phone.
 * With 0 the size is guessed from the screen's shape.
 */
ASC_API void asc_touch_fit(asc_touch *touch, int32_t width, int32_t height, float pixel_ratio);

/** Acts on what the fingers have done. Call it before asc_input_tick(), and before looking.
 *
 * Returns whether the controls need drawing again.
 */
ASC_API bool asc_touch_update(asc_touch *touch, bool is_in_menu);

/** Resizes `cells` to a grid that covers the screen, and replaces them with the controls.
 *
 * Show them only while asc_input_uses_touch(). It allocates only when the grid grows.
 */
ASC_API asc_status asc_touch_draw(asc_touch *touch, asc_cells *cells, asc_error *error);

#ifdef __cplusplus
}
#endif

#endif
