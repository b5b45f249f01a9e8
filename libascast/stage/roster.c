// Records come a page at a time, and pages never move.
#include "stage/roster.h"

#include "base/error.h"

#include <string.h>

static bool add_page(roster *list, const asc_allocator *allocator, asc_error *error) {
    const int32_t first = list->slots.count;
    if (first > ROSTER_SLOT_MASK) {
        asc_fail(error, ASC_ERROR_LIMIT, "a stage may have at most %d %s", first, list->noun);
        return false;
    }
    char *page = ASC_RESERVE(allocator, list->slots, ROSTER_PAGE, error)
                     ? asc_allocate(allocator, ROSTER_PAGE, list->record_size, error)
                     : NULL;
    if (page == NULL) {
        return false;
    }
    for (int32_t index = 0; index < ROSTER_PAGE; index++) {
        list->slots.items[first + index] =
            (roster_slot){.record = page + index * list->record_size,
                          .id = first + index,
                          .next_free = index + 1 < ROSTER_PAGE ? first + index + 2 : 0};
    }
    list->slots.count += ROSTER_PAGE;
    list->first_free = first + 1;
    return true;
}

void *asc_roster_add(roster *list, asc_id *id, const asc_allocator *allocator, asc_error *error) {
    if (list->first_free == 0 && !add_page(list, allocator, error)) {
        *id = ASC_NONE;
        return NULL;
    }
    roster_slot *slot = &list->slots.items[list->first_free - 1];
    list->first_free = slot->next_free;
    slot->is_used = true;
    *id = slot->id;
    return memset(slot->record, 0, list->record_size);
}

void asc_roster_remove(roster *list, asc_id id) {
    roster_slot *slot = &list->slots.items[id & ROSTER_SLOT_MASK];
    slot->is_used = false;
    slot->id = (asc_id)(((uint32_t)id + ROSTER_SLOT_MASK + 1) & INT32_MAX);
    slot->next_free = list->first_free;
    list->first_free = (id & ROSTER_SLOT_MASK) + 1;
}

void asc_roster_free(roster *list, const asc_allocator *allocator) {
    for (int32_t slot = 0; slot < list->slots.count; slot += ROSTER_PAGE) {
        asc_release(allocator, list->slots.items[slot].record);
    }
    asc_release(allocator, list->slots.items);
}
