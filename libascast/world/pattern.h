// Turning a material's art into texels.
#ifndef ASC_WORLD_PATTERN_H
#define ASC_WORLD_PATTERN_H

#include "world/material.h"

// Adds the texels of a material whose `given`, `art` and `ramp` are set, and fills in its pattern.
bool asc_palette_pattern(asc_map *map, material *surface, asc_error *error);

#endif
