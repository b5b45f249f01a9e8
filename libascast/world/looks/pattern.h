// Turning a material's art into texels.
#ifndef ASC_WORLD_LOOKS_PATTERN_H
#define ASC_WORLD_LOOKS_PATTERN_H

#include "world/looks/palette.h"

// Adds the texels of a material whose `given`, `art` and `ramp` are set, and fills in its pattern.
bool asc_palette_pattern(palette *tables, material *surface, const asc_allocator *allocator,
                         asc_error *error);

#endif
