/** @file
 * Bodies: upright cylinders that walk, slide, climb steps, fall and are carried through a map.
 *
 * A body rests on the highest floor under any part of it, so on a slope its middle is a little
 * above the floor. The same calls give the same bits on every platform. Bodies do not stop each
 * other, and no call here allocates.
 */
#ifndef ASCAST_BODY_H
#define ASCAST_BODY_H

#include <ascast/map.h>

#ifdef __cplusplus
extern "C" {
#endif

/** Limits on a body. */
enum {
    ASC_BODY_MAX_SIZE = 16,    /**< Metres of radius or height. The least of each is 0.05. */
    ASC_BODY_MAX_SPEED = 1000, /**< In m/s along each axis; a faster body is slowed to it. */
};

/** Bits for asc_body::state. They tell how the last move ended. */
enum {
    ASC_BODY_GROUNDED = 1, /**< It stands on a floor or a prop. */
    ASC_BODY_BLOCKED = 2,  /**< Something stopped it or turned it aside. */
    ASC_BODY_CARRIED = 4,  /**< It stands on a moving floor. */
    /** A door had closed on it, or it was in a solid, and it was put out. */
    ASC_BODY_SQUEEZED = 8,
    ASC_BODY_STUCK = 16, /**< It is in a solid with no room within 16 m, and has not moved. */
};

/** Plain data with no padding, to be copied and hashed. Its layout is frozen. */
typedef struct asc_body {
    asc_vec3 position;   /**< The middle of its feet. */
    asc_vec3 velocity;   /**< Its own, in m/s, before water and moving floors have their say. */
    float radius;        /**< Default 0.3. */
    float height;        /**< Default 1.75. */
    float step_height;   /**< The most it steps up or down, to half its height; default 0.45. */
    float gravity;       /**< In m/s², 0 to 1000; default 16. */
    uint32_t state;      /**< ASC_BODY bits. Set by the library, as are the fields below. */
    float water_depth;   /**< How far under water its feet are, or 0. */
    asc_id lift;         /**< The door that moves the floor under it, or ASC_NONE. */
    float lift_openness; /**< Where that door stood after the last move. */
} asc_body;

/** A body the size of a person, at rest at the origin. */
ASC_API asc_body asc_body_default(void);

/** Whether a body of this size has room with its feet at `position`, or up to a step above it.
 *
 * False also if the map is not built or an argument is bad.
 */
ASC_API bool asc_body_fits(const asc_body *body, const asc_map *map, asc_vec3 position);

/** Puts a body at rest at `position`, or on the floor there if that is within a step.
 *
 * Fails with ASC_ERROR_ARGUMENT where it does not fit.
 */
ASC_API asc_status asc_body_place(asc_body *body, const asc_map *map, asc_vec3 position,
                                  asc_error *error);

/** Moves a body through a built map for `seconds`, from 0 to 1.
 *
 * Set its velocity first; an upward one makes it leave the ground. The move adds gravity, and takes
 * away whatever part of the velocity runs into something. It adds no friction.
 */
ASC_API asc_status asc_body_move(asc_body *body, const asc_map *map, float seconds,
                                 asc_error *error);

/** Finds the height of the floor or prop straight below a point; under water, of the bed.
 *
 * False, with `height` untouched, inside a solid, if the map is not built or an argument is bad.
 */
ASC_API bool asc_map_floor_below(const asc_map *map, asc_vec3 point, float *height);

#ifdef __cplusplus
}
#endif

#endif
