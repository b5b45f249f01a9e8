// The CPU rasteriser: the reference for what every display shows.
#include <ascast/raster.h>

#include "base/error.h"
#include "base/memory.h"
#include "cells/cells.h"
#include "cells/spread.h"
#include "formats/atlas.h"
#include "formats/layer.h"
#include "formats/png.h"
#include "formats/write_file.h"

enum { FULL = UINT8_MAX };

typedef struct layer_state {
    asc_atlas *atlas;
} layer_state;

struct asc_raster {
    asc_allocator allocator;
    const asc_font *font;
    asc_font *own_font; // The built-in font, when the caller gave none.
    ASC_ARRAY(layer_state) layers;
    ASC_ARRAY(asc_colour) pixels;
    int32_t width, height;
    uint8_t *png;
};

asc_raster *asc_raster_create(const asc_font *font, const asc_allocator *allocator,
                              asc_error *error) {
    const asc_allocator memory = asc_allocator_or_heap(allocator);
    asc_raster *raster = asc_allocate(&memory, 1, sizeof *raster, error);
    if (raster == NULL) {
        return NULL;
    }
    raster->allocator = memory;
    raster->own_font = font == NULL ? asc_font_create(NULL, 0, &memory, error) : NULL;
    raster->font = font != NULL ? font : raster->own_font;
    if (raster->font == NULL) {
        asc_raster_destroy(raster);
        return NULL;
    }
    return raster;
}

void asc_raster_destroy(asc_raster *raster) {
    if (raster == NULL) {
        return;
    }
    const asc_allocator memory = raster->allocator;
    for (int32_t index = 0; index < raster->layers.count; index++) {
        asc_atlas_destroy(raster->layers.items[index].atlas);
    }
    asc_font_destroy(raster->own_font);
    asc_release(&memory, raster->layers.items);
    asc_release(&memory, raster->pixels.items);
    asc_release(&memory, raster->png);
    asc_release(&memory, raster);
}

static asc_status prepare_layer(asc_raster *raster, int32_t index, const asc_layer *layer,
                                asc_error *error) {
    if (index == raster->layers.count) {
        if (!ASC_RESERVE(&raster->allocator, raster->layers, 1, error)) {
            return ASC_ERROR_MEMORY;
        }
        asc_atlas *atlas = asc_atlas_create(raster->font, &raster->allocator, error);
        if (atlas == NULL) {
            return ASC_ERROR_MEMORY;
        }
        raster->layers.items[raster->layers.count++].atlas = atlas;
    }
    return asc_atlas_prepare(raster->layers.items[index].atlas, layer, error);
}

static uint32_t divide(uint32_t product) {
    return (product + FULL / 2) / FULL;
}

static uint64_t spread_opaque(asc_colour colour) {
    colour.a = FULL;
    return asc_spread(colour);
}

// An opaque cell is the usual one, and its shares need no working out.
static void blend_row(asc_colour *pixels, const uint8_t *coverage, int32_t count, asc_cell cell) {
    const uint64_t front = spread_opaque(cell.foreground), back = spread_opaque(cell.background);
    const bool is_opaque = (cell.foreground.a & cell.background.a) == FULL;
    for (int32_t x = 0; x < count; x++) {
        const uint32_t ink = is_opaque ? coverage[x] : divide(cell.foreground.a * coverage[x]);
        const uint32_t paper = is_opaque ? FULL - ink : divide(cell.background.a * (FULL - ink));
        pixels[x] = asc_spread_share(front * ink + back * paper +
                                     asc_spread(pixels[x]) * (FULL - ink - paper));
    }
}

static void draw_cell(asc_raster *raster, const asc_atlas *atlas, asc_cell cell, asc_rect place) {
    const int32_t slot = asc_atlas_slot(atlas, cell.glyph);
    if (slot == 0 && cell.background.a == 0) {
        return;
    }
    const asc_atlas_image *image = asc_atlas_read(atlas);
    const uint8_t *bitmap =
        image->coverage + asc_atlas_offset(image, slot, place.width, place.height);
    const asc_rect seen = asc_clip(place, raster->width, raster->height);
    const ptrdiff_t stride = image->width, width = raster->width;
    asc_colour *pixels = raster->pixels.items;
    for (int32_t y = seen.y; y < seen.y + seen.height && seen.width > 0; y++) {
        blend_row(pixels + y * width + seen.x, bitmap + (y - place.y) * stride + (seen.x - place.x),
                  seen.width, cell);
    }
}

