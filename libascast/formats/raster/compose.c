// Cells are too narrow to fill a vector, and their widths differ. So a run of them is first spread
// into a tile, which has a colour for each column of pixels and a coverage for each pixel, and then
// the tile is laid a vector at a time, with no heed to where its cells end.
#include "formats/raster/compose.h"

#include "base/integers.h"
#include "formats/font/atlas.h"
#include "formats/raster/layer.h"
#include "formats/raster/shorts.h"

#define ALWAYS_INLINE static inline __attribute__((always_inline))

enum { FULL = UINT8_MAX, BYTE_BITS = 8 };
enum { LANES = ASC_SHORTS, TILE_WIDTH = 448, TILE_HEIGHT = 32 };
enum { TILE_STRIDE = TILE_WIDTH + 2 * LANES }; // The last cell runs over, and then comes a margin.
enum { COLOURS = 3, ALPHA = 3, CHANNELS = 4 };

// The bits after the point in a sum of colours that have been through a lens.
enum { FRACTION_BITS = ASC_GAIN_BITS - BYTE_BITS };

_Static_assert((int)LANES <= (int)ASC_ATLAS_SLACK_BYTES, "a vector may run over the atlas's end");

typedef struct tile {
    asc_plate *plate;
    const asc_lens *lens;
    asc_rect area; // of the plate
    // In the plate's order of channels. Under a lens, all but alpha are in the upper byte.
    _Alignas(asc_shorts) uint16_t front[CHANNELS][TILE_STRIDE];
    uint16_t back[CHANNELS][TILE_STRIDE];
    uint16_t dimming[TILE_STRIDE];
    uint8_t coverage[TILE_HEIGHT][TILE_STRIDE];
} tile;

// A row's entry in the lens, in every lane.
typedef struct row_lens {
    asc_shorts dimming, paper_gain, ink_gain;
} row_lens;

bool asc_plate_clear(asc_plate *plate, int32_t width, int32_t height,
                     const asc_allocator *allocator, asc_error *error) {
    const int32_t count = width * height + LANES;
    if (!ASC_RESERVE(allocator, plate->pixels, count, error)) {
        return false;
    }
    plate->width = width;
    plate->height = height;
    asc_colour *pixels = plate->pixels.items;
    for (int32_t x = 0; x < width + LANES; x++) {
        pixels[x] = (asc_colour){0, 0, 0, FULL};
    }
    for (ptrdiff_t y = 1; y < height; y++) {
        memcpy(pixels + LANES + y * width, pixels, (size_t)width * sizeof *pixels);
    }
    return true;
}

// Over 255, to the nearest. None may be above 255 squared.
ALWAYS_INLINE asc_shorts share_of(asc_shorts products) {
    return asc_multiply_high(products + (FULL + 1) / 2, asc_all_shorts(FULL + 2));
}

ALWAYS_INLINE void read_pixels(const asc_colour *pixels, asc_shorts colours[COLOURS]) {
    const asc_shorts left = asc_load_shorts(pixels), right = asc_load_shorts(pixels + LANES / 2);
    const asc_shorts pairs = __builtin_shufflevector(left, right, 0, 2, 4, 6, 8, 10, 12, 14);
    colours[0] = pairs & FULL;
    colours[1] = pairs >> BYTE_BITS;
    colours[2] = __builtin_shufflevector(left, right, 1, 3, 5, 7, 9, 11, 13, 15) & FULL;
}

ALWAYS_INLINE void write_pixels(asc_colour *pixels, const asc_shorts colours[COLOURS]) {
    const asc_shorts low = colours[0] | colours[1] << BYTE_BITS;
    const asc_shorts high = colours[2] | FULL << BYTE_BITS;
    asc_store_shorts(pixels, __builtin_shufflevector(low, high, 0, 8, 1, 9, 2, 10, 3, 11));
    asc_store_shorts(pixels + LANES / 2,
                     __builtin_shufflevector(low, high, 4, 12, 5, 13, 6, 14, 7, 15));
}

