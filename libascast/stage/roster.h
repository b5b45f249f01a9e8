// Records that keep their address, named by ids that go stale when a record is removed.
#ifndef ASC_STAGE_ROSTER_H
#define ASC_STAGE_ROSTER_H

#include "base/memory.h"

// An id is a slot, under the count of times that the slot has been reused.
enum { ROSTER_SLOT_BITS = 20, ROSTER_SLOT_MASK = (1 << ROSTER_SLOT_BITS) - 1, ROSTER_PAGE = 64 };

typedef struct roster_slot {
    void *record;
    asc_id id;
    int32_t next_free; // Another free slot + 1, or 0.
    bool is_used;
} roster_slot;

// With its first two fields set and the rest zero, it is empty.
typedef struct roster {
    const char *noun; // What messages call the records.
    size_t record_size;
    ASC_ARRAY(roster_slot) slots;
    int32_t first_free; // A slot + 1, or 0.
} roster;

// A zeroed record and its id, or NULL and ASC_NONE.
void *asc_roster_add(roster *list, asc_id *id, const asc_allocator *allocator, asc_error *error);

// `id` must be in use.
void asc_roster_remove(roster *list, asc_id id);

void asc_roster_free(roster *list, const asc_allocator *allocator);

// The record in a slot below `slots.count`, or NULL if that is free.
static inline void *roster_at(const roster *list, int32_t slot) {
    return list->slots.items[slot].is_used ? list->slots.items[slot].record : NULL;
}

static inline void *roster_find(const roster *list, asc_id id) {
    const int32_t slot = id & ROSTER_SLOT_MASK;
    return slot < list->slots.count && list->slots.items[slot].id == id ? roster_at(list, slot)
                                                                        : NULL;
}

#endif
