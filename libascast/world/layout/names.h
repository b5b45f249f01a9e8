// The names of a map's materials, props, doors and the like: one hash table for every kind.
#ifndef ASC_WORLD_LAYOUT_NAMES_H
#define ASC_WORLD_LAYOUT_NAMES_H

#include "base/memory.h"

#include <ascast/map.h>

// Names of different kinds do not clash.
enum { NAME_ART, NAME_MATERIAL, NAME_PROP, NAME_SHEET, NAME_DOOR, NAME_ZONE, NAME_MARK };

typedef struct name_slot {
    const char *name; // NULL in a free slot
    int32_t kind;
    asc_id id;
} name_slot;

typedef struct name_table {
    name_slot *slots;
    int32_t count, slot_count;
} name_table;

// Makes room for one more name. False if memory runs out.
bool asc_names_reserve(name_table *names, const asc_allocator *allocator, asc_error *error);

// Adds an entry, or replaces the one of its kind and name. Its name must outlive the table.
void asc_names_put(name_table *names, name_slot entry);

// The id that a name stands for, in any ASCII letter case, or ASC_NONE.
asc_id asc_names_get(const name_table *names, int32_t kind, const char *name);

#endif
