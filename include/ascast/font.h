/** @file
 * Fonts, and atlases of their glyphs at the true pixel size of a layer's cells.
 */
#ifndef ASCAST_FONT_H
#define ASCAST_FONT_H

#include <ascast/layer.h>
#include <ascast/ramp.h>

#ifdef __cplusplus
extern "C" {
#endif

/** The outlines of a typeface. */
typedef struct asc_font asc_font;

/** The glyph bitmaps for one layer, made as they are first needed. */
typedef struct asc_atlas asc_atlas;

/** An atlas's pixels, for a display to draw from.
 *
 * Each glyph has a slot of `2 * cell_width + 1` by `2 * cell_height + 1` pixels. Slot `n` is number
 * `n % slots_per_row` in row `n / slots_per_row`. It holds a bitmap for each of the four sizes that
 * a layer's cells can have: those for cells one pixel wider start `cell_width` to the right, and
 * those for cells one pixel taller start `cell_height` down. Read it pixel for pixel, unfiltered.
 */
typedef struct asc_atlas_image {
    const uint8_t *coverage; /**< A byte a pixel, 255 for full ink; rows from the top, no gaps. */
    int32_t width, height;   /**< In pixels, at most ASC_SCREEN_MAX_SIDE. */
    int32_t cell_width;      /**< The layer's width over its columns, rounded down. */
    int32_t cell_height;     /**< The layer's height over its rows, rounded down. */
    int32_t slots_per_row;   /**< At least 1. */
    uint32_t revision;       /**< Changes whenever anything else here does; never 0. */
} asc_atlas_image;

/** Makes a font from a copy of a TrueType or OpenType file's bytes; NULL gives the built-in font.
 *
 * The offsets inside the file are not checked, so pass only fonts that you trust. Free it with
 * asc_font_destroy().
 */
ASC_API asc_font *asc_font_create(const void *bytes, size_t size, const asc_allocator *allocator,
                                  asc_error *error);

/** Frees a font. NULL is allowed. */
ASC_API void asc_font_destroy(asc_font *font);

/** Writes a ramp of `length` glyphs whose ink in this font rises in steps as even as it allows.
 *
 * `length` goes from 2 to ASC_RAMP_MAX_GLYPHS. The ramp is chosen from `glyphs`, at most 256 in any
 * order, or for NULL from ASCII punctuation. It suits asc_material::ramp. Working memory comes from
 * the font's allocator.
 */
ASC_API asc_status asc_font_measure_ramp(const asc_font *font, const char *glyphs, int32_t length,
                                         char ramp[ASC_RAMP_MAX_BYTES], asc_error *error);

/** Makes an empty atlas. The font must outlive it. Free it with asc_atlas_destroy(). */
ASC_API asc_atlas *asc_atlas_create(const asc_font *font, const asc_allocator *allocator,
                                    asc_error *error);

/** Frees an atlas. NULL is allowed. */
ASC_API void asc_atlas_destroy(asc_atlas *atlas);

/** Makes sure that the atlas has every glyph of a layer, at the size of the layer's cells.
 *
 * Call it before each draw: it allocates only for a new glyph or size. A new size empties the
 * atlas, as does running out of room, so keep one atlas for each layer. ASC_ERROR_LIMIT means that
 * this layer's glyphs alone do not fit. After a failure, prepare again before drawing.
 */
ASC_API asc_status asc_atlas_prepare(asc_atlas *atlas, const asc_layer *layer, asc_error *error);

/** The slot of a glyph of the layer last prepared. Slot 0 is blank, and stands for any other. */
ASC_API int32_t asc_atlas_slot(const asc_atlas *atlas, uint32_t glyph);

/** The atlas's pixels, valid until the next prepare or destroy. NULL before the first prepare. */
ASC_API const asc_atlas_image *asc_atlas_read_image(const asc_atlas *atlas);

#ifdef __cplusplus
}
#endif

#endif
