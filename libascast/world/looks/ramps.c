#include "world/looks/ramps.h"

#include "base/error.h"
#include "base/hash.h"

#include <string.h>

// The slot that holds a ramp, or the free one, which is 0, where it belongs.
static uint16_t *slot_for(palette *tables, const ramp *wanted) {
    const size_t count = sizeof tables->ramp_slots / sizeof *tables->ramp_slots;
    for (uint64_t hash = asc_hash_bytes(ASC_HASH_START, wanted, sizeof *wanted);; hash++) {
        uint16_t *slot = &tables->ramp_slots[hash % count];
        if (*slot == 0 || memcmp(&tables->ramps.items[*slot], wanted, sizeof *wanted) == 0) {
            return slot;
        }
    }
}

int32_t asc_palette_ramp(palette *tables, const uint32_t *glyphs, int32_t count,
                         const asc_allocator *allocator, asc_error *error) {
    if (count == 1 && glyphs[0] < ASCII_RAMPS && tables->ramps.count >= ASCII_RAMPS) {
        return (int32_t)glyphs[0];
    }
    ramp stretched;
    for (int32_t level = 0; level < ASC_RAMP_MAX_GLYPHS; level++) {
        stretched.glyphs[level] = glyphs[(2 * level + 1) * count / (2 * ASC_RAMP_MAX_GLYPHS)];
    }
    uint16_t *slot = slot_for(tables, &stretched);
    if (*slot != 0) {
        return *slot;
    }
    if (tables->ramps.count == MAX_RAMPS) {
        asc_fail(error, ASC_ERROR_LIMIT,
                 "a map may have at most %d different ramps and pattern glyphs outside ASCII",
                 MAX_RAMPS - ASCII_RAMPS);
        return ASC_NONE;
    }
    if (!ASC_RESERVE(allocator, tables->ramps, 1, error)) {
        return ASC_NONE;
    }
    *slot = (uint16_t)tables->ramps.count;
    tables->ramps.items[tables->ramps.count] = stretched;
    return tables->ramps.count++;
}

// Newest first, so that no ramp that stays was placed by probing past a slot that is freed.
void asc_drop_ramps(palette *tables, int32_t count) {
    while (tables->ramps.count > count) {
        *slot_for(tables, &tables->ramps.items[--tables->ramps.count]) = 0;
    }
}
