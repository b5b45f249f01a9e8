// A window onto bytes of ink coverage, which a glyph is drawn into.
#ifndef ASC_FORMATS_FONT_BITMAP_H
#define ASC_FORMATS_FONT_BITMAP_H

#include <ascast/base.h>

typedef struct asc_bitmap {
    uint8_t *pixels; // The top left one.
    int32_t width, height;
    ptrdiff_t stride;
    // The least size of any cell in the layer. Strokes take their thickness from it, so that they
    // are as thick in the cells that are a pixel larger.
    int32_t least_width, least_height;
} asc_bitmap;

#endif
