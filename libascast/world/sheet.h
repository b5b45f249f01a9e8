// The check that scenery sprites and the renderer's sprites share.
#ifndef ASC_WORLD_SHEET_H
#define ASC_WORLD_SHEET_H

#include <ascast/sprite.h>

// Reads a caller's sprite into `ours` and checks all but its sheet, which needs the map.
bool asc_read_sprite(asc_sprite *ours, const asc_sprite *theirs, asc_error *error);

#endif
