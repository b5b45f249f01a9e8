// What the rest of a map asks of its materials.
#ifndef ASC_WORLD_LOOKS_MATERIAL_H
#define ASC_WORLD_LOOKS_MATERIAL_H

#include "world/map.h"

// Brings a material's glow and motion into line with the atmosphere.
void asc_power_material(const asc_map *map, material *surface);

#endif
