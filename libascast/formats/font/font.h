// Drawing one glyph to fill a cell.
#ifndef ASC_FORMATS_FONT_FONT_H
#define ASC_FORMATS_FONT_FONT_H

#include <ascast/font.h>

#include "formats/font/bitmap.h"

// Draws a printable glyph into a blank bitmap of at least one pixel. Working memory comes from
// `allocator`, and running out of it is the only failure.
asc_status asc_font_draw(const asc_font *font, uint32_t glyph, const asc_bitmap *bitmap,
                         const asc_allocator *allocator, asc_error *error);

// The font's file, which lives as long as the font.
const void *asc_font_bytes(const asc_font *font, size_t *size);

// The allocator that the font was made with.
const asc_allocator *asc_font_allocator(const asc_font *font);

#endif
