// Pixels to cells.
#ifndef ASC_IMAGE_PICTURE_H
#define ASC_IMAGE_PICTURE_H

#include "formats/image/layout.h"

// Paints transparent art of the layout's size from the whole image's pixels.
bool asc_picture_paint(const image_layout *layout, const asc_colour *pixels, asc_art *art,
                       const asc_allocator *allocator, asc_error *error);

#endif
