// The `art` block, and the cost of the art that materials and sheets copy.
#ifndef ASC_LEVEL_ART_H
#define ASC_LEVEL_ART_H

#include "formats/level/loader.h"

// Runs `art`.
bool asc_level_art(loader *load, const statement *given, scope *within);

// Pays for a copy of `art`, which may be NULL.
bool asc_level_spend_art(loader *load, const asc_art *art, asc_position position);

#endif
