// PNG to pixels.
#ifndef ASC_IMAGE_PNG_PIXELS_H
#define ASC_IMAGE_PNG_PIXELS_H

#include "formats/image/layout.h"

// Fills in the layout's width and height.
bool asc_png_measure(image_layout *layout, asc_error *error);

// The pixels, row by row from the top, for the caller to release; or NULL.
asc_colour *asc_png_unpack(const image_layout *layout, const asc_allocator *allocator,
                           asc_error *error);

#endif
