/** @file
 * Navigation: where a body can get to on foot, and by what way.
 *
 * Paths keep to the rules of asc_body_move(), across storeys and with doors as they stand. They
 * take steps, slopes and drops, but no jumps, and they do not wait for lifts.
 */
#ifndef ASCAST_NAVIGATION_H
#define ASCAST_NAVIGATION_H

#include <ascast/body.h>

#ifdef __cplusplus
extern "C" {
#endif

/** What has been learnt of one map for one size of body. Each thread needs its own. */
typedef struct asc_navigator asc_navigator;

/** How to make a navigator. */
typedef struct asc_navigator_options {
    uint32_t size;     /**< sizeof this struct. */
    float radius;      /**< Of the body; this and the next two default to asc_body_default()'s. */
    float height;      /**< Of the body. */
    float step_height; /**< Of the body. */
    float max_drop;    /**< The highest ledge that it will walk off; default 2. */
    float speed;       /**< In m/s; it cannot go against a floor that is as fast. Default 4. */
    float spacing;     /**< Between the points searched, 0.05 to 8; default 0, to suit the tiles. */
    int32_t max_nodes; /**< Points kept, at about 120 bytes each; default 1,048,576. */
    const asc_allocator *allocator; /**< NULL for the C library's heap. */
} asc_navigator_options;

/** A way to walk: straight to each waypoint in turn. Its layout is frozen. */
typedef struct asc_path {
    const asc_vec3 *waypoints; /**< At the feet. Valid until the navigator's next query. */
    int32_t count;             /**< 0 if there is no way. The start is not among them. */
    float length;              /**< Metres, from the start. */
} asc_path;

/** Fills in the defaults. */
ASC_API void asc_navigator_options_init(asc_navigator_options *options, size_t size);

/** Makes a navigator for a map, which must outlive it; `options` may be NULL.
 *
 * Making it goes once over the map, so do that with the level and not in play. It then explores
 * only as far as queries lead it, and allocates only while it meets new ground. It starts afresh
 * when the map is built again. Free it with asc_navigator_destroy().
 */
ASC_API asc_navigator *asc_navigator_create(const asc_map *map,
                                            const asc_navigator_options *options, asc_error *error);

/** Frees a navigator. NULL is allowed. */
ASC_API void asc_navigator_destroy(asc_navigator *navigator);

/** Finds a short way from the floor below `from` to the floor below `to`.
 *
 * That there is none, or that an end is inside a solid, is no failure: the path is empty. Fails
 * with ASC_ERROR_LIMIT if the search needs more than `max_nodes` points.
 */
ASC_API asc_status asc_navigator_find_path(asc_navigator *navigator, asc_vec3 from, asc_vec3 to,
                                           asc_path *path, asc_error *error);

/** Finds the zones and marks that can be come to from the floor below `from`, given that every door
 * can be opened and shut and every lift ridden. It is for checking a level.
 *
 * It sets a flag for each zone and mark; the counts must be the map's. `options` may be NULL. The
 * doors move during the call, and end as they were. Open floor takes few points, of about 40 bytes
 * each. If more than `max_nodes` are needed it fails with ASC_ERROR_LIMIT, and the flags hold what
 * was found until then.
 */
ASC_API asc_status asc_map_find_reach(asc_map *map, const asc_navigator_options *options,
                                      asc_vec3 from, bool *zones, int32_t zone_count, bool *marks,
                                      int32_t mark_count, asc_error *error);

#ifdef __cplusplus
}
#endif

#endif
