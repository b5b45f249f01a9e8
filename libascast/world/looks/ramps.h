// The ramps of a map's palette, each stored once.
#ifndef ASC_WORLD_LOOKS_RAMPS_H
#define ASC_WORLD_LOOKS_RAMPS_H

#include "world/looks/palette.h"

// Adds a ramp of `count` glyphs, unless the palette has it, and returns its index or ASC_NONE.
int32_t asc_palette_ramp(palette *tables, const uint32_t *glyphs, int32_t count,
                         const asc_allocator *allocator, asc_error *error);

// Takes back the ramps that were added since there were `count`.
void asc_drop_ramps(palette *tables, int32_t count);

#endif
