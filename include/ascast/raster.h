/** @file
 * Draws a screen of layers into pixels on the CPU, and writes them as PNG.
 */
#ifndef ASCAST_RASTER_H
#define ASCAST_RASTER_H

#include <ascast/font.h>

#ifdef __cplusplus
extern "C" {
#endif

/** A picture of a screen, with the atlases that it is drawn from. */
typedef struct asc_raster asc_raster;

/** Makes a raster with no picture yet. Free it with asc_raster_destroy().
 *
 * `font` must outlive it, or is NULL for the built-in font.
 */
ASC_API asc_raster *asc_raster_create(const asc_font *font, const asc_allocator *allocator,
                                      asc_error *error);

/** Frees a raster. NULL is allowed. */
ASC_API void asc_raster_destroy(asc_raster *raster);

/** Replaces the picture with one of `width` by `height` pixels, by the rules of <ascast/layer.h>.
 *
 * It allocates only for a larger picture, or a new glyph or cell size.
 */
ASC_API asc_status asc_raster_draw(asc_raster *raster, const asc_layer *layers, int32_t count,
                                   int32_t width, int32_t height, asc_error *error);

/** Replaces the picture with a black one, and returns its pixels for the caller to fill.
 *
 * They are laid out and last as those of asc_raster_pixels() do. NULL after a failure.
 */
ASC_API asc_colour *asc_raster_resize(asc_raster *raster, int32_t width, int32_t height,
                                      asc_error *error);

/** The picture's opaque pixels, in rows from the top with no gaps; NULL before the first draw.
 *
 * They are valid until the next draw, resize or destroy. `width` and `height` may be NULL.
 */
ASC_API const asc_colour *asc_raster_pixels(const asc_raster *raster, int32_t *width,
                                            int32_t *height);

/** The picture as the `*size` bytes of a PNG file, valid until the next encode, save or destroy. */
ASC_API const uint8_t *asc_raster_encode_png(asc_raster *raster, size_t *size, asc_error *error);

/** Writes the picture to a PNG file. */
ASC_API asc_status asc_raster_save_png(asc_raster *raster, const char *path, asc_error *error);

#ifdef __cplusplus
}
#endif

#endif