// Callers give `is_opaque`, and whether `lens` is NULL, as constants.
ALWAYS_INLINE void lay_vector(const tile *from, const uint8_t *coverage, int32_t x,
                              asc_colour *pixels, bool is_opaque, const row_lens *lens) {
    asc_shorts ink = asc_widen_bytes(coverage + x);
    asc_shorts paper = FULL - ink;
    asc_shorts rest = {0};
    asc_shorts colours[COLOURS] = {{0}, {0}, {0}};
    if (!is_opaque) {
        ink = share_of(ink * asc_load_shorts(from->front[ALPHA] + x));
        paper = share_of((FULL - ink) * asc_load_shorts(from->back[ALPHA] + x));
        rest = FULL - ink - paper;
        read_pixels(pixels + x, colours);
    }
    if (lens != NULL) {
        const asc_shorts dimming = lens->dimming + asc_load_shorts(from->dimming + x);
        const asc_shorts light = ~asc_multiply_high(dimming, dimming);
        ink = asc_multiply_high(ink * (FULL + 2), asc_multiply_high(light, lens->ink_gain));
        paper = asc_multiply_high(paper * (FULL + 2), asc_multiply_high(light, lens->paper_gain));
        rest = rest * (FULL + 2) >> (2 * BYTE_BITS - ASC_GAIN_BITS);
    }
#pragma GCC unroll 3
    for (int32_t channel = 0; channel < COLOURS; channel++) {
        const asc_shorts front = asc_load_shorts(from->front[channel] + x);
        const asc_shorts back = asc_load_shorts(from->back[channel] + x);
        if (lens == NULL) {
            colours[channel] = share_of(front * ink + back * paper + colours[channel] * rest);
        } else {
            const asc_shorts old =
                is_opaque ? rest : asc_multiply_high(colours[channel] << BYTE_BITS, rest);
            const asc_shorts sum = asc_multiply_high(front, ink) + asc_multiply_high(back, paper) +
                                   old + (1 << (FRACTION_BITS - 1));
            colours[channel] = asc_least_shorts(sum >> FRACTION_BITS, asc_all_shorts(FULL));
        }
    }
    write_pixels(pixels + x, colours);
}

// The last vector runs into the tile's margin, which is transparent.
ALWAYS_INLINE void lay_row(const tile *from, const uint8_t *coverage, asc_colour *pixels,
                           bool is_opaque, const row_lens *lens) {
    const int32_t width = from->area.width;
    int32_t x = 0;
    for (; is_opaque && x + LANES <= width; x += LANES) {
        lay_vector(from, coverage, x, pixels, true, lens);
    }
    for (; x < width; x += LANES) {
        lay_vector(from, coverage, x, pixels, false, lens);
    }
}

static void lay_tile(tile *from, bool is_opaque) {
    const asc_rect area = from->area;
    asc_store_shorts(from->front[ALPHA] + area.width, (asc_shorts){0});
    asc_store_shorts(from->back[ALPHA] + area.width, (asc_shorts){0});
    for (int32_t x = 0; from->lens != NULL && x < area.width; x++) {
        from->dimming[x] = from->lens->columns[area.x + x].column.dimming;
    }
    for (int32_t y = 0; y < area.height; y++) {
        asc_colour *pixels =
            from->plate->pixels.items + (ptrdiff_t)(area.y + y) * from->plate->width + area.x;
        if (from->lens == NULL) {
            lay_row(from, from->coverage[y], pixels, is_opaque, NULL);
        } else {
            const asc_lens_entry entry = from->lens->rows[area.y + y];
            const row_lens lens = {asc_all_shorts(entry.row.dimming),
                                   asc_all_shorts(entry.row.paper_gain),
                                   asc_all_shorts(entry.row.ink_gain)};
            lay_row(from, from->coverage[y], pixels, is_opaque, &lens);
        }
    }
}

// Gives a vector's worth of the tile's columns one colour, whose channels come twice each.
ALWAYS_INLINE void spread_colour(uint16_t (*planes)[TILE_STRIDE], int32_t x, asc_shorts doubled,
                                 int32_t red_channel) {
    typedef uint32_t pairs __attribute__((vector_size(16)));
    const pairs all = (pairs)doubled;
    asc_store_shorts(planes[red_channel] + x,
                     (asc_shorts)__builtin_shufflevector(all, all, 0, 0, 0, 0));
    asc_store_shorts(planes[1] + x, (asc_shorts)__builtin_shufflevector(all, all, 1, 1, 1, 1));
    asc_store_shorts(planes[2 - red_channel] + x,
                     (asc_shorts)__builtin_shufflevector(all, all, 2, 2, 2, 2));
    asc_store_shorts(planes[ALPHA] + x, (asc_shorts)__builtin_shufflevector(all, all, 3, 3, 3, 3));
}

