/** @file
 * The main loop: a program is a `tick` and a `draw` callback. Part of ascast-platform.
 *
 * An app owns a display, an input with the steering and menu actions, a renderer and the layers of
 * the screen. It adds the actions "full-screen" (F) and "free-mouse" (Esc) and carries them out.
 * While its window is unfocused or minimised it is paused: no tick runs, and it draws only as a
 * still menu does.
 *
 * Use an app from the main thread.
 */
#ifndef ASCAST_APP_H
#define ASCAST_APP_H

#include <ascast/debug.h>
#include <ascast/display.h>
#include <ascast/render.h>
#include <ascast/simulation.h>
#include <ascast/steering.h>
#include <ascast/touch.h>

#ifdef __cplusplus
extern "C" {
#endif

/** The layer that every app starts with, for the 3D view. It has 56 rows at first. */
enum { ASC_VIEW_LAYER = 0 };

/** The most layers that a program may have. The app's own overlays go above them. */
enum { ASC_APP_MAX_LAYERS = 9 };

/** What an app is doing. In a menu the mouse is free, nothing looks about, and commands stand
 * still. */
enum {
    ASC_APP_PLAY = 0, /**< Being played, as it is at first. */
    ASC_APP_MENU = 1, /**< A menu over a moving picture, at about 30 frames a second. */
    /** A menu over a still one. Ticks go on, but the view's time and the blend stand, and it draws
     * only when the window changes or after asc_app_redraw().
     */
    ASC_APP_STILL_MENU = 2,
};

/** When an app helps its player to aim. */
enum {
    /** With keys, a gamepad or touch, but not while the mouse turns the view, nor under a script.
     */
    ASC_AIM_HELP_AUTOMATIC = 0,
    ASC_AIM_HELP_ON = 1,  /**< Always. A recording's commands are still played as they are. */
    ASC_AIM_HELP_OFF = 2, /**< Never. */
};

/** A running program. */
typedef struct asc_app asc_app;

/** Advances the simulation by one tick. A failure ends the frame and is passed on. */
typedef asc_status (*asc_tick_callback)(asc_app *app, const asc_command *command, asc_error *error);

/** Fills the layers, and changes nothing in the simulation. A failure is passed on.
 *
 * `view` has the newest look angles, the time, and a field of view and cell shape that suit the
 * screen. Set its eye, and whatever else should differ from the defaults.
 */
typedef asc_status (*asc_draw_callback)(asc_app *app, asc_view *view, asc_error *error);

/** Does what cannot wait for a tick or a draw, such as feeding sound. A failure is passed on. */
typedef asc_status (*asc_frame_callback)(asc_app *app, asc_error *error);

/** Told once that a run is over: `outcome` has ASC_OK, or the failure that ended it.
 *
 * It may destroy the app, and returns the program's exit status.
 */
typedef int (*asc_end_callback)(void *user, const asc_error *outcome);

/** Makes an app on a new display; `options` may be NULL. Free it with asc_app_destroy(). */
ASC_API asc_app *asc_app_create(asc_tick_callback tick, asc_draw_callback draw, void *user,
                                const asc_display_options *options, asc_error *error);

/** Frees an app and all that it owns. NULL is allowed. Of the callbacks, only asc_end_callback may
 * call it. */
ASC_API void asc_app_destroy(asc_app *app);

/** The pointer that asc_app_create() was given. */
ASC_API void *asc_app_user(const asc_app *app);

/** The app's display. */
ASC_API asc_display *asc_app_display(asc_app *app);

/** The app's input, for adding actions, binding keys and reading actions in a tick. */
ASC_API asc_input *asc_app_input(asc_app *app);

/** The app's look angles and mouse settings. */
ASC_API asc_steering *asc_app_steering(asc_app *app);

/** The app's own touch controls, shown from the first touch until the next key or mouse. */
ASC_API asc_touch *asc_app_touch(asc_app *app);

/** What a prompt should tell the player to press for an action, or "" if there is nothing.
 *
 * It follows the device last used: the touch button's label, or that of the action's first key on
 * the gamepad, or else on the keyboard or, outside a terminal, the mouse. The left and right keys
 * are arrows. The text lasts until the next call.
 */
ASC_API const char *asc_app_action_label(asc_app *app, const char *action);

/** The app's own debug overlay, which F3 shows. */
ASC_API asc_debug *asc_app_debug(asc_app *app);

/** In a callback, has the overlay show the time since it began, or since its last lap, as `part`.
 *
 * It reads the clock only while the overlay is showing. With NULL the time goes to no part.
 */
ASC_API void asc_app_lap(asc_app *app, const char *part);

/** Helps the player of a simulation to aim, as <ascast/aim_help.h> describes.
 *
 * `when` is an ASC_AIM_HELP value; any other does nothing. The simulation must last until the last
 * tick or the next call. With NULL, which is how an app starts, there is no help.
 */
ASC_API void asc_app_set_aim_help(asc_app *app, const asc_simulation *simulation, int32_t when);

/** The app's renderer. */
ASC_API asc_renderer *asc_app_renderer(asc_app *app);

/** Adds a layer over the others, with a grid as for asc_app_set_grid(), and returns its id. */
ASC_API asc_id asc_app_add_layer(asc_app *app, int32_t columns, int32_t rows, asc_error *error);

/** Changes the grid of a layer, which always covers the screen.
 *
 * With 0 columns, they follow the screen's shape, for cells twice as tall as they are wide. In a
 * terminal every layer has the terminal's grid, whatever is asked for.
 */
ASC_API asc_status asc_app_set_grid(asc_app *app, asc_id layer, int32_t columns, int32_t rows,
                                    asc_error *error);

/** A layer's cells, or NULL if there is none such. They keep their content between frames. */
ASC_API asc_cells *asc_app_cells(asc_app *app, asc_id layer);

/** How far through the last tick to draw, from 0 to 1: see asc_controller_eye(). */
ASC_API float asc_app_blend(const asc_app *app);

/** Changes to an ASC_APP mode, and asks for a draw; any other value does nothing.
 *
 * Going into a menu frees the mouse and coming out captures it. Either way, keys that are down are
 * ignored until they come up, so the click that resumes does not fire.
 */
ASC_API void asc_app_set_mode(asc_app *app, int32_t mode);

/** Keeps the mouse free in play too, as a 2D game needs: read it with asc_input_pointer().
 *
 * Neither a click nor leaving a menu then captures it, and every click works its actions. With
 * false, which is how an app starts, the next of those captures it.
 */
ASC_API void asc_app_keep_mouse_free(asc_app *app, bool is_free);

/** Has a still menu or a paused app drawn once more, at the end of this frame or the next. */
ASC_API void asc_app_redraw(asc_app *app);

/** Call it in a tick that has taken long, as by loading a level: that tick is the last of its
 * frame, and the next frame owes no more than one. Scripts and replays keep their own pace.
 */
ASC_API void asc_app_drop_lag(asc_app *app);

/** Sets a callback for each frame, between the ticks and the draw; NULL removes it.
 *
 * It runs while paused and in still menus too, where asc_app_run() steps 30 times a second.
 */
ASC_API void asc_app_on_frame(asc_app *app, asc_frame_callback callback);

/** One frame, for a program with its own loop: input, the ticks owed for `seconds`, one draw. */
ASC_API asc_status asc_app_step(asc_app *app, double seconds, asc_error *error);

/** Steps frames by the clock until the app is over or a callback fails, and then calls `on_end`.
 *
 * It returns what `on_end` did, or if that is NULL the outcome's status. In a browser it returns 0
 * at once and the page runs the frames: so return straight from `main`, keep nothing that the app
 * needs on the stack, and tidy up in `on_end`.
 *
 * It draws no faster than the monitor, with or without vsync, and sleeps while nothing moves.
 */
ASC_API int asc_app_run(asc_app *app, asc_end_callback on_end, void *user);

/** Draws a frame and writes it as asc_display_save() does. Do not call it from `draw`. */
ASC_API asc_status asc_app_save_shot(asc_app *app, const char *path, asc_error *error);

/** Ends the app: no further tick runs. */
ASC_API void asc_app_quit(asc_app *app);

/** Whether the program has quit or the player has closed the window. True for NULL. */
ASC_API bool asc_app_is_over(const asc_app *app);

#ifdef __cplusplus
}
#endif

#endif
