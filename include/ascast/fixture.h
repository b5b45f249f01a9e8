/** @file
 * What stands in a map without being its tiles: panels, props and signs.
 */
#ifndef ASCAST_FIXTURE_H
#define ASCAST_FIXTURE_H

#include <ascast/map.h>

#ifdef __cplusplus
extern "C" {
#endif

/** What a panel or prop stops, and what a trace is stopped by. */
enum {
    ASC_BLOCKS_BODIES = 1, /**< Movement. */
    ASC_BLOCKS_SHOTS = 2,  /**< Hitscan and projectiles. */
    ASC_BLOCKS_SIGHT = 4,  /**< Lines of sight, and light. */
    ASC_BLOCKS_ALL = 7,    /**< All three. */
};

/** The most characters on a sign. */
enum { ASC_SIGN_MAX_LENGTH = 48 };

/** An upright sheet with no thickness: glass, a railing, a shutter, a poster.
 *
 * It usually runs along tile edges, but may join any two points. It is drawn from both sides.
 */
typedef struct asc_panel {
    uint32_t size;    /**< sizeof this struct. */
    asc_vec3 from;    /**< The bottom of one end. */
    asc_vec3 to;      /**< The bottom of the other; a different z makes it slope. */
    float height;     /**< Its height at `from`; default 1. */
    float end_height; /**< Its height at `to`; default 0, the same as `height`. */
    asc_id material;  /**< Default 0. */
    asc_colour cap;   /**< A rail along the top; default none. */
    uint32_t blocks;  /**< ASC_BLOCKS bits; default all. */
    asc_id door;      /**< The door that slides it, or ASC_NONE. */
} asc_panel;

/** One box of a prop, in the prop's own space, where +x is its front. */
typedef struct asc_box {
    uint32_t size;         /**< sizeof this struct. */
    asc_vec3 base;         /**< The middle of its underside. */
    asc_vec3 extent;       /**< Its full size along x, y and z; default 1 each. */
    float yaw;             /**< Turns it about `base`. */
    asc_id material;       /**< Default 0. */
    asc_id top_material;   /**< Or ASC_NONE for `material`. */
    asc_id front_material; /**< On the +x face, or ASC_NONE for `material`. */
    asc_id back_material;  /**< On the -x face, or ASC_NONE for `material`. */
    asc_colour cap;        /**< A line around the top; default none. */
    uint32_t blocks;       /**< ASC_BLOCKS bits; default all. */
} asc_box;

/** Bits for asc_sign::flags. */
enum {
    ASC_SIGN_BATTERY = 1, /**< It keeps its glow whatever the atmosphere's power. */
};

/** Glowing upright lettering: a pixel font nearby, plain letters far off, never mirrored. */
typedef struct asc_sign {
    uint32_t size;     /**< sizeof this struct. */
    asc_colour colour; /**< Default white. */
    const char *text;  /**< One line. */
    asc_vec3 centre;   /**< The middle of the lettering; keep it 2 cm or more off a wall. */
    float yaw;         /**< The way it faces. */
    float height;      /**< Of a letter; default 0.6. */
    float max_width;   /**< Letters are narrowed to fit this; default 0, no limit. */
    float glow;        /**< From 0, paint that the map lights, to 1, the default. */
    uint32_t flags;    /**< ASC_SIGN bits; default none. */
} asc_sign;

/** Fills in the defaults. */
ASC_API void asc_panel_init(asc_panel *panel, size_t size);

/** Adds a panel and returns its id. */
ASC_API asc_id asc_map_add_panel(asc_map *map, const asc_panel *panel, asc_error *error);

/** Starts a prop with no boxes and returns its id. Its name, which may be NULL, hides any
 * earlier prop's. */
ASC_API asc_id asc_map_add_prop(asc_map *map, const char *name, asc_error *error);

/** The prop with this name, or ASC_NONE. Names match in any ASCII letter case. */
ASC_API asc_id asc_map_find_prop(const asc_map *map, const char *name);

/** Fills in the defaults. */
ASC_API void asc_box_init(asc_box *box, size_t size);

/** Adds a box to a prop. Copies that are already placed do not get it. */
ASC_API asc_status asc_map_add_box(asc_map *map, asc_id prop, const asc_box *box, asc_error *error);

/** Places a copy of a prop with its origin at `position`, turned by `yaw`. */
ASC_API asc_status asc_map_place_prop(asc_map *map, asc_id prop, asc_vec3 position, float yaw,
                                      asc_error *error);

/** Fills in the defaults. */
ASC_API void asc_sign_init(asc_sign *sign, size_t size);

/** Adds a sign and returns its id. */
ASC_API asc_id asc_map_add_sign(asc_map *map, const asc_sign *sign, asc_error *error);

#ifdef __cplusplus
}
#endif

#endif
