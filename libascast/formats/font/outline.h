// Fitting a glyph's outline to a cell.
#ifndef ASC_FORMATS_FONT_OUTLINE_H
#define ASC_FORMATS_FONT_OUTLINE_H

#include "formats/font/bitmap.h"

#include <stb_truetype.h>

// In the font's units.
typedef struct asc_font_metrics {
    float advance, capital_height, x_height;
} asc_font_metrics;

typedef struct asc_outline {
    uint32_t glyph;
    stbtt_vertex *vertices;
    int32_t count;
    int advance, left, bottom, right, top; // In the font's units, before it is fitted.
    float units_per_pixel;                 // Of the vertices, once it is fitted.
} asc_outline;

// Moves the vertices into the cell, whose bottom left corner is 0, 0, and sets `units_per_pixel`.
void asc_outline_fit(asc_outline *shape, const asc_font_metrics *font, const asc_bitmap *cell);

#endif
