/** @file
 * The map: a grid of tiles, each a stack of up to four storeys of air in solid rock.
 *
 * Tile (0, 0) has its south-west corner at the origin. A new map is all solid. Add materials,
 * storeys, fixtures and lights, then call asc_map_build() before drawing, tracing or moving in it.
 */
#ifndef ASCAST_MAP_H
#define ASCAST_MAP_H

#include <ascast/base.h>

#ifdef __cplusplus
extern "C" {
#endif

/** Limits on a map. */
enum {
    ASC_MAP_MAX_SIDE = 2048,   /**< Tiles along x or y. */
    ASC_MAP_MAX_STOREYS = 4,   /**< Storeys stacked in one tile. */
    ASC_MAP_MAX_REACH = 16384, /**< Metres from the origin, along any axis. */
    /** Different kinds of tile, counting those that were later replaced. */
    ASC_MAP_MAX_TILE_KINDS = 262144,
    /** Storeys, where a rectangle of equal tiles, up to 32 a side, counts as one tile. */
    ASC_MAP_MAX_SECTORS = 524288,
    /** Such rectangles reached by lamps, props and panels, summed over them all. */
    ASC_MAP_MAX_CONTACTS = 4194304,
    /** Millions of tests of a ray against a shape, as estimated before the light is baked. */
    ASC_MAP_MAX_BAKE_MILLIONS = 20000,
};

/** A world, with the materials, props and sprite sheets that it uses. */
typedef struct asc_map asc_map;

/** How to make a map. */
typedef struct asc_map_options {
    uint32_t size;                  /**< sizeof this struct. */
    int32_t width, depth;           /**< Tiles along x and y; default 32 each. */
    float tile_size;                /**< Metres, 0.1 to 8; default 1. */
    const asc_allocator *allocator; /**< NULL for the C library's heap. */
} asc_map_options;

/** What a door moves in a storey. */
enum { ASC_DOOR_MOVES_CEILING = 1, ASC_DOOR_MOVES_FLOOR = 2 };

/** A span of air between a floor and a ceiling. */
typedef struct asc_storey {
    uint32_t size;           /**< sizeof this struct. */
    float floor, ceiling;    /**< Heights at the area's south-west corner; default 0 and 3. */
    asc_vec2 floor_slope;    /**< Metres of rise per metre east and north. */
    asc_vec2 ceiling_slope;  /**< The same for the ceiling. */
    asc_id floor_material;   /**< Default 0, the plain material that every map has. */
    asc_id ceiling_material; /**< Default 0. */
    asc_id wall_material;    /**< The walls seen from this storey; default 0. */
    asc_id riser_material;   /**< The side of this floor seen from a lower one, or ASC_NONE. */
    asc_id soffit_material;  /**< The side of this ceiling seen from a higher one, or ASC_NONE. */
    asc_colour cap;          /**< A line along the top of the riser; default none. */
    float datum;             /**< The height from which wall patterns are laid; default 0. */
    float water;             /**< Depth of the water that stands on the floor; default 0. */
    asc_vec2 carry;          /**< How fast the floor carries bodies, in m/s. */
    asc_id zone;             /**< The zone that it belongs to, or ASC_NONE. */
    asc_id door;             /**< The door that moves it, or ASC_NONE. */
    uint32_t door_moves;     /**< ASC_DOOR_MOVES bits; default the ceiling. */
} asc_storey;

/** A door or lift: something that slides the panels and storeys that name it. */
typedef struct asc_door {
    uint32_t size;    /**< sizeof this struct. */
    float openness;   /**< From 0, as the parts were added, to 1; default 0. */
    const char *name; /**< Unique among the map's doors. */
    asc_vec3 travel;  /**< How far it slides when fully open; storeys use z alone. */
} asc_door;

/** Fills in the defaults. */
ASC_API void asc_map_options_init(asc_map_options *options, size_t size);

/** Makes an all-solid map. Free it with asc_map_destroy(). */
ASC_API asc_map *asc_map_create(const asc_map_options *options, asc_error *error);

/** Frees a map and all that it holds. NULL is allowed. */
ASC_API void asc_map_destroy(asc_map *map);

/** The map's size along x and y, in metres. */
ASC_API asc_vec2 asc_map_extent(const asc_map *map);

/** Fills in the defaults. */
ASC_API void asc_storey_init(asc_storey *storey, size_t size);

/** Opens a storey in each tile of `area`, in place of any storeys that it overlaps there.
 *
 * The ceiling must be above the floor throughout, unless a door opens them. Fails with
 * ASC_ERROR_LIMIT if a tile would hold more than ASC_MAP_MAX_STOREYS, or the map more than
 * ASC_MAP_MAX_TILE_KINDS.
 */
ASC_API asc_status asc_map_add_storey(asc_map *map, asc_rect area, const asc_storey *storey,
                                      asc_error *error);

/** Removes the storeys of `area` that reach between two heights: a wall or a pillar.
 *
 * Its faces show `material` or, with ASC_NONE, the wall material of the storey that sees them.
 * Solids at other heights keep their own materials: a tile remembers the last four.
 */
ASC_API asc_status asc_map_add_solid(asc_map *map, asc_rect area, float bottom, float top,
                                     asc_id material, asc_error *error);

/** Prepares the map for drawing, tracing and moving, and bakes its light.
 *
 * Call it again after adding storeys, solids, fixtures or lights; until then, calls that need a
 * built map fail with ASC_ERROR_STATE. Fails with ASC_ERROR_LIMIT, before any baking, if the map is
 * past one of the limits above.
 */
ASC_API asc_status asc_map_build(asc_map *map, asc_error *error);

/** Fills in the defaults. */
ASC_API void asc_door_init(asc_door *door, size_t size);

/** Adds a door and returns its id, for panels and storeys to name. */
ASC_API asc_id asc_map_add_door(asc_map *map, const asc_door *door, asc_error *error);

/** The door with this name, or ASC_NONE. Names match in any ASCII letter case. */
ASC_API asc_id asc_map_find_door(const asc_map *map, const char *name);

/** How many doors the map has. */
ASC_API int32_t asc_map_door_count(const asc_map *map);

/** A door as it stands now, or NULL. Valid until the next door is added. */
ASC_API const asc_door *asc_map_door(const asc_map *map, asc_id door);

/** Slides a door to an openness from 0 to 1.
 *
 * The map stays built. The light around the door is baked again when it comes fully open or shut.
 */
ASC_API asc_status asc_map_set_door(asc_map *map, asc_id door, float openness, asc_error *error);

#ifdef __cplusplus
}
#endif

#endif
