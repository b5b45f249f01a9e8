// PNG to pixels.
#ifndef ASC_IMAGE_PNG_PIXELS_H
#define ASC_IMAGE_PNG_PIXELS_H

#include "formats/image/layout.h"

// The pixels, row by row from the top, for the caller to release; or NULL.
asc_colour *asc_png_unpack(const image_layout *layout, const asc_allocator *allocator,
                           asc_error *error);

#endif
