/** @file
 * Floor plans: a map seen from above, for a mini-map or a directory.
 *
 * A plan is prepared once and drawn as often as wanted, with no allocation. Its `const` calls read
 * the map's doors as they stand. In calls that cannot fail, a NULL plan has no storeys.
 */
#ifndef ASCAST_PLAN_H
#define ASCAST_PLAN_H

#include <ascast/cells.h>
#include <ascast/map.h>

#ifdef __cplusplus
extern "C" {
#endif

/** The most storeys in a plan. */
enum { ASC_PLAN_MAX_STOREYS = 8 };

/** Bits for asc_plan_view::flags. */
enum {
    ASC_PLAN_ASCII = 1,     /**< Printable ASCII, in place of box drawing, blocks and arrows. */
    ASC_PLAN_FURNITURE = 2, /**< Shows props that block bodies, and short railings. */
    ASC_PLAN_SEEN_ONLY = 4, /**< Leaves out what asc_plan_see() has not reached. */
};

/** A map's walls and floors at each of a few heights. */
typedef struct asc_plan asc_plan;

/** A box along the map's axes. Its layout is frozen. */
typedef struct asc_plan_box {
    asc_vec3 low, high; /**< Its least and greatest corners. */
} asc_plan_box;

/** How to make a plan. */
typedef struct asc_plan_options {
    uint32_t size;        /**< sizeof this struct. */
    int32_t storey_count; /**< Of `heights`. Default 0, which finds the map's main floors. */
    const float *heights; /**< The height of each storey's floor, rising. */
    /** Boxes to leave out, such as secret rooms. On each storey whose floor is 1.2 m below some
     * part of one, every tile that it overlaps is shown as solid, with nothing on it. */
    const asc_plan_box *hidden;
    int32_t hidden_count;           /**< Of `hidden`; default 0. */
    const asc_allocator *allocator; /**< NULL for the C library's heap. */
} asc_plan_options;

/** The place that a storey or a zone takes on a plan. Its layout is frozen. */
typedef struct asc_plan_extent {
    asc_vec2 low, high; /**< The south-west and north-east corners of its bounds. */
    asc_vec3 middle;    /**< At the storey's height. A zone's lies in the zone, even in a ring. */
    float area;         /**< Of floor, in square metres. */
} asc_plan_extent;

/** Which part of a plan is shown, and where. */
typedef struct asc_plan_view {
    uint32_t size;     /**< sizeof this struct. */
    int32_t storey;    /**< Counting up from 0, the default. */
    asc_rect area;     /**< The cells that it fills. It may be partly off the buffer. */
    asc_vec2 centre;   /**< The point in the middle of `area`. */
    float yaw;         /**< The direction that is up; default pi / 2, north. */
    float scale;       /**< Metres to a column, from 0.001 to 16,384; default 1. */
    float cell_aspect; /**< A cell's width over its height, 0.01 to 100; default 0.5. */
    uint32_t flags;    /**< ASC_PLAN bits; default none. */
} asc_plan_view;

/** A plan's colours. The defaults are light lines on dark ground. */
typedef struct asc_plan_style {
    uint32_t size;        /**< sizeof this struct. */
    asc_colour paper;     /**< Solid rock, the unseen, and behind walls. It may be clear. */
    asc_colour floor;     /**< Where no zone's colour applies. */
    asc_colour furniture; /**< Laid over the floor by its alpha, for props and raised floors. */
    asc_colour water;     /**< Pools. */
    asc_colour stairs;    /**< The marks on steps, ramps, escalators and lifts. */
    asc_colour drop;      /**< The void over a lower storey. */
    asc_colour wall;      /**< Solid tiles, and tall panels that block sight. */
    asc_colour glass;     /**< Other tall panels. */
    asc_colour railing;   /**< Low panels. */
    asc_colour door;      /**< Where no door's own colour applies. */
    int32_t zone_count;   /**< Of `zone_colours`. */
    int32_t door_count;   /**< Of `door_colours`. */
    const asc_colour *zone_colours; /**< Floors, by zone id; alpha 0 leaves one to `floor`. */
    const asc_colour *door_colours; /**< By door id; alpha 0 is `door`, and `wall` hides one. */
} asc_plan_style;

/** Something shown on a plan, whatever its height. */
typedef struct asc_plan_marker {
    uint32_t size;     /**< sizeof this struct. */
    asc_vec2 position; /**< Where it is. */
    float yaw;         /**< The way that its arrow points. */
    asc_cell cell;     /**< Laid as by asc_cells_put(). Glyph 0, the default, is an arrow. */
    bool is_held;      /**< Off the view, it shows on the edge that lies towards it. */
} asc_plan_marker;

/** Fills in the defaults. */
ASC_API void asc_plan_options_init(asc_plan_options *options, size_t size);

/** Prepares a plan of a built map, which must outlive it; `options` may be NULL.
 *
 * It does not follow what is later added to the map. Free it with asc_plan_destroy().
 */
ASC_API asc_plan *asc_plan_create(const asc_map *map, const asc_plan_options *options,
                                  asc_error *error);

/** Frees a plan. NULL is allowed. */
ASC_API void asc_plan_destroy(asc_plan *plan);

/** How many storeys a plan has: at least one. */
ASC_API int32_t asc_plan_storey_count(const asc_plan *plan);

/** The highest storey whose floor is at most 1 m above `height`, or else 0. */
ASC_API int32_t asc_plan_storey_at(const asc_plan *plan, float height);

/** A storey with the walls around it, or NULL if there is none such. It lives with the plan. */
ASC_API const asc_plan_extent *asc_plan_storey_extent(const asc_plan *plan, int32_t storey);

/** A zone's part of a storey, or NULL if it has no floor there. It lives with the plan. */
ASC_API const asc_plan_extent *asc_plan_zone_extent(const asc_plan *plan, int32_t storey,
                                                    asc_id zone);

/** Fills in the defaults. */
ASC_API void asc_plan_view_init(asc_plan_view *view, size_t size);

/** Sets a view's centre and scale so that the rectangle from `low` to `high` just fits its area. */
ASC_API asc_status asc_plan_view_fit(asc_plan_view *view, asc_vec2 low, asc_vec2 high,
                                     asc_error *error);

/** Centres a view on `point` to the nearest cell, so that lines keep their shape as it scrolls. */
ASC_API asc_status asc_plan_view_follow(asc_plan_view *view, asc_vec2 point, asc_error *error);

/** Fills in the defaults. */
ASC_API void asc_plan_style_init(asc_plan_style *style, size_t size);

/** Replaces the cells of a view's area with the plan; `style` may be NULL for the defaults. */
ASC_API asc_status asc_plan_draw(const asc_plan *plan, const asc_plan_view *view,
                                 const asc_plan_style *style, asc_cells *cells, asc_error *error);

/** Fills in the defaults. */
ASC_API void asc_plan_marker_init(asc_plan_marker *marker, size_t size);

/** Draws a marker, and returns the cell that it took.
 *
 * The rectangle is empty if the marker is off the view and not held, or an argument is NULL or out
 * of range. With NULL `cells` it only finds the place.
 */
ASC_API asc_rect asc_plan_draw_marker(const asc_plan_view *view, const asc_plan_marker *marker,
                                      asc_cells *cells);

/** Writes `text` about a zone's middle, wrapped at spaces, and says whether it did.
 *
 * It writes nothing unless the text fits within both the zone and the view. With
 * ASC_PLAN_SEEN_ONLY, the middle must have been seen.
 */
ASC_API bool asc_plan_draw_label(const asc_plan *plan, const asc_plan_view *view, asc_id zone,
                                 const char *text, asc_colour colour, asc_cells *cells);

/** Remembers what is in level sight of `eye`, on the storey that it is over.
 *
 * `field_of_view` is centred on `yaw`, from 0 to 2 pi. The cost grows with it and with the square
 * of `distance`, which is held to 256 tiles.
 */
ASC_API asc_status asc_plan_see(asc_plan *plan, asc_vec3 eye, float yaw, float field_of_view,
                                float distance, asc_error *error);

/** Whether the tile at a point has been seen, on the storey at its height. */
ASC_API bool asc_plan_has_seen(const asc_plan *plan, asc_vec3 point);

/** The part of a storey that has been seen, or NULL if none has. It lives with the plan.
 *
 * Its bounds take in the walls, and its area grows whenever more is seen.
 */
ASC_API const asc_plan_extent *asc_plan_seen_extent(const asc_plan *plan, int32_t storey);

/** Forgets all that has been seen. */
ASC_API void asc_plan_forget(asc_plan *plan);

#ifdef __cplusplus
}
#endif

#endif
