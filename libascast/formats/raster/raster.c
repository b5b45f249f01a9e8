// The CPU rasteriser: the reference for what every display shows.
#include <ascast/raster.h>

#include "base/error.h"
#include "base/memory.h"
#include "formats/disk/write_file.h"
#include "formats/raster/compose.h"
#include "formats/raster/layer.h"
#include "formats/raster/png.h"

typedef struct layer_state {
    asc_atlas *atlas;
} layer_state;

struct asc_raster {
    asc_allocator allocator;
    const asc_font *font;
    asc_font *own_font; // The built-in font, when the caller gave none.
    ASC_ARRAY(layer_state) layers;
    asc_packing packing;
    asc_plate plate;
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
    asc_packing_free(&raster->packing, &memory);
    asc_release(&memory, raster->plate.pixels.items);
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
    if (!asc_packing_reserve(&raster->packing, layer, &raster->allocator, error)) {
        return ASC_ERROR_MEMORY;
    }
    return asc_atlas_prepare(raster->layers.items[index].atlas, layer, error);
}

asc_colour *asc_raster_resize(asc_raster *raster, int32_t width, int32_t height, asc_error *error) {
    if (raster == NULL) {
        asc_fail(error, ASC_ERROR_ARGUMENT, "the raster is NULL");
        return NULL;
    }
    if (asc_check_screen(NULL, 0, width, height, error) != ASC_OK) {
        return NULL;
    }
    return asc_plate_clear(&raster->plate, width, height, &raster->allocator, error)
               ? raster->plate.pixels.items
               : NULL;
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
        asc_pack(&raster->packing, &layers[index], raster->layers.items[index].atlas);
        asc_compose(&raster->plate, &raster->packing, NULL);
    }
    return ASC_OK;
}

const asc_colour *asc_raster_pixels(const asc_raster *raster, int32_t *width, int32_t *height) {
    if (width != NULL) {
        *width = raster != NULL ? raster->plate.width : 0;
    }
    if (height != NULL) {
        *height = raster != NULL ? raster->plate.height : 0;
    }
    return raster != NULL ? raster->plate.pixels.items : NULL;
}

static asc_status encode(asc_raster *raster, size_t *size, asc_error *error) {
    if (raster == NULL || size == NULL) {
        return asc_fail(error, ASC_ERROR_ARGUMENT, "the raster or the place for its size is NULL");
    }
    if (raster->plate.width == 0) {
        return asc_fail(error, ASC_ERROR_STATE, "the raster has no picture: draw one first");
    }
    asc_release(&raster->allocator, raster->png);
    raster->png = asc_encode_png(raster->plate.pixels.items, raster->plate.width,
                                 raster->plate.height, &raster->allocator, size, error);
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
