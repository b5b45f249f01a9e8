// A layer in the form that pixels are drawn from, by the compositor or by a window's shader.
#ifndef ASC_FORMATS_RASTER_PACKING_H
#define ASC_FORMATS_RASTER_PACKING_H

#include <ascast/font.h>

#include "base/memory.h"

#define ASC_TEXEL_ALPHA UINT32_C(0xFF000000)

typedef struct asc_cell_texel {
    uint32_t foreground, background; // red in the lowest byte
    int32_t atlas_x, atlas_y;        // added to a pixel of the layer, gives its pixel in the atlas
} asc_cell_texel;

// All zeroes is an empty one. Its arrays are kept from layer to layer and frame to frame.
typedef struct asc_packing {
    asc_rect area;
    int32_t columns, rows;
    const asc_atlas_image *atlas;
    ASC_ARRAY(asc_cell_texel) texels;
    ASC_ARRAY(int32_t) column_starts; // in the layer's pixels, with the right edge at the end
    bool is_opaque;                   // no cell lets what is under it show
} asc_packing;

// Makes room for a layer, and keeps the room that it had.
bool asc_packing_reserve(asc_packing *packing, const asc_layer *layer,
                         const asc_allocator *allocator, asc_error *error);

// Packs a layer that it has room for, and whose atlas is prepared.
void asc_pack(asc_packing *packing, const asc_layer *layer, const asc_atlas *atlas);

void asc_packing_free(asc_packing *packing, const asc_allocator *allocator);

static inline bool asc_texel_is_visible(const asc_cell_texel *texel) {
    return ((texel->foreground | texel->background) & ASC_TEXEL_ALPHA) != 0;
}

#endif
