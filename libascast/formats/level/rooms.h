// Rooms and groups, and a room's legend and grid.
#ifndef ASC_LEVEL_ROOMS_H
#define ASC_LEVEL_ROOMS_H

#include "formats/level/pieces.h"
#include "formats/level/scope.h"

// What one character means in a room's grid.
typedef struct legend_entry {
    uint32_t glyph;
    bool has_tile; // whether a `tile` line gave the style
    style style;
    int32_t first_put, last_put; // in loader.puts, or ASC_NONE
} legend_entry;

typedef struct put {
    piece piece;
    int32_t next; // the key's next put, or ASC_NONE
} put;

// The metres that a room's rows cover.
asc_vec2 asc_level_grid_size(const loader *load, const statement *rows);

bool asc_level_room(loader *load, const statement *given, scope *within);
bool asc_level_group(loader *load, const statement *given, scope *within);
bool asc_level_tile(loader *load, const statement *given, scope *within);
bool asc_level_put(loader *load, const statement *given, scope *within);
bool asc_level_grid(loader *load, const statement *given, scope *within);

#endif
