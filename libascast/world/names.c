#include "world/names.h"

#include "base/hash.h"
#include "base/values.h"
#include "world/map.h"

enum { FIRST_SLOT_COUNT = 64 };

// The slot that holds a name, or the free one where it belongs. `count` is a power of two.
static name_slot *slot_for(name_slot *slots, int32_t count, int32_t kind, const char *name) {
    uint64_t hash = asc_hash_name(asc_hash_bytes(ASC_HASH_START, &kind, sizeof kind), name);
    for (;; hash++) {
        name_slot *slot = &slots[hash & (uint64_t)(count - 1)];
        if (slot->name == NULL || (slot->kind == kind && asc_same_name(slot->name, name))) {
            return slot;
        }
    }
}

// Keeps the table at most half full.
static bool make_room(asc_map *map, asc_error *error) {
    if (2 * (map->name_count + 1) <= map->name_slot_count) {
        return true;
    }
    const int32_t count = map->name_slot_count > 0 ? 2 * map->name_slot_count : FIRST_SLOT_COUNT;
    name_slot *slots = asc_allocate(&map->allocator, (size_t)count, sizeof *slots, error);
    if (slots == NULL) {
        return false;
    }
    for (int32_t i = 0; i < map->name_slot_count; i++) {
        const name_slot old = map->name_slots[i];
        if (old.name != NULL) {
            *slot_for(slots, count, old.kind, old.name) = old;
        }
    }
    asc_release(&map->allocator, map->name_slots);
    map->name_slots = slots;
    map->name_slot_count = count;
    return true;
}

bool asc_name_add(asc_map *map, int32_t kind, const char **name, asc_id id, asc_error *error) {
    if (*name == NULL) {
        return true;
    }
    const char *kept = make_room(map, error) ? asc_map_keep(map, *name, error) : NULL;
    if (kept == NULL) {
        return false;
    }
    name_slot *slot = slot_for(map->name_slots, map->name_slot_count, kind, kept);
    map->name_count += slot->name == NULL;
    *slot = (name_slot){kept, kind, id};
    *name = kept;
    return true;
}

asc_id asc_name_find(const asc_map *map, int32_t kind, const char *name) {
    if (map == NULL || name == NULL || map->name_slot_count == 0) {
        return ASC_NONE;
    }
    const name_slot *slot = slot_for(map->name_slots, map->name_slot_count, kind, name);
    return slot->name != NULL ? slot->id : ASC_NONE;
}
