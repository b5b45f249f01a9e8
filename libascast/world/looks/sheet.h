// What the map and the renderer need of sheets and sprites.
#ifndef ASC_WORLD_LOOKS_SHEET_H
#define ASC_WORLD_LOOKS_SHEET_H

#include "world/map.h"

void asc_sheet_release(sheet *pictures, const asc_allocator *allocator);

// Reads a caller's sprite into `ours` and checks all but its sheet, which needs the map.
bool asc_read_sprite(asc_sprite *ours, const asc_sprite *theirs, asc_error *error);

#endif
