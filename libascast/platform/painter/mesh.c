// Covers a layer's visible cells with few quads.
#include "platform/painter/mesh.h"

#include "base/integers.h"
#include "formats/raster/layer.h"

enum {
    QUAD_VERTICES = 6,
    // Pixels are shaded in blocks, and those on a triangle's edge twice. So quads are bands about
    // this tall, which bridge gaps up to as wide.
    BAND_PIXELS = 24,
    // Up to this product of a side's pixels and cells, a float finds every pixel's cell exactly.
    MAX_EXACT_PRODUCT = 1 << 21,
};

static int32_t row_start(const asc_packing *layer, int32_t row) {
    return asc_cell_start(row, layer->rows, layer->area.height);
}

// Where a block of a layer's cells lies on the screen, clipped to it.
static asc_rect pixels_of(const asc_packing *layer, asc_rect block, asc_rect screen) {
    const int32_t *starts = layer->column_starts.items;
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

static bool is_exact(const asc_packing *layer) {
    return layer->columns * layer->area.width <= MAX_EXACT_PRODUCT &&
           layer->rows * layer->area.height <= MAX_EXACT_PRODUCT;
}

// Pixel x lies in column ((x + 1) * columns - 1) / width, rounded down. Taking away a half in place
// of the 1 gives the same column, and keeps the quotient clear of whole numbers. Where a float is
// too coarse for that, each cell is a quad.
static bool add_block(asc_mesh *mesh, const asc_packing *layer, asc_rect block, asc_rect screen,
                      const asc_allocator *allocator, asc_error *error) {
    const int64_t quads = is_exact(layer) ? 1 : block.width * block.height;
    if (!ASC_RESERVE(allocator, mesh->vertices, quads * QUAD_VERTICES, error) ||
        !ASC_RESERVE(allocator, mesh->spans, 1, error)) {
        return false;
    }
    const asc_rect pixels = pixels_of(layer, block, screen);
    mesh->spans.items[mesh->spans.count++] = pixels;
    if (is_exact(layer)) {
        const asc_vec2 cells = {(float)layer->columns, (float)layer->rows};
        const asc_vec2 size = {(float)layer->area.width, (float)layer->area.height};
        mesh->cells_per_pixel = (asc_vec2){cells.x / size.x, cells.y / size.y};
        add_quad(mesh, pixels, (asc_vec2){(cells.x - 0.5F) / size.x, (cells.y - 0.5F) / size.y});
        return true;
    }
    mesh->cells_per_pixel = (asc_vec2){0, 0};
    for (int32_t index = 0; index < quads; index++) {
        const asc_rect cell = {block.x + index % block.width, block.y + index / block.width, 1, 1};
        add_quad(mesh, pixels_of(layer, cell, screen), (asc_vec2){(float)cell.x, (float)cell.y});
    }
    return true;
}

// The least block that holds the next visible cells of a band, from its left as far as a wide gap.
static asc_rect next_block(const asc_packing *layer, asc_rect band) {
    const int32_t *starts = layer->column_starts.items;
    const int32_t columns = layer->columns;
    int32_t left = columns;
    int32_t right = columns;
    int32_t top = band.y + band.height;
    int32_t bottom = band.y;
    for (int32_t column = band.x; column < columns && starts[column] - starts[right] < BAND_PIXELS;
         column++) {
        for (int32_t row = band.y; row < band.y + band.height; row++) {
            if (asc_texel_is_visible(&layer->texels.items[row * columns + column])) {
                left = left < column ? left : column;
                right = column + 1;
                top = top < row ? top : row;
                bottom = bottom > row ? bottom : row + 1;
            }
        }
    }
    return (asc_rect){left, top, right - left, bottom - top};
}

static bool add_bands(asc_mesh *mesh, const asc_packing *layer, asc_rect screen,
                      const asc_allocator *allocator, asc_error *error) {
    const int32_t rows = layer->rows;
    const int32_t band_rows = BAND_PIXELS * rows / layer->area.height + 1;
    for (int32_t row = 0; row < rows; row += band_rows) {
        asc_rect band = {.y = row, .height = int_min(band_rows, rows - row)};
        for (asc_rect block; (block = next_block(layer, band)).width > 0;) {
            if (!add_block(mesh, layer, block, screen, allocator, error)) {
                return false;
            }
            band.x = block.x + block.width;
        }
    }
    return true;
}

bool asc_mesh_build(asc_mesh *mesh, const asc_packing *layer, asc_rect screen, bool is_whole,
                    const asc_allocator *allocator, asc_error *error) {
    const asc_rect grid = {0, 0, layer->columns, layer->rows};
    mesh->vertices.count = 0;
    mesh->spans.count = 0;
    mesh->is_dense = (is_whole || layer->is_opaque) && is_exact(layer);
    return mesh->is_dense ? add_block(mesh, layer, grid, screen, allocator, error)
                          : add_bands(mesh, layer, screen, allocator, error);
}

void asc_mesh_free(asc_mesh *mesh, const asc_allocator *allocator) {
    asc_release(allocator, mesh->vertices.items);
    asc_release(allocator, mesh->spans.items);
}
