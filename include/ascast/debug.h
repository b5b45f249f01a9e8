/** @file
 * The debug overlay: frame time by stage, the player's place on a map, labels over actors, and
 * sliders for a program's own numbers.
 *
 * An app has one already, on F3, and times, updates and draws it: see asc_app_debug(). While it is
 * hidden, the calls that feed it return at once. Use an overlay and its input from one thread at a
 * time.
 */
#ifndef ASCAST_DEBUG_H
#define ASCAST_DEBUG_H

#include <ascast/controller.h>
#include <ascast/input.h>
#include <ascast/render.h>

#ifdef __cplusplus
extern "C" {
#endif

/** Limits on an overlay. Labels, notes and timings beyond them are left out. */
enum {
    ASC_DEBUG_MAX_SLIDERS = 64, /**< Sliders. */
    ASC_DEBUG_MAX_LABELS = 128, /**< Labels in a frame. */
    ASC_DEBUG_MAX_NOTES = 8,    /**< Notes in a frame. */
    ASC_DEBUG_MAX_TIMINGS = 24, /**< Stages and their parts. */
    ASC_DEBUG_MAX_TEXT = 47,    /**< Bytes that are kept of a name, label or note. */
};

/** What moving a slider does. */
enum {
    ASC_DEBUG_COSMETIC = 0, /**< It changes only what is seen or heard. */
    ASC_DEBUG_RULE = 1,     /**< It changes the simulation: see asc_debug_take_tampering(). */
};

/** An overlay, and all that it has been told. */
typedef struct asc_debug asc_debug;

/** Makes a hidden overlay, and adds its actions to an input that must outlive it.
 *
 * They are "debug" (F3), "debug-mouse" (F4), "debug-previous" ([), "debug-next" (]), "debug-less"
 * (-), "debug-more" (=) and "debug-reset" (0). Free it with asc_debug_destroy().
 */
ASC_API asc_debug *asc_debug_create(asc_input *input, const asc_allocator *allocator,
                                    asc_error *error);

/** Frees an overlay. NULL is allowed. */
ASC_API void asc_debug_destroy(asc_debug *debug);

/** Shows or hides it, as "debug" does. */
ASC_API void asc_debug_show(asc_debug *debug, bool is_shown);

/** Whether it is showing, and so whether labels and notes are worth making. */
ASC_API bool asc_debug_is_shown(const asc_debug *debug);

/** Adds a slider that moves `*value` from `least` to `most`, in place of any with that name.
 *
 * `kind` is ASC_DEBUG_COSMETIC or ASC_DEBUG_RULE. `*value` must outlive the slider, and what it
 * holds now is what "debug-reset" goes back to. The panel has room for 12 characters of the name.
 * It fails with ASC_ERROR_ARGUMENT unless the numbers are finite and `least` is below `most`, and
 * with ASC_ERROR_LIMIT past ASC_DEBUG_MAX_SLIDERS.
 */
ASC_API asc_status asc_debug_add_slider(asc_debug *debug, const char *name, float *value,
                                        float least, float most, int32_t kind, asc_error *error);

/** Removes the slider with this name, if there is one, and leaves its value as it is. */
ASC_API void asc_debug_remove_slider(asc_debug *debug, const char *name);

/** Whether an ASC_DEBUG_RULE slider has been moved since the last call, or is still not reset.
 *
 * Call it before each step of the simulation. If so, end any recording and keep no score.
 */
ASC_API bool asc_debug_take_tampering(asc_debug *debug);

/** Says whose place to show, and on which built map. Either may be NULL.
 *
 * They must last until the next call, or the overlay's last draw. Each call discards the plan of
 * the map, which is made again when it is next drawn.
 */
ASC_API void asc_debug_watch(asc_debug *debug, const asc_map *map, const asc_controller *player);

/** Puts a line of text over a point of the world, and a mark on the map, in the next draw only.
 *
 * Walls do not hide it. Where labels overlap, the nearest is shown.
 */
ASC_API void asc_debug_add_label(asc_debug *debug, asc_vec3 point, const char *text,
                                 asc_colour colour);

/** Adds a line of text to the panel, in the next draw only. */
ASC_API void asc_debug_add_note(asc_debug *debug, const char *text);

/** Adds to the time of a stage of this frame or, unless `part` is NULL, of a part of that stage.
 *
 * A part's time is not added to its stage's. In an app, use asc_app_lap().
 */
ASC_API void asc_debug_add_time(asc_debug *debug, const char *stage, const char *part,
                                double seconds);

/** Ends a frame, at a time by any steady clock. The figures are renewed four times a second. */
ASC_API void asc_debug_end_frame(asc_debug *debug, double now_seconds);

/** Acts on the tick that asc_input_tick() has just started.
 *
 * Fingers that land on the sliders work nothing else, and nor do clicks if `has_pointer`. Returns
 * whether the pointer is over them.
 */
ASC_API bool asc_debug_update(asc_debug *debug, bool has_pointer);

/** Replaces `cells`, which are taken to cover the screen, with the overlay; 80 by 24 is enough.
 *
 * `view` places the labels, and may be NULL or not finite. It allocates only to make the plan of a
 * map.
 */
ASC_API asc_status asc_debug_draw(asc_debug *debug, const asc_view *view, asc_cells *cells,
                                  asc_error *error);

#ifdef __cplusplus
}
#endif

#endif
