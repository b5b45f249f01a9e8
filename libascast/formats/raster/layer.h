// Checks on layers and screens, and the rule that divides a layer's pixels among its cells.
#ifndef ASC_FORMATS_RASTER_LAYER_H
#define ASC_FORMATS_RASTER_LAYER_H

#include <ascast/layer.h>

// These give ASC_OK or ASC_ERROR_ARGUMENT.
asc_status asc_check_layer(const asc_layer *layer, asc_error *error);
asc_status asc_check_screen(const asc_layer *layers, int32_t count, int32_t width, int32_t height,
                            asc_error *error);

// The first pixel of a cell, where `cells` of them share `pixels`.
static inline int32_t asc_cell_start(int32_t cell, int32_t cells, int32_t pixels) {
    return cell * pixels / cells;
}

// The cell that has a pixel.
static inline int32_t asc_cell_of_pixel(int32_t pixel, int32_t cells, int32_t pixels) {
    return ((pixel + 1) * cells - 1) / pixels;
}

#endif
