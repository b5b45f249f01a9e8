// Each distinct stack is stored once, so that tiles compare by index.
#ifndef ASC_WORLD_LAYOUT_STACKS_H
#define ASC_WORLD_LAYOUT_STACKS_H

#include "world/geometry.h"

// Finds the index of a stack, which is added if it is new. Its unused spans and coats must be
// those of solid_stack().
asc_status asc_intern_stack(asc_map *map, const stack *wanted, int32_t *index, asc_error *error);

// Takes back the stacks that were added since there were `count`. No door may have moved since.
void asc_drop_stacks(asc_map *map, int32_t count);

// Whether two stacks have the same bits. That -0 differs from 0 only costs a second copy.
static inline bool same_stack(const stack *a, const stack *b) {
    // NOLINTNEXTLINE(bugprone-suspicious-memory-comparison,cert-exp42-c,cert-flp37-c)
    return memcmp(a, b, sizeof *a) == 0;
}

#endif