static void draw_layer(asc_raster *raster, const asc_atlas *atlas, const asc_layer *layer) {
    const asc_cells *cells = layer->cells;
    const asc_rect area = layer->area;
    for (int32_t row = 0; row < cells->rows; row++) {
        const int32_t top = asc_cell_start(row, cells->rows, area.height);
        const int32_t bottom = asc_cell_start(row + 1, cells->rows, area.height);
        for (int32_t column = 0; column < cells->columns; column++) {
            const int32_t left = asc_cell_start(column, cells->columns, area.width);
            const int32_t right = asc_cell_start(column + 1, cells->columns, area.width);
            draw_cell(raster, atlas, *asc_cell_at(cells, column, row),
                      (asc_rect){area.x + left, area.y + top, right - left, bottom - top});
        }
    }
}

asc_colour *asc_raster_resize(asc_raster *raster, int32_t width, int32_t height, asc_error *error) {
    if (raster == NULL) {
        asc_fail(error, ASC_ERROR_ARGUMENT, "the raster is NULL");
        return NULL;
    }
    if (asc_check_screen(NULL, 0, width, height, error) != ASC_OK) {
        return NULL;
    }
    const int32_t pixel_count = width * height;
    if (!ASC_RESERVE(&raster->allocator, raster->pixels, pixel_count - raster->pixels.count,
                     error)) {
        return NULL;
    }
    raster->pixels.count = pixel_count;
    raster->width = width;
    raster->height = height;
    asc_colour *pixels = raster->pixels.items;
    for (int32_t index = 0; index < pixel_count; index++) {
        pixels[index] = (asc_colour){0, 0, 0, FULL};
    }
    return pixels;
}

asc_status asc_raster_draw(asc_raster *raster, const asc_layer *layers, int32_t count,
                           int32_t width, int32_t height, asc_error *error) {
    if (raster == NULL) {
        return asc_fail(error, ASC_ERROR_ARGUMENT, "the raster is NULL");
    }
    asc_status status = asc_check_screen(layers, count, width, height, error);
    for (int32_t index = 0; index < count && status == ASC_OK; index++) {
        status = prepare_layer(raster, index, &layers[index], error);
    }
    if (status != ASC_OK) {
        return status;
    }
    if (asc_raster_resize(raster, width, height, error) == NULL) {
        return ASC_ERROR_MEMORY;
    }
    for (int32_t index = 0; index < count; index++) {
        draw_layer(raster, raster->layers.items[index].atlas, &layers[index]);
    }
    return ASC_OK;
}

const asc_colour *asc_raster_pixels(const asc_raster *raster, int32_t *width, int32_t *height) {
    if (width != NULL) {
        *width = raster != NULL ? raster->width : 0;
    }
    if (height != NULL) {
        *height = raster != NULL ? raster->height : 0;
    }
    return raster != NULL ? raster->pixels.items : NULL;
}

static asc_status encode(asc_raster *raster, size_t *size, asc_error *error) {
    if (raster == NULL || size == NULL) {
        return asc_fail(error, ASC_ERROR_ARGUMENT, "the raster or the place for its size is NULL");
    }
    if (raster->pixels.count == 0) {
        return asc_fail(error, ASC_ERROR_STATE, "the raster has no picture: draw one first");
    }
    asc_release(&raster->allocator, raster->png);
    raster->png = asc_encode_png(raster->pixels.items, raster->width, raster->height,
                                 &raster->allocator, size, error);
    return raster->png != NULL ? ASC_OK : ASC_ERROR_MEMORY;
}

const uint8_t *asc_raster_encode_png(asc_raster *raster, size_t *size, asc_error *error) {
    return encode(raster, size, error) == ASC_OK ? raster->png : NULL;
}

asc_status asc_raster_save_png(asc_raster *raster, const char *path, asc_error *error) {
    size_t size = 0;
    const asc_status status = encode(raster, &size, error);
    return status == ASC_OK ? asc_write_file(path, raster->png, size, error) : status;
}
