#include "world/navigation/heap.h"

bool asc_heap_push(heap *open, candidate entry, const asc_allocator *allocator, asc_error *error) {
    if (open->count == open->capacity && !ASC_RESERVE(allocator, *open, 1, error)) {
        return false;
    }
    candidate *items = open->items;
    int32_t hole = open->count++;
    while (hole > 0 && entry.estimate < items[(hole - 1) / 2].estimate) {
        items[hole] = items[(hole - 1) / 2];
        hole = (hole - 1) / 2;
    }
    items[hole] = entry;
    return true;
}

int32_t asc_heap_pop(heap *open) {
    if (open->count == 0) {
        return ASC_NONE;
    }
    candidate *items = open->items;
    const int32_t best = items[0].index;
    const int32_t count = --open->count;
    int32_t hole = 0;
    for (int32_t child = 1; child < count; child = 2 * hole + 1) {
        child += child + 1 < count && items[child + 1].estimate < items[child].estimate;
        if (items[child].estimate >= items[count].estimate) {
            break;
        }
        items[hole] = items[child];
        hole = child;
    }
    items[hole] = items[count];
    return best;
}
