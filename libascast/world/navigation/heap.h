// A binary heap of things to look at, least estimate first.
#ifndef ASC_WORLD_NAVIGATION_HEAP_H
#define ASC_WORLD_NAVIGATION_HEAP_H

#include "base/memory.h"

typedef struct candidate {
    float estimate;
    int32_t index;
} candidate;

typedef ASC_ARRAY(candidate) heap;

// False if memory runs out.
bool asc_heap_push(heap *open, candidate entry, const asc_allocator *allocator, asc_error *error);

// Takes out the best candidate and gives its index, or ASC_NONE if there is none.
int32_t asc_heap_pop(heap *open);

#endif
