/** @file
 * Layers: cell buffers placed on a screen of pixels, each with a cell size of its own.
 *
 * A screen starts opaque black, and its layers are laid over it in order. Every display follows
 * the rules here, in whole numbers with divisions rounded down, so all give the same picture.
 *
 * **Cells.** In an area `width` pixels wide with `columns` columns, column `i` starts at pixel
 * `i * width / columns`, so pixel `x` lies in column `((x + 1) * columns - 1) / width`. Rows go the
 * same way, from the top. The cells fill the area and differ in size by at most one pixel. Each
 * shows its glyph rasterised at exactly its size: see asc_atlas.
 *
 * **Colour.** With `coverage` from the atlas, each of a pixel's r, g and b becomes:
 *
 *     ink    = (foreground.a * coverage + 127) / 255
 *     paper  = (background.a * (255 - ink) + 127) / 255
 *     result = (foreground * ink + background * paper + old * (255 - ink - paper) + 127) / 255
 */
#ifndef ASCAST_LAYER_H
#define ASCAST_LAYER_H

#include <ascast/cells.h>

#ifdef __cplusplus
extern "C" {
#endif

/** The most pixels along a side of a screen or a layer. */
enum { ASC_SCREEN_MAX_SIDE = 16384 };

/** A cell buffer stretched over a rectangle of the screen. */
typedef struct asc_layer {
    const asc_cells *cells; /**< What it shows. */
    asc_rect area; /**< In pixels from the top left. It may be empty, or partly off screen. */
} asc_layer;

/** Merges the layers of a screen into the one grid that a terminal has.
 *
 * `cells` is cleared and taken to cover the `width` by `height` pixels of the screen. Each of its
 * cells is laid over, as by asc_cells_put(), with the cell of each layer at its middle. A glyph
 * whose cell covers several appears in only one of them.
 */
ASC_API asc_status asc_layers_flatten(const asc_layer *layers, int32_t count, int32_t width,
                                      int32_t height, asc_cells *cells, asc_error *error);

#ifdef __cplusplus
}
#endif

#endif
