// The second pass: how large the map must be.
#ifndef ASC_LEVEL_EXTENT_H
#define ASC_LEVEL_EXTENT_H

#include "formats/level/loader.h"

// Makes the loader's map, at the size that `map` states or else that the rooms and areas need.
bool asc_level_create_map(loader *load);

#endif
