// Checks layers, and merges them into one grid.
#include "formats/raster/layer.h"

#include "base/error.h"
#include "cells/cells.h"

#include <string.h>

static bool within(int32_t value, int32_t least) {
    return value >= least && value <= ASC_SCREEN_MAX_SIDE;
}

asc_status asc_check_layer(const asc_layer *layer, asc_error *error) {
    if (layer == NULL || layer->cells == NULL) {
        return asc_fail(error, ASC_ERROR_ARGUMENT, "a layer or its cell buffer is NULL");
    }
    const asc_rect area = layer->area;
    if (!within(area.width, 0) || !within(area.height, 0) ||
        !within(area.x, -ASC_SCREEN_MAX_SIDE) || !within(area.y, -ASC_SCREEN_MAX_SIDE)) {
        return asc_fail(error, ASC_ERROR_ARGUMENT,
                        "a layer cannot be %d by %d pixels at %d, %d: its sides go from 0 to %d, "
                        "and its corner as far either way",
                        area.width, area.height, area.x, area.y, ASC_SCREEN_MAX_SIDE);
    }
    return ASC_OK;
}

asc_status asc_check_screen(const asc_layer *layers, int32_t count, int32_t width, int32_t height,
                            asc_error *error) {
    if (!within(width, 1) || !within(height, 1)) {
        return asc_fail(error, ASC_ERROR_ARGUMENT,
                        "a screen cannot be %d by %d pixels: its sides go from 1 to %d", width,
                        height, ASC_SCREEN_MAX_SIDE);
    }
    if (count < 0 || (count > 0 && layers == NULL)) {
        return asc_fail(error, ASC_ERROR_ARGUMENT, "the layers are NULL, or their count negative");
    }
    for (int32_t index = 0; index < count; index++) {
        if (asc_check_layer(&layers[index], error) != ASC_OK) {
            return ASC_ERROR_ARGUMENT;
        }
    }
    return ASC_OK;
}

// How the merged grid and one layer lie along one axis of the screen.
typedef struct overlap {
    int32_t grid_cells, screen_pixels;
    int32_t layer_cells, layer_start, layer_pixels;
} overlap;

// The layer's cell at the middle of one of the grid's, or ASC_NONE.
static int32_t layer_cell(const overlap *axis, int32_t cell) {
    const int32_t first = asc_cell_start(cell, axis->grid_cells, axis->screen_pixels);
    const int32_t last = asc_cell_start(cell + 1, axis->grid_cells, axis->screen_pixels) - 1;
    const int32_t pixel = (first + last) / 2 - axis->layer_start;
    if (cell < 0 || pixel < 0 || pixel >= axis->layer_pixels) {
        return ASC_NONE;
    }
    return asc_cell_of_pixel(pixel, axis->layer_cells, axis->layer_pixels);
}

static void flatten(const asc_layer *layer, int32_t width, int32_t height, asc_cells *cells) {
    const asc_rect area = layer->area;
    const overlap across = {cells->columns, width, layer->cells->columns, area.x, area.width};
    const overlap down = {cells->rows, height, layer->cells->rows, area.y, area.height};
    for (int32_t row = 0; row < cells->rows; row++) {
        const int32_t y = layer_cell(&down, row);
        const bool repeats_row = y == layer_cell(&down, row - 1);
        int32_t last_x = ASC_NONE;
        for (int32_t column = 0; y != ASC_NONE && column < cells->columns; column++) {
            const int32_t x = layer_cell(&across, column);
            if (x != ASC_NONE) {
                asc_cell cell = *asc_cell_at(layer->cells, x, y);
                if (cell.glyph != 0 && (repeats_row || x == last_x)) {
                    cell.glyph = ' ';
                }
                asc_cells_lay(cells, column, row, cell);
            }
            last_x = x;
        }
    }
}

// Whether each of the layer's cells lies on one of the grid's, as all do in a terminal.
static bool is_on_grid(const asc_layer *layer, int32_t width, int32_t height,
                       const asc_cells *cells) {
    const asc_rect area = layer->area;
    return area.x == 0 && area.y == 0 && area.width == width && area.height == height &&
           layer->cells->columns == cells->columns && layer->cells->rows == cells->rows &&
           width >= cells->columns && height >= cells->rows;
}

static bool is_empty(const asc_cell *row, int32_t columns) {
    return row->glyph == 0 && row->background.a == 0 &&
           memcmp(row, row + 1, (columns - 1) * sizeof *row) == 0;
}

// Nearly all cells either hide what is below or leave it alone, and so need no blending.
static void flatten_on_grid(const asc_cells *layer, asc_cells *cells) {
    const int32_t columns = cells->columns;
    for (int32_t row = 0; row < cells->rows; row++) {
        const asc_cell *from = asc_cell_at(layer, 0, row);
        asc_cell *to = asc_cell_at(cells, 0, row);
        if (is_empty(from, columns)) {
            continue;
        }
        for (int32_t column = 0; column < columns; column++) {
            const asc_cell *cell = &from[column];
            if (cell->glyph != 0 && (cell->foreground.a & cell->background.a) == UINT8_MAX) {
                to[column] = *cell;
            } else if (cell->glyph != 0 || cell->background.a > 0) {
                asc_cells_lay(cells, column, row, *cell);
            }
        }
    }
}

asc_status asc_layers_flatten(const asc_layer *layers, int32_t count, int32_t width, int32_t height,
                              asc_cells *cells, asc_error *error) {
    if (asc_check_screen(layers, count, width, height, error) != ASC_OK) {
        return ASC_ERROR_ARGUMENT;
    }
    bool is_apart = cells != NULL;
    for (int32_t index = 0; index < count; index++) {
        is_apart &= layers[index].cells != cells;
    }
    if (!is_apart) {
        return asc_fail(error, ASC_ERROR_ARGUMENT,
                        "the buffer to merge into is NULL, or is one of the layers");
    }
    asc_cells_clear(cells);
    for (int32_t index = 0; index < count; index++) {
        if (is_on_grid(&layers[index], width, height, cells)) {
            flatten_on_grid(layers[index].cells, cells);
        } else {
            flatten(&layers[index], width, height, cells);
        }
    }
    return ASC_OK;
}
