// The names of a map's materials, props, doors and the like: one hash table for every kind.
#ifndef ASC_WORLD_NAMES_H
#define ASC_WORLD_NAMES_H

#include <ascast/map.h>

// Names of different kinds do not clash.
enum { NAME_ART, NAME_MATERIAL, NAME_PROP, NAME_SHEET, NAME_DOOR, NAME_ZONE, NAME_MARK };

typedef struct name_slot {
    const char *name; // NULL in a free slot
    int32_t kind;
    asc_id id;
} name_slot;

// Makes `*name` stand for `id` from now on, and points `*name` at a copy that the map keeps.
// A NULL name is allowed, and names nothing.
bool asc_name_add(asc_map *map, int32_t kind, const char **name, asc_id id, asc_error *error);

// The id that a name stands for, in any ASCII letter case, or ASC_NONE. NULLs are allowed.
asc_id asc_name_find(const asc_map *map, int32_t kind, const char *name);

#endif
