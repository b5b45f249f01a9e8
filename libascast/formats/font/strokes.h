// The glyphs that must meet their neighbours: `_ | / \`, box drawing and blocks.
#ifndef ASC_FORMATS_FONT_STROKES_H
#define ASC_FORMATS_FONT_STROKES_H

#include "formats/font/bitmap.h"

// Draws such a glyph into a blank bitmap. False, with nothing drawn, for any other glyph.
bool asc_draw_strokes(uint32_t glyph, const asc_bitmap *bitmap);

#endif
