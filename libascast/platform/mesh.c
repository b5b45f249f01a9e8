// Packs a layer for the shader. All that can be worked out once a cell is done here, because the
// shader runs once a pixel, and without a GPU that is most of a frame.
#include "platform/mesh.h"

#include "base/integers.h"

enum {
    QUAD_VERTICES = 6,
    // A software rasteriser shades blocks of pixels, and those on a triangle's edge twice. So
    // quads are bands about this tall, which bridge gaps up to as wide.
    BAND_PIXELS = 24,
    // Up to this product of a side's pixels and cells, a float finds every pixel's cell exactly.
    MAX_EXACT_PRODUCT = 1 << 21,
    COMMON_GLYPHS = 128,
};

typedef struct atlas_point {
    int32_t x, y;
} atlas_point;

static uint32_t pack(asc_colour colour) {
    return colour.r | (uint32_t)colour.g << 8 | (uint32_t)colour.b << 16 | (uint32_t)colour.a << 24;
}

static bool is_visible(const asc_cell *cell) {
    return cell->background.a != 0 || (cell->glyph != 0 && cell->foreground.a != 0);
}

bool asc_mesh_is_needed(const asc_layer *layer) {
    const asc_cell *cells = asc_cells_read(layer->cells);
    const int32_t count = asc_cells_columns(layer->cells) * asc_cells_rows(layer->cells);
    for (int32_t index = 0; index < count; index++) {
        if (is_visible(&cells[index])) {
            return true;
        }
    }
    return false;
}

static int32_t row_start(const asc_layer *layer, int32_t row) {
    return row * layer->area.height / asc_cells_rows(layer->cells);
}

static atlas_point slot_corner(const asc_atlas *atlas, uint32_t glyph) {
    const asc_atlas_image *image = asc_atlas_read(atlas);
    const int32_t slot = asc_atlas_slot(atlas, glyph);
    return (atlas_point){slot % image->slots_per_row * (2 * image->cell_width + 1),
                         slot / image->slots_per_row * (2 * image->cell_height + 1)};
}

static void pack_cells(asc_mesh *mesh, const asc_layer *layer, const asc_atlas *atlas) {
    atlas_point common[COMMON_GLYPHS];
    for (uint32_t glyph = 0; glyph < COMMON_GLYPHS; glyph++) {
        common[glyph] = slot_corner(atlas, glyph);
    }
    const int32_t width = asc_atlas_read(atlas)->cell_width;
    const int32_t height = asc_atlas_read(atlas)->cell_height;
    const int32_t columns = asc_cells_columns(layer->cells);
    const int32_t *starts = mesh->column_starts.items;
    const asc_cell *cell = asc_cells_read(layer->cells);
    asc_cell_texel *texel = mesh->texels.items;
    uint32_t common_alpha = UINT8_MAX;
    for (int32_t row = 0; row < asc_cells_rows(layer->cells); row++) {
        const int32_t top = row_start(layer, row);
        const int32_t down = (row_start(layer, row + 1) - top > height ? height : 0) - top;
        for (int32_t column = 0; column < columns; column++, cell++) {
            const int32_t left = starts[column];
            const int32_t across = (starts[column + 1] - left > width ? width : 0) - left;
            const atlas_point corner =
                cell->glyph < COMMON_GLYPHS ? common[cell->glyph] : slot_corner(atlas, cell->glyph);
            *texel++ = (asc_cell_texel){pack(cell->foreground), pack(cell->background),
                                        corner.x + across, corner.y + down};
            common_alpha &= cell->foreground.a & cell->background.a;
        }
    }
    mesh->is_opaque = common_alpha == UINT8_MAX;
}

// Where a block of a layer's cells lies on the screen, clipped to it.
static asc_rect pixels_of(const asc_mesh *mesh, const asc_layer *layer, asc_rect block,
                          asc_rect screen) {
    const int32_t *starts = mesh->column_starts.items;
    const int32_t x = layer->area.x;
    const int32_t y = layer->area.y;
    const int32_t left = int_clamp(x + starts[block.x], 0, screen.width);
    const int32_t right = int_clamp(x + starts[block.x + block.width], 0, screen.width);
    const int32_t top = int_clamp(y + row_start(layer, block.y), 0, screen.height);
    const int32_t bottom =
        int_clamp(y + row_start(layer, block.y + block.height), 0, screen.height);
    return (asc_rect){left, top, right - left, bottom - top};
}

static void add_quad(asc_mesh *mesh, asc_rect pixels, asc_vec2 origin) {
    static const int32_t corners[QUAD_VERTICES][2] = {{0, 0}, {1, 0}, {0, 1},
                                                      {0, 1}, {1, 0}, {1, 1}};
    for (int32_t index = 0; index < QUAD_VERTICES; index++) {
        mesh->vertices.items[mesh->vertices.count++] =
            (asc_mesh_vertex){(float)(pixels.x + corners[index][0] * pixels.width),
                              (float)(pixels.y + corners[index][1] * pixels.height), origin};
    }
}

