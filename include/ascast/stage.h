/** @file
 * The 2D stage: layers, cameras and game time, for cutscenes, menus and side-on games.
 *
 * What stands on it is in <ascast/entity.h>, and how that looks in <ascast/animation.h>.
 *
 * **Units** are cells and seconds. x is to the right and y is down, as in a cell buffer.
 *
 * **Parts.** The stage owns its cameras, entities and sprites. Each is named by an id, and changed
 * through a pointer that stays valid until that part is removed. Their structs are frozen.
 * The id of a removed part finds nothing until its place has been reused 2,048 times.
 */
#ifndef ASCAST_STAGE_H
#define ASCAST_STAGE_H

#include <ascast/cells.h>

#ifdef __cplusplus
extern "C" {
#endif

/** Limits on a stage. */
enum {
    ASC_STAGE_MAX_LAYERS = 32,     /**< Layers. */
    ASC_STAGE_MAX_CAMERAS = 16,    /**< Cameras. */
    ASC_STAGE_MAX_PARTS = 1048576, /**< Each of entities, sprites, animations and timers. */
    ASC_STAGE_MAX_REACH = 100000,  /**< Positions are held to this many cells from the origin. */
    ASC_STAGE_MAX_STEP = 60,       /**< Seconds in one step, which must take some time. */
};

/** The layer, at depth 1, and the camera that every stage starts with. */
enum { ASC_STAGE_MAIN_LAYER = 0, ASC_STAGE_MAIN_CAMERA = 0 };

/** A 2D scene. */
typedef struct asc_stage asc_stage;

/** A view of the stage. At first it fills the cell buffer, and shows 0, 0 in the top left corner.
 */
typedef struct asc_camera {
    asc_vec2 position; /**< The point in the middle of its view, as far as `bounds` allow. */
    asc_rect viewport; /**< Where it draws; with no width or height, the whole buffer. */
    /** Its view stays inside this, or is centred on it if larger. An axis of no size has no limit.
     * The default runs from 0, 0 to ASC_STAGE_MAX_REACH.
     */
    asc_rect bounds;
    asc_id follows;  /**< The entity whose middle each step takes it to; default ASC_NONE. */
    asc_vec2 lead;   /**< Added to that middle, to look ahead or above. */
    asc_vec2 slack;  /**< How far either way that point may stray before the camera moves. */
    float speed;     /**< The most cells a second that it follows at; default 0, no limit. */
    uint32_t layers; /**< It shows layer `n` if bit `n` is set; default all. */
    bool is_hidden;  /**< It draws nothing. */
} asc_camera;

/** Told that a timer is due. It may do anything to the stage but step or free it. */
typedef void (*asc_timer_callback)(void *user, asc_id timer);

/** Makes an empty stage; `allocator` may be NULL. Free it with asc_stage_destroy(). */
ASC_API asc_stage *asc_stage_create(const asc_allocator *allocator, asc_error *error);

/** Frees a stage and its parts, but not their art. NULL is allowed. */
ASC_API void asc_stage_destroy(asc_stage *stage);

/** Lets game time pass: impulses, movement and contacts, animations, timers, and then cameras.
 *
 * The same calls give the same bits on every platform. It allocates only when there are more
 * entities, contacts or timers than ever before; if that fails, the step is left part done. An
 * entity or camera with a field out of range is an error that names it.
 */
ASC_API asc_status asc_stage_step(asc_stage *stage, float seconds, asc_error *error);

/** The seconds that the steps add up to. */
ASC_API double asc_stage_time(const asc_stage *stage);

/** Calls `callback` after `delay` seconds of game time, and then every `period` unless that is 0.
 *
 * A period is at least a millisecond. Within a step, timers run in the order that they fall due.
 * Returns an id for asc_stage_cancel().
 */
ASC_API asc_id asc_stage_add_timer(asc_stage *stage, float delay, float period,
                                   asc_timer_callback callback, void *user, asc_error *error);

/** Ends a timer, or what is left of an impulse. Returns whether there was anything to end. */
ASC_API bool asc_stage_cancel(asc_stage *stage, asc_id timer);

/** Adds a layer and returns its id. A camera's movement shifts it by 1 / `depth` as much.
 *
 * So a depth above 1 is scenery behind, and one from 0.01 to 1 passes in front. Depth 0 is fixed to
 * the viewport, as for a score. Deeper layers are drawn first, and equal ones in the order of their
 * adding. All line up when the view's top left corner is at 0, 0.
 */
ASC_API asc_id asc_stage_add_layer(asc_stage *stage, float depth, asc_error *error);

/** Adds a camera, which draws over the earlier ones, and returns its id. */
ASC_API asc_id asc_stage_add_camera(asc_stage *stage, asc_error *error);

/** A camera to read or change, or NULL if there is none such. */
ASC_API asc_camera *asc_stage_camera(asc_stage *stage, asc_id camera);

/** Where on a layer a pointer is, as a camera would draw it into `cells`. True if in its viewport.
 *
 * `pointer` goes from 0, 0 to 1, 1 over the buffer, as asc_input_pointer() does. `point` is filled
 * for a pointer outside the viewport too, but not for one that is not finite.
 */
ASC_API bool asc_stage_locate(const asc_stage *stage, asc_id camera, asc_id layer,
                              const asc_cells *cells, asc_vec2 pointer, asc_vec2 *point);

/** Lays what each camera sees over `cells`, which it does not clear. It allocates nothing. */
ASC_API void asc_stage_draw(const asc_stage *stage, asc_cells *cells);

/** Whether asc_stage_draw() might give another picture than when this was last called.
 *
 * It is true the first time. Movement within a cell, and whatever is out of view, is no change; nor
 * is painting on art that is in use. Call it once a tick, and draw only when it says so.
 */
ASC_API bool asc_stage_has_changed(asc_stage *stage, const asc_cells *cells);

#ifdef __cplusplus
}
#endif

#endif