// Fills the tile with the layer's pixels from `left`, which is in `*column`, as far as `end` or an
// invisible cell. Each cell writes whole vectors, and the next writes over what was too much.
// Returns whether they are all opaque, and leaves `*column` where the next tile starts.
static bool fill_tile(tile *into, const asc_packing *layer, const asc_cell_texel *texels,
                      int32_t *column, int32_t left, int32_t end) {
    const int32_t *starts = layer->column_starts.items;
    const uint8_t *atlas = layer->atlas->coverage;
    const ptrdiff_t stride = layer->atlas->width;
    const int32_t top = into->area.y - layer->area.y, height = into->area.height;
    const int32_t red_channel = into->plate->is_blue_first ? 2 : 0;
    const uint16_t scale = into->lens != NULL ? FULL + 1 : 1;
    const asc_shorts scales = {scale, scale, scale, 1, scale, scale, scale, 1};
    uint32_t common_bits = ASC_TEXEL_ALPHA;
    int32_t x = left, at = *column;
    while (x < end && asc_texel_is_visible(&texels[at])) {
        const asc_cell_texel *texel = &texels[at];
        const int32_t right = starts[at + 1];
        const asc_shorts both = asc_widen_bytes(texel) * scales;
        spread_colour(into->front, x - left,
                      __builtin_shufflevector(both, both, 0, 0, 1, 1, 2, 2, 3, 3), red_channel);
        spread_colour(into->back, x - left,
                      __builtin_shufflevector(both, both, 4, 4, 5, 5, 6, 6, 7, 7), red_channel);
        ptrdiff_t offset = (top + texel->atlas_y) * stride + x + texel->atlas_x;
        for (int32_t y = 0; y < height; y++, offset += stride) {
            memcpy(&into->coverage[y][x - left], atlas + offset, LANES);
        }
        common_bits &= texel->foreground & texel->background;
        x = int_min(x + LANES, right);
        at += x == right;
    }
    *column = at;
    into->area.x = layer->area.x + left;
    into->area.width = int_min(x, end) - left;
    return common_bits == ASC_TEXEL_ALPHA;
}

// Lays the tile's rows of pixels, which are all in this row of cells, across the plate.
static void lay_band(tile *working, const asc_packing *layer, const asc_cell_texel *texels) {
    const int32_t *starts = layer->column_starts.items;
    const int32_t end = int_min(layer->area.width, working->plate->width - layer->area.x);
    int32_t column = 0;
    for (int32_t x = int_max(-layer->area.x, 0); x < end;) {
        if (starts[column + 1] <= x || !asc_texel_is_visible(&texels[column])) {
            x = int_max(x, starts[++column]);
            continue;
        }
        const bool is_opaque =
            fill_tile(working, layer, texels, &column, x, int_min(end, x + TILE_WIDTH));
        lay_tile(working, is_opaque);
        x += working->area.width;
        // The cell that the tile's end cut through may have been counted as done.
        column -= starts[column] > x;
    }
}

void asc_compose(asc_plate *plate, const asc_packing *layer, const asc_lens *lens) {
    tile working = {.plate = plate, .lens = lens};
    const asc_rect area = layer->area;
    for (int32_t row = 0; row < layer->rows; row++) {
        const int32_t top = int_max(area.y + asc_cell_start(row, layer->rows, area.height), 0);
        const int32_t bottom =
            int_min(area.y + asc_cell_start(row + 1, layer->rows, area.height), plate->height);
        for (int32_t y = top; y < bottom; y += TILE_HEIGHT) {
            working.area.y = y;
            working.area.height = int_min(bottom - y, TILE_HEIGHT);
            lay_band(&working, layer, layer->texels.items + (ptrdiff_t)row * layer->columns);
        }
    }
}
