// The chunks of a PNG file, checked before stb_image sees them.
#ifndef ASC_IMAGE_PNG_CHUNKS_H
#define ASC_IMAGE_PNG_CHUNKS_H

#include "formats/image/layout.h"

// Checks the header, and fills in the layout's width, height and bits.
bool asc_png_measure(image_layout *layout, asc_error *error);

// Checks every chunk, and returns the `*length` bytes of a PNG that has only those that decide the
// pixels, for the caller to release; or NULL. Its checksums are not kept up.
uint8_t *asc_png_tidy(const image_layout *layout, size_t *length, const asc_allocator *allocator,
                      asc_error *error);

// Fails with ASC_ERROR_FORMAT, and returns false.
bool asc_png_fail_corrupt(const char *cause, asc_error *error);

#endif
