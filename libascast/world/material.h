// A material as the renderer wants it: tables to index, with nothing left to work out per cell.
#ifndef ASC_WORLD_MATERIAL_H
#define ASC_WORLD_MATERIAL_H

#include <ascast/material.h>

// Glyphs are kept as one-byte codes: 0 for none, ASCII as itself, and others from FIRST_WIDE_CODE.
enum { FIRST_WIDE_CODE = 128, GLYPH_CODES = 256 };

// Flags in the top byte of a pattern's details, beside the glyph's STROKE bits.
enum { DETAIL_HAS_INK = 4 };

// A pattern with coarser levels along each axis by itself, since a far floor cell is ten times as
// deep as it is wide. Along an axis, the level with n texels (a power of two) starts at index n;
// the finest starts at `side` and has the art's own number of texels.
//
//     index   0  1  2 3  4 5 6 7  8 ...        the art has 6 columns, so side is 8
//     level   -  1  2 2  4 4 4 4  6 6 6 6 6 6
typedef struct pattern {
    uint32_t *texels;  // packed colour, under a glyph code; NULL for a material of one colour
    uint32_t *details; // packed ink, under flags; NULL when no texel has a glyph
    int32_t columns, rows, frames;
    int32_t column_side, row_side;
    int32_t row_shift; // log2 of the table's width, which is 2 * column_side
} pattern;

typedef struct material {
    asc_material given; // its pattern points at `art`
    asc_art *art;
    const asc_cells *screen;
    pattern pattern;
    uint8_t ramp[ASC_MATERIAL_MAX_RAMP]; // codes, stretched to fill every level
    uint32_t *code_points;               // by code; NULL while all are ASCII
    int32_t wide_code_count;
} material;

// The code for a glyph, which is assigned if it is new; ASC_NONE with `error` filled on failure.
int32_t asc_material_code(material *surface, uint32_t glyph, const asc_allocator *allocator,
                          asc_error *error);

// Fills in `pattern` from `art`. On failure, asc_material_release() frees what was made.
bool asc_material_make_pattern(material *surface, const asc_allocator *allocator, asc_error *error);

void asc_material_release(material *surface, const asc_allocator *allocator);

#endif