static bool is_exact(const asc_layer *layer) {
    return asc_cells_columns(layer->cells) * layer->area.width <= MAX_EXACT_PRODUCT &&
           asc_cells_rows(layer->cells) * layer->area.height <= MAX_EXACT_PRODUCT;
}

// Pixel x lies in column ((x + 1) * columns - 1) / width, rounded down. Taking away a half in place
// of the 1 gives the same column, and keeps the quotient clear of whole numbers. Where a float is
// too coarse for that, each cell is a quad.
static bool add_block(asc_mesh *mesh, const asc_layer *layer, asc_rect block, asc_rect screen,
                      const asc_allocator *allocator, asc_error *error) {
    const int64_t quads = is_exact(layer) ? 1 : block.width * block.height;
    if (!ASC_RESERVE(allocator, mesh->vertices, quads * QUAD_VERTICES, error) ||
        !ASC_RESERVE(allocator, mesh->spans, 1, error)) {
        return false;
    }
    const asc_rect pixels = pixels_of(mesh, layer, block, screen);
    mesh->spans.items[mesh->spans.count++] = pixels;
    if (is_exact(layer)) {
        const asc_vec2 cells = {(float)asc_cells_columns(layer->cells),
                                (float)asc_cells_rows(layer->cells)};
        const asc_vec2 size = {(float)layer->area.width, (float)layer->area.height};
        mesh->cells_per_pixel = (asc_vec2){cells.x / size.x, cells.y / size.y};
        add_quad(mesh, pixels, (asc_vec2){(cells.x - 0.5F) / size.x, (cells.y - 0.5F) / size.y});
        return true;
    }
    mesh->cells_per_pixel = (asc_vec2){0, 0};
    for (int32_t index = 0; index < quads; index++) {
        const asc_rect cell = {block.x + index % block.width, block.y + index / block.width, 1, 1};
        add_quad(mesh, pixels_of(mesh, layer, cell, screen),
                 (asc_vec2){(float)cell.x, (float)cell.y});
    }
    return true;
}

// The least block that holds the next visible cells of a band, from its left as far as a wide gap.
static asc_rect next_block(const asc_mesh *mesh, const asc_layer *layer, asc_rect band) {
    const int32_t *starts = mesh->column_starts.items;
    const asc_cell *cells = asc_cells_read(layer->cells);
    const int32_t columns = asc_cells_columns(layer->cells);
    int32_t left = columns;
    int32_t right = columns;
    int32_t top = band.y + band.height;
    int32_t bottom = band.y;
    for (int32_t column = band.x; column < columns && starts[column] - starts[right] < BAND_PIXELS;
         column++) {
        for (int32_t row = band.y; row < band.y + band.height; row++) {
            if (is_visible(&cells[row * columns + column])) {
                left = left < column ? left : column;
                right = column + 1;
                top = top < row ? top : row;
                bottom = bottom > row ? bottom : row + 1;
            }
        }
    }
    return (asc_rect){left, top, right - left, bottom - top};
}

static bool add_bands(asc_mesh *mesh, const asc_layer *layer, asc_rect screen,
                      const asc_allocator *allocator, asc_error *error) {
    const int32_t rows = asc_cells_rows(layer->cells);
    const int32_t band_rows = BAND_PIXELS * rows / layer->area.height + 1;
    for (int32_t row = 0; row < rows; row += band_rows) {
        asc_rect band = {.y = row, .height = int_clamp(band_rows, 0, rows - row)};
        for (asc_rect block; (block = next_block(mesh, layer, band)).width > 0;) {
            if (!add_block(mesh, layer, block, screen, allocator, error)) {
                return false;
            }
            band.x = block.x + block.width;
        }
    }
    return true;
}

bool asc_mesh_build(asc_mesh *mesh, const asc_layer *layer, const asc_atlas *atlas, asc_rect screen,
                    bool is_whole, const asc_allocator *allocator, asc_error *error) {
    const asc_rect grid = {0, 0, asc_cells_columns(layer->cells), asc_cells_rows(layer->cells)};
    const int32_t cell_count = grid.width * grid.height;
    mesh->vertices.count = 0;
    mesh->spans.count = 0;
    if (!ASC_RESERVE(allocator, mesh->texels, cell_count, error) ||
        !ASC_RESERVE(allocator, mesh->column_starts, grid.width + 1, error)) {
        return false;
    }
    for (int32_t column = 0; column <= grid.width; column++) {
        mesh->column_starts.items[column] = column * layer->area.width / grid.width;
    }
    pack_cells(mesh, layer, atlas);
    mesh->is_dense = (is_whole || mesh->is_opaque) && is_exact(layer);
    return mesh->is_dense ? add_block(mesh, layer, grid, screen, allocator, error)
                          : add_bands(mesh, layer, screen, allocator, error);
}

void asc_mesh_free(asc_mesh *mesh, const asc_allocator *allocator) {
    asc_release(allocator, mesh->texels.items);
    asc_release(allocator, mesh->vertices.items);
    asc_release(allocator, mesh->spans.items);
    asc_release(allocator, mesh->column_starts.items);
}
