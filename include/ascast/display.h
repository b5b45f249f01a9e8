/** @file
 * Displays: where layers are shown and input comes from. Part of ascast-platform.
 *
 * Every kind answers to the same calls, so a program is written once. Use a window or the terminal
 * from the main thread only, and one at a time. In calls that cannot fail, a NULL display does
 * nothing and reads as closed, with no size.
 */
#ifndef ASCAST_DISPLAY_H
#define ASCAST_DISPLAY_H

#include <ascast/font.h>
#include <ascast/input.h>

#ifdef __cplusplus
extern "C" {
#endif

/** The kinds of display. */
enum {
    ASC_DISPLAY_WINDOW = 0, /**< A window, through GLFW and OpenGL 3.3. */
    ASC_DISPLAY_NONE = 1,   /**< Headless: it has a size and saves pictures, but gives no input. */
    ASC_DISPLAY_TERMINAL = 2, /**< The terminal that the program was started from. */
    ASC_DISPLAY_ANY = 3,      /**< For opening: a window if one opens, or else the terminal. */
};

/** Bits for asc_display_state(). */
enum {
    ASC_DISPLAY_IS_CLOSED = 1,      /**< The player has asked to close it. */
    ASC_DISPLAY_IS_UNFOCUSED = 2,   /**< The keyboard belongs to another program. */
    ASC_DISPLAY_IS_HIDDEN = 4,      /**< It is minimised, so nothing is shown. */
    ASC_DISPLAY_IS_FULL_SCREEN = 8, /**< It fills a monitor. */
    /** It has a mouse that is not captured, and reports no motion. */
    ASC_DISPLAY_IS_MOUSE_FREE = 16,
    ASC_DISPLAY_IS_IN_PAGE = 32, /**< It is a web page, which the player leaves: offer no "Quit". */
};

/** The most layers in one picture. */
enum { ASC_DISPLAY_MAX_LAYERS = 12 };

/** A window, the terminal, or a stand-in for them. */
typedef struct asc_display asc_display;

/** How to open a display. */
typedef struct asc_display_options {
    uint32_t size;         /**< sizeof this struct. */
    int32_t kind;          /**< An ASC_DISPLAY kind; default ASC_DISPLAY_ANY. */
    int32_t width, height; /**< Default 1280 and 720. A window grows with its monitor's scale. */
    const char *title;     /**< Default "ascast". */
    bool click_captures;   /**< A click on it captures the mouse, and does no more; default true. */
    const asc_font *font;  /**< It must outlive the display. Default NULL, the built-in font. */
    const asc_allocator *allocator; /**< NULL for the C library's heap. GLFW uses its own. */
} asc_display_options;

/** Fills in the defaults. */
ASC_API void asc_display_options_init(asc_display_options *options, size_t size);

/** Opens a display; `options` may be NULL. Close it with asc_display_destroy().
 *
 * When it cannot open, it fails with ASC_ERROR_PLATFORM and the reason: for ASC_DISPLAY_ANY, both
 * the window's and the terminal's.
 */
ASC_API asc_display *asc_display_create(const asc_display_options *options, asc_error *error);

/** Closes a display and frees it. NULL is allowed. */
ASC_API void asc_display_destroy(asc_display *display);

/** The kind that opened, which is never ASC_DISPLAY_ANY; ASC_DISPLAY_NONE for NULL. */
ASC_API int32_t asc_display_kind(const asc_display *display);

/** The kind called "window", "terminal" or "none", in any ASCII letter case, or else ASC_NONE. */
ASC_API int32_t asc_display_find_kind(const char *name);

/** Reports what has happened since the last call to `input`, which may be NULL.
 *
 * If nothing has, it sleeps for up to `wait_seconds` until something does. Losing focus releases
 * every key and frees the mouse. Gamepads are read after the sleep, and do not end it. The state
 * and the area are as of the last poll.
 */
ASC_API void asc_display_poll(asc_display *display, asc_input *input, double wait_seconds);

/** The ASC_DISPLAY_IS bits as of the last poll. */
ASC_API uint32_t asc_display_state(const asc_display *display);

/** The whole screen in true pixels, whatever the monitor's scale. It is empty while hidden.
 *
 * A terminal that does not give the size of its cells counts as having cells of 8 by 16.
 */
ASC_API asc_rect asc_display_area(const asc_display *display);

/** Resizes a headless display. Any other kind has the size that the player gives it, and fails. */
ASC_API asc_status asc_display_set_size(asc_display *display, int32_t width, int32_t height,
                                        asc_error *error);

/** True pixels to each of those that text is sized in: 2 or 3 on a phone, and 1 if it is unknown.
 */
ASC_API float asc_display_pixel_ratio(const asc_display *display);

/** Shows up to ASC_DISPLAY_MAX_LAYERS layers, by the rules of <ascast/layer.h>.
 *
 * It may wait for the monitor. It allocates only for a new glyph, size or larger layer.
 */
ASC_API asc_status asc_display_present(asc_display *display, const asc_layer *layers, int32_t count,
                                       asc_error *error);

/** Writes what asc_display_present() would show to a file, in the format that its name ends with.
 *
 * `.png` is the screen's pixels, `.ans` is all the layers on the first one's grid, and `.txt` is
 * the first layer's glyphs.
 */
ASC_API asc_status asc_display_save(asc_display *display, const asc_layer *layers, int32_t count,
                                    const char *path, asc_error *error);

/** Hides the pointer and reports its motion without bounds, or frees it again. */
ASC_API void asc_display_capture_mouse(asc_display *display, bool captured);

/** Fills the monitor that the window is on, or returns to the window's last place and size. */
ASC_API void asc_display_set_full_screen(asc_display *display, bool full_screen);

/** What the player's keyboard has printed on a key, or NULL if the code is no key's.
 *
 * It is NULL too for a key that this display cannot hear, so that a hint can name another: in a
 * terminal, a gamepad's controls, the mouse's until it has been used, and without the kitty
 * protocol the keypad and the modifiers. The left Shift is then "Capitals". The string is valid
 * until the next call.
 */
ASC_API const char *asc_display_key_label(asc_display *display, asc_key key);

#ifdef __cplusplus
}
#endif

#endif
