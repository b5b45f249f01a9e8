// The first pass: a level and its includes become one checked list of statements.
#ifndef ASC_LEVEL_GATHER_H
#define ASC_LEVEL_GATHER_H

#include "formats/level/loader.h"

// Fills the loader's files and statements from its level. `top` is IN_FILE or IN_ADDITION.
bool asc_level_gather(loader *load, uint32_t top);

#endif
