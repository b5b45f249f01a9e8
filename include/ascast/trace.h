/** @file
 * Traces: what a straight line meets in a map, for hitscan and lines of sight.
 *
 * Floors, ceilings and walls stop every ray. Panels and props stop those that share an ASC_BLOCKS
 * bit with them, and the surface of water stops shots and sight from above. No call allocates.
 */
#ifndef ASCAST_TRACE_H
#define ASCAST_TRACE_H

#include <ascast/body.h>
#include <ascast/fixture.h>

#ifdef __cplusplus
extern "C" {
#endif

/** What a ray met. */
enum {
    ASC_HIT_NOTHING = 0, /**< It went its whole range. */
    ASC_HIT_SOLID = 1,   /**< It starts inside the map's rock, or off the map. */
    ASC_HIT_FLOOR = 2,   /**< A floor, or the bed under water. */
    ASC_HIT_CEILING = 3, /**< A ceiling. */
    ASC_HIT_WALL = 4,    /**< A wall, a riser or a soffit. */
    ASC_HIT_SKY = 5,     /**< A sky ceiling, or the wall that hangs from one. */
    ASC_HIT_WATER = 6,   /**< The surface of water. */
    ASC_HIT_PANEL = 7,   /**< A panel. */
    ASC_HIT_PROP = 8,    /**< A box of a prop. */
    ASC_HIT_BODY = 9,    /**< One of the ray's bodies. */
};

/** A line to trace. */
typedef struct asc_ray {
    uint32_t size;          /**< sizeof this struct. */
    asc_vec3 from;          /**< Where it starts. */
    asc_vec3 direction;     /**< Of any length. With none, only `from` is tested. */
    float range;            /**< How far it goes, 0 or more; by default across any map. */
    const asc_body *bodies; /**< Bodies that stop it; default none. */
    int32_t body_count;     /**< How many. */
    int32_t ignored_body;   /**< The index of one that does not, the shooter; default ASC_NONE. */
    uint32_t blocks;        /**< ASC_BLOCKS bits; default ASC_BLOCKS_SHOTS. */
} asc_ray;

/** Where a ray ended. Its layout is frozen. */
typedef struct asc_hit {
    int32_t kind;    /**< An ASC_HIT value. */
    float distance;  /**< From the start: 0 from inside something, the range if it met nothing. */
    asc_vec3 point;  /**< Where it ended. */
    asc_vec3 normal; /**< The unit vector out of the surface; zero from inside, or for nothing. */
    asc_id material; /**< What the surface shows, or ASC_NONE. */
    asc_id door;     /**< The door that moves the surface, or ASC_NONE. */
    int32_t body;    /**< The index of the body, or ASC_NONE. */
} asc_hit;

/** Fills in the defaults. */
ASC_API void asc_ray_init(asc_ray *line, size_t size);

/** Finds the first thing that a ray meets in a built map. */
ASC_API asc_status asc_map_trace(const asc_map *map, const asc_ray *line, asc_hit *hit,
                                 asc_error *error);

/** Whether nothing that stops `blocks` lies between two points: with ASC_BLOCKS_SIGHT, a line of
 * sight. It is quicker than a trace.
 *
 * False also if the map is not built or a point is not finite.
 */
ASC_API bool asc_map_line_is_clear(const asc_map *map, asc_vec3 from, asc_vec3 to, uint32_t blocks);

/** How much a map muffles a sound on its way to `ears`, for asc_voice::muffle.
 *
 * It is 0 in the open, 0.3 behind cover that the sound clears a metre higher, and 0.92 behind
 * whatever else stops shots. Nothing within `girth` metres of `source` is in the way, so a sound
 * may come from a surface or from inside a prop. No map, or NaN, counts as a wall.
 */
ASC_API float asc_map_muffle(const asc_map *map, asc_vec3 ears, asc_vec3 source, float girth);

#ifdef __cplusplus
}
#endif

#endif
