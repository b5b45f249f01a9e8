// Works out all that can be known once a cell, so that little is left to do once a pixel.
#include "formats/raster/packing.h"

#include "formats/font/atlas.h"
#include "formats/raster/layer.h"

enum { COMMON_GLYPHS = 128 };

static uint32_t word_of(asc_colour colour) {
    return colour.r | (uint32_t)colour.g << 8 | (uint32_t)colour.b << 16 | (uint32_t)colour.a << 24;
}

static asc_atlas_point corner_of(const asc_atlas *atlas, uint32_t glyph) {
    return asc_slot_corner(asc_atlas_read_image(atlas), asc_atlas_slot(atlas, glyph));
}

// A blank glyph has no ink, so it takes its background's alpha, which alone says what the cell
// does.
static void pack_cells(asc_packing *packing, const asc_cell *cell, const asc_atlas *atlas) {
    asc_atlas_point common[COMMON_GLYPHS];
    for (uint32_t glyph = 0; glyph < COMMON_GLYPHS; glyph++) {
        common[glyph] = corner_of(atlas, glyph);
    }
    const int32_t width = packing->atlas->cell_width, height = packing->atlas->cell_height;
    const int32_t columns = packing->columns, rows = packing->rows;
    const int32_t *starts = packing->column_starts.items;
    asc_cell_texel *texel = packing->texels.items;
    uint32_t common_bits = ASC_TEXEL_ALPHA;
    for (int32_t row = 0; row < rows; row++) {
        const int32_t top = asc_cell_start(row, rows, packing->area.height);
        const int32_t bottom = asc_cell_start(row + 1, rows, packing->area.height);
        const int32_t down = asc_bitmap_shift(height, bottom - top) - top;
        for (int32_t column = 0; column < columns; column++, cell++) {
            const int32_t left = starts[column];
            const int32_t across = asc_bitmap_shift(width, starts[column + 1] - left) - left;
            const asc_atlas_point corner =
                cell->glyph < COMMON_GLYPHS ? common[cell->glyph] : corner_of(atlas, cell->glyph);
            const uint32_t ink = word_of(cell->foreground), background = word_of(cell->background);
            const uint32_t foreground = (corner.x | corner.y) != 0 ? ink : background;
            *texel++ = (asc_cell_texel){foreground, background, corner.x + across, corner.y + down};
            common_bits &= foreground & background;
        }
    }
    packing->is_opaque = common_bits == ASC_TEXEL_ALPHA;
}

bool asc_packing_reserve(asc_packing *packing, const asc_layer *layer,
                         const asc_allocator *allocator, asc_error *error) {
    const int64_t columns = asc_cells_columns(layer->cells);
    return ASC_RESERVE(allocator, packing->texels, columns * asc_cells_rows(layer->cells), error) &&
           ASC_RESERVE(allocator, packing->column_starts, columns + 1, error);
}

void asc_pack(asc_packing *packing, const asc_layer *layer, const asc_atlas *atlas) {
    const int32_t columns = asc_cells_columns(layer->cells), rows = asc_cells_rows(layer->cells);
    packing->area = layer->area;
    packing->columns = columns;
    packing->rows = rows;
    packing->atlas = asc_atlas_read_image(atlas);
    for (int32_t column = 0; column <= columns; column++) {
        packing->column_starts.items[column] = asc_cell_start(column, columns, layer->area.width);
    }
    pack_cells(packing, asc_cells_read_data(layer->cells), atlas);
}

void asc_packing_free(asc_packing *packing, const asc_allocator *allocator) {
    asc_release(allocator, packing->texels.items);
    asc_release(allocator, packing->column_starts.items);
}
