// Styles, and laying rectangles of tiles in them.
#ifndef ASC_LEVEL_STOREYS_H
#define ASC_LEVEL_STOREYS_H

#include "formats/level/options.h"
#include "formats/level/scope.h"

// The options of a style, and the flag `solid`, which a whole room does not take.
extern const option asc_level_style_options[], asc_level_solid_option[];

// The style of a room that states none. The map must have the built-in materials.
style asc_level_default_style(const asc_map *map);

// The tiles of a rectangle that is `size` metres from its south-west corner.
bool asc_level_find_tiles(const loader *load, frame corner, asc_vec2 size, asc_position position,
                          asc_rect *tiles);

// Lays level tiles, or solid ones, in a room or area at height `z`.
bool asc_level_lay(const loader *load, asc_rect tiles, const style *look, float z,
                   asc_position position);

// Runs `area`.
bool asc_level_area(loader *load, const statement *given, scope *within);

#endif
