// Opaque pixels to PNG.
#ifndef ASC_FORMATS_RASTER_PNG_H
#define ASC_FORMATS_RASTER_PNG_H

#include <ascast/base.h>

// The `*size` bytes of a PNG file, for the caller to release, or NULL if memory runs out. The sides
// go from 1 to ASC_SCREEN_MAX_SIDE.
uint8_t *asc_encode_png(const asc_colour *pixels, int32_t width, int32_t height,
                        const asc_allocator *allocator, size_t *size, asc_error *error);

#endif
