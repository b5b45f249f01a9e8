// Materials as the renderer wants them: tables to index, with nothing left to work out per cell.
//
// All the materials of a map share two tables, so that the cells of one row can show any mix of
// them. A texel names a ramp, and the light picks one of the ramp's glyphs. A pattern's own glyph
// is a ramp whose glyphs are all the same.
#ifndef ASC_WORLD_LOOKS_PALETTE_H
#define ASC_WORLD_LOOKS_PALETTE_H

#include "base/memory.h"
#include "world/looks/packed.h"

#include <ascast/material.h>

// The first ramps are the ASCII glyphs, each under its own code.
enum { ASCII_RAMPS = 128, MAX_RAMPS = 8192, MAX_TEXELS = 1 << 26 };

typedef struct ramp {
    uint32_t glyphs[ASC_RAMP_MAX_GLYPHS]; // stretched to fill every level
} ramp;

// Packed colours. The top bytes of the first two hold the ramp's low 8 bits, and its high 5 under
// these flags. The others are copies of its neighbours' colours, so that a blend needs no second
// load.
typedef struct texel {
    uint32_t colour, ink;
    uint32_t below, above;
} texel;

#define TEXEL_RAMP_HIGH 0x1F000000U
#define TEXEL_NARROW 0x20000000U // the glyph shows only in the texel's middle column
#define TEXEL_FLAT 0x40000000U   // and this, in its middle row
#define TEXEL_HAS_INK 0x80000000U

static inline texel texel_of(uint32_t colour, uint32_t ink, int32_t ramp_index, uint32_t flags) {
    return (texel){colour | (uint32_t)ramp_index << PACKED_TOP_SHIFT,
                   ink | (uint32_t)ramp_index >> 8 << PACKED_TOP_SHIFT | flags, colour, colour};
}

typedef struct palette {
    ASC_ARRAY(texel) texels;
    ASC_ARRAY(ramp) ramps;
    uint16_t ramp_slots[2 * MAX_RAMPS]; // a hash table of `ramps`
} palette;

// A pattern has coarser levels along each axis by itself, since a far floor cell is ten times as
// deep as it is wide. Along an axis, the level with n texels (a power of two) starts at index n;
// the finest starts at `side` and has the art's own number of texels.
//
//     index   0  1  2 3  4 5 6 7  8 ...        the art has 6 columns, so side is 8
//     level   1  1  2 2  4 4 4 4  6 6 6 6 6 6
typedef struct pattern {
    int32_t first; // in the palette: the average of the first frame, or a material's one colour
    int32_t columns, rows, frames; // all 0 for a material of one colour
    int32_t column_side, row_side;
    int32_t row_shift; // log2 of the table's width, which is 2 * column_side
    bool is_detailed;  // some texel has a flag, or a ramp past the first 256
    bool has_strokes;  // some texel is narrow or flat
} pattern;

typedef struct material {
    asc_material given; // its pattern points at `art`
    asc_art *art;
    const asc_cells *screen;
    pattern pattern;
    int32_t ramp;
    int32_t texel_count; // from the pattern's first; no other material has any of them
    float glow;          // as the atmosphere's power leaves it
    asc_vec2 repeats_per_metre, joints_per_metre; // 0 for no joints
    bool moves;                                   // it scrolls or has frames, and has power
} material;

#endif
