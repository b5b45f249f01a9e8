/** @file
 * What a map tells the game about its places: zones, marks and things.
 *
 * Names, kinds and keys match in any ASCII letter case. Pointers that these calls return stay valid
 * until another of the same kind is added.
 */
#ifndef ASCAST_PLACE_H
#define ASCAST_PLACE_H

#include <ascast/map.h>

#ifdef __cplusplus
extern "C" {
#endif

/** A named part of the map: the storeys that carry its id. */
typedef struct asc_zone {
    uint32_t size;      /**< sizeof this struct. */
    asc_colour ambient; /**< Replaces the atmosphere's ambient light here; default none. */
    const char *name;   /**< Unique among the map's zones. */
} asc_zone;

/** A named place to stand. */
typedef struct asc_mark {
    uint32_t size;     /**< sizeof this struct. */
    float yaw;         /**< The way to face. */
    const char *name;  /**< Unique among the map's marks. */
    asc_vec3 position; /**< At the feet. */
} asc_mark;

/** Something that only the game understands: an enemy, a pickup, a trigger. */
typedef struct asc_thing {
    uint32_t size;      /**< sizeof this struct. */
    float yaw;          /**< The way it faces. */
    const char *kind;   /**< What it is. */
    asc_vec3 position;  /**< At its feet. */
    const char *origin; /**< For messages: from level text, `file:line:column`; default "". */
} asc_thing;

/** Fills in the defaults. */
ASC_API void asc_zone_init(asc_zone *zone, size_t size);

/** Adds a zone and returns its id, for storeys to name. */
ASC_API asc_id asc_map_add_zone(asc_map *map, const asc_zone *zone, asc_error *error);

/** The zone with this name, or ASC_NONE. */
ASC_API asc_id asc_map_find_zone(const asc_map *map, const char *name);

/** How many zones the map has. */
ASC_API int32_t asc_map_zone_count(const asc_map *map);

/** A zone, or NULL if there is none such. */
ASC_API const asc_zone *asc_map_zone(const asc_map *map, asc_id zone);

/** The zone of the storey that holds a point, or ASC_NONE. */
ASC_API asc_id asc_map_zone_at(const asc_map *map, asc_vec3 position);

/** Fills in the defaults. */
ASC_API void asc_mark_init(asc_mark *mark, size_t size);

/** Adds a mark and returns its id. */
ASC_API asc_id asc_map_add_mark(asc_map *map, const asc_mark *mark, asc_error *error);

/** The mark with this name, or ASC_NONE. */
ASC_API asc_id asc_map_find_mark(const asc_map *map, const char *name);

/** How many marks the map has. */
ASC_API int32_t asc_map_mark_count(const asc_map *map);

/** A mark, or NULL if there is none such. */
ASC_API const asc_mark *asc_map_mark(const asc_map *map, asc_id mark);

/** Finds a place to stand that has a long view, and the way to face there, for a map with no marks.
 *
 * False, with both untouched, if it finds no room for a person, the map is not built or an
 * argument is NULL.
 */
ASC_API bool asc_map_find_viewpoint(const asc_map *map, asc_vec3 *feet, float *yaw);

/** Fills in the defaults. */
ASC_API void asc_thing_init(asc_thing *thing, size_t size);

/** Adds a thing and returns its id. */
ASC_API asc_id asc_map_add_thing(asc_map *map, const asc_thing *thing, asc_error *error);

/** How many things the map has. */
ASC_API int32_t asc_map_thing_count(const asc_map *map);

/** A thing, or NULL if there is none such. */
ASC_API const asc_thing *asc_map_thing(const asc_map *map, asc_id thing);

/** Gives a thing a property, in place of any with the same key. */
ASC_API asc_status asc_map_set_property(asc_map *map, asc_id thing, const char *key,
                                        const char *value, asc_error *error);

/** The value of a thing's property, or NULL. It lives as long as the map. */
ASC_API const char *asc_map_property(const asc_map *map, asc_id thing, const char *key);

/** A thing's keys in the order of their setting: the one after `key`, the first for NULL, and NULL
 * after the last. It lives as long as the map. */
ASC_API const char *asc_map_next_property(const asc_map *map, asc_id thing, const char *key);

/** Reads a property as `count` numbers joined by commas, from 1 to 4, whatever the locale.
 *
 * If the thing has no such property it succeeds, and leaves `numbers` as they are.
 */
ASC_API asc_status asc_map_property_numbers(const asc_map *map, asc_id thing, const char *key,
                                            float *numbers, int32_t count, asc_error *error);

#ifdef __cplusplus
}
#endif

#endif
