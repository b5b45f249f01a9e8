// A hash table with linear probing. Slot value 0 is free, so stack 0 is never in it.
#include "world/layout/stacks.h"

#include "base/error.h"
#include "base/hash.h"
#include "world/map.h"

enum { FIRST_SLOT_COUNT = 64 };

// Doors move the planes' bases while a stack is in the table, so those are left out.
static uint64_t hash_of(const stack *tile) {
    uint64_t hash =
        asc_hash_bytes(ASC_HASH_START, tile->coats, (size_t)tile->coat_count * sizeof(solid_coat));
    for (int32_t i = 0; i < tile->count; i++) {
        const span *air = &tile->spans[i];
        const size_t rest = offsetof(span, water);
        hash = asc_hash_bytes(hash, &air->floor.slope, sizeof air->floor.slope);
        hash = asc_hash_bytes(hash, &air->ceiling.slope, sizeof air->ceiling.slope);
        hash = asc_hash_bytes(hash, (const char *)air + rest, sizeof *air - rest);
    }
    return hash;
}

static int32_t *slot_for(const asc_map *map, int32_t *slots, int32_t count, const stack *wanted) {
    for (uint64_t hash = hash_of(wanted);; hash++) {
        int32_t *slot = &slots[hash & (uint64_t)(count - 1)];
        if (*slot == 0 || same_stack(&map->stacks.items[*slot], wanted)) {
            return slot;
        }
    }
}

// Keeps the table at most half full.
static bool make_room(asc_map *map, asc_error *error) {
    if (2 * map->stacks.count <= map->stack_slot_count) {
        return true;
    }
    const int32_t count = map->stack_slot_count > 0 ? 2 * map->stack_slot_count : FIRST_SLOT_COUNT;
    int32_t *slots = asc_allocate(&map->allocator, (size_t)count, sizeof *slots, error);
    if (slots == NULL) {
        return false;
    }
    for (int32_t i = 1; i < map->stacks.count; i++) {
        *slot_for(map, slots, count, &map->stacks.items[i]) = i;
    }
    asc_release(&map->allocator, map->stack_slots);
    map->stack_slots = slots;
    map->stack_slot_count = count;
    return true;
}

asc_status asc_intern_stack(asc_map *map, const stack *wanted, int32_t *index, asc_error *error) {
    *index = 0;
    if (wanted->count == 0 && wanted->coat_count == 0) {
        return ASC_OK;
    }
    if (!make_room(map, error)) {
        return ASC_ERROR_MEMORY;
    }
    int32_t *slot = slot_for(map, map->stack_slots, map->stack_slot_count, wanted);
    if (*slot == 0) {
        if (map->stacks.count == ASC_MAP_MAX_TILE_KINDS) {
            return asc_fail(error, ASC_ERROR_LIMIT,
                            "a map may have at most %d different kinds of tile",
                            ASC_MAP_MAX_TILE_KINDS);
        }
        if (!ASC_RESERVE(&map->allocator, map->stacks, 1, error)) {
            return ASC_ERROR_MEMORY;
        }
        *slot = map->stacks.count++;
        map->stacks.items[*slot] = *wanted;
    }
    *index = *slot;
    return ASC_OK;
}

// Newest first, so that no stack that stays was placed by probing past a slot that is freed.
void asc_drop_stacks(asc_map *map, int32_t count) {
    while (map->stacks.count > count) {
        const stack *last = &map->stacks.items[--map->stacks.count];
        *slot_for(map, map->stack_slots, map->stack_slot_count, last) = 0;
    }
}
