/** @file
 * The raycaster: draws a map, with its sprites and signs, into a cell buffer.
 *
 * Sprites and lights that move are submitted anew for each frame, so the renderer knows no entity.
 */
#ifndef ASCAST_RENDER_H
#define ASCAST_RENDER_H

#include <ascast/cells.h>
#include <ascast/light.h>
#include <ascast/sprite.h>

#ifdef __cplusplus
extern "C" {
#endif

/** Limits on one frame. */
enum {
    ASC_FRAME_MAX_SPRITES = 65536, /**< Submitted sprites. */
    ASC_FRAME_MAX_LIGHTS = 32,     /**< Submitted lights. */
    ASC_FRAME_MAX_SHADOWS = 4,     /**< Those of them that cast shadows. */
    ASC_FRAME_MAX_TASKS = 64,      /**< Shares of the work, for threads. */
};

/** Bits for asc_view::features. */
enum {
    ASC_DRAW_LIGHT = 1,       /**< Baked and moving light. Without it, all is evenly lit. */
    ASC_DRAW_EDGES = 2,       /**< Glyphs along edges, caps and joints. */
    ASC_DRAW_REFLECTIONS = 4, /**< Glossy floors mirror what stands on them. */
    ASC_DRAW_ALL = 7,         /**< All three. */
};

/** Working memory for drawing. Each thread that draws needs its own. */
typedef struct asc_renderer asc_renderer;

/** One share of some work. */
typedef void (*asc_task_callback)(void *work, int32_t index);

/** Calls `task(work, index)` once for each index from 0 to `count` - 1, in any order and on any
 * threads, and returns when they all have. Tasks never allocate, block or wait for each other.
 */
typedef void (*asc_run_tasks_callback)(void *user, asc_task_callback task, void *work,
                                       int32_t count);

/** How to make a renderer. None of these changes the picture. */
typedef struct asc_renderer_options {
    uint32_t size;     /**< sizeof this struct. */
    int32_t max_lanes; /**< 8 leaves AVX-512 unused, and 4 AVX2 too; default 0, any. */
    asc_run_tasks_callback run_tasks; /**< Spreads each frame over the caller's threads, or NULL. */
    int32_t task_count; /**< With `run_tasks`, the most shares to cut a frame into: 1 to 64. */
    void *user;         /**< Handed to `run_tasks`. */
    const asc_allocator *allocator; /**< NULL for the C library's heap. */
} asc_renderer_options;

/** Where the eye is, and how the picture should look. */
typedef struct asc_view {
    uint32_t size;       /**< sizeof this struct. */
    asc_vec3 eye;        /**< Inside a solid, the picture is all fog. */
    float yaw;           /**< The way it looks. */
    float pitch;         /**< Up is positive; held to 55 degrees. It shears the picture. */
    float field_of_view; /**< From the left edge to the right, 1 to 170 degrees; default 90. */
    float cell_aspect;   /**< A cell's width over its height on screen; default 0.5. */
    double time;         /**< Seconds, for whatever scrolls or is animated. */
    float background;    /**< Share of a surface's colour behind its glyph; default 0.6. */
    float brightness;    /**< Multiplies the light, from 0 to 4; default 1. */
    uint32_t features;   /**< ASC_DRAW bits; default all. */
    asc_colour tint;     /**< Mixed into the whole picture by its alpha; default none. */
    asc_colour vignette; /**< The same, from nothing in the middle to all in the corners. */
    asc_colour mute;     /**< The map turns to soft shades of this by its alpha, and what was
                              submitted for the frame stands out; default none. */
} asc_view;

/** Fills in the defaults. */
ASC_API void asc_renderer_options_init(asc_renderer_options *options, size_t size);

/** Makes a renderer; `options` may be NULL. Free it with asc_renderer_destroy(). */
ASC_API asc_renderer *asc_renderer_create(const asc_renderer_options *options, asc_error *error);

/** Frees a renderer. NULL is allowed. */
ASC_API void asc_renderer_destroy(asc_renderer *renderer);

/** The instruction set that this renderer draws with: "avx512", "avx2" or "baseline".
 *
 * NULL gives the fastest that the processor has. The string is static.
 */
ASC_API const char *asc_renderer_kernel(const asc_renderer *renderer);

/** Fills in the defaults. */
ASC_API void asc_view_init(asc_view *view, size_t size);

/** Finds where a point of the world falls when `view` is drawn on a grid.
 *
 * `place` gets the column in x and the row in y, with the centres of cells on the halves, and the
 * depth in z, as asc_renderer_depth() measures it. It may be off the grid, or hidden. False, with
 * `place` unchanged, for a point not ahead of the eye, an empty grid or an invalid argument.
 */
ASC_API bool asc_view_project(const asc_view *view, int32_t columns, int32_t rows, asc_vec3 point,
                              asc_vec3 *place);

/** The reverse of asc_view_project(): the point of the world at a column, row and depth.
 *
 * False, with `point` unchanged, for an empty grid or an invalid argument.
 */
ASC_API bool asc_view_unproject(const asc_view *view, int32_t columns, int32_t rows, asc_vec3 place,
                                asc_vec3 *point);

/** Adds a sprite to the next frame. Its sheet must belong to the map that is then drawn. */
ASC_API asc_status asc_renderer_add_sprite(asc_renderer *renderer, const asc_sprite *sprite,
                                           asc_error *error);

/** Adds a light to the next frame. It casts shadows if it has ASC_LIGHT_SHADOWS. */
ASC_API asc_status asc_renderer_add_light(asc_renderer *renderer, const asc_light *light,
                                          asc_error *error);

/** Draws a built map into every cell of `cells`, then forgets all that was submitted.
 *
 * It allocates only when the grid, the map, the pools, or the number of sprites or of lights with
 * shadows has grown.
 */
ASC_API asc_status asc_renderer_draw(asc_renderer *renderer, const asc_map *map,
                                     const asc_view *view, asc_cells *cells, asc_error *error);

/** How far ahead of the eye, along the level line of its yaw, a cell of the last frame lies.
 *
 * Glass does not count, and particles do. Sky, fog and cells off the grid give that frame's view
 * distance.
 */
ASC_API float asc_renderer_depth(const asc_renderer *renderer, int32_t column, int32_t row);

#ifdef __cplusplus
}
#endif

#endif
