#include "world/layout/names.h"

#include "base/hash.h"
#include "base/values.h"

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
bool asc_names_reserve(name_table *names, const asc_allocator *allocator, asc_error *error) {
    if (2 * (names->count + 1) <= names->slot_count) {
        return true;
    }
    const int32_t count = names->slot_count > 0 ? 2 * names->slot_count : FIRST_SLOT_COUNT;
    name_slot *slots = asc_allocate(allocator, (size_t)count, sizeof *slots, error);
    if (slots == NULL) {
        return false;
    }
    for (int32_t i = 0; i < names->slot_count; i++) {
        const name_slot old = names->slots[i];
        if (old.name != NULL) {
            *slot_for(slots, count, old.kind, old.name) = old;
        }
    }
    asc_release(allocator, names->slots);
    names->slots = slots;
    names->slot_count = count;
    return true;
}

void asc_names_put(name_table *names, name_slot entry) {
    name_slot *slot = slot_for(names->slots, names->slot_count, entry.kind, entry.name);
    names->count += slot->name == NULL;
    *slot = entry;
}

asc_id asc_names_get(const name_table *names, int32_t kind, const char *name) {
    if (names->slot_count == 0) {
        return ASC_NONE;
    }
    const name_slot *slot = slot_for(names->slots, names->slot_count, kind, name);
    return slot->name != NULL ? slot->id : ASC_NONE;
}
