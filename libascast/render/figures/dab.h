// What one cell of the screen shows of a sprite's stencil, before it is lit.
#ifndef ASC_RENDER_DAB_H
#define ASC_RENDER_DAB_H

#include "render/figures/billboard.h"
#include "render/kernel/lines.h"

// A dab's share when it hides what is behind it.
enum { WHOLE = 256 };

// Shades, where SHADE_ONE leaves a colour as it is.
enum { OUTLINE_SHADE = 96, BRIGHT_INK_SHADE = 150, FILL_INK_SHADE = 80, LINE_SHADE = 128 };

// Shares of the background that an outline and a bare stroke cover at least.
enum { OUTLINE_SHARE = 150, LINE_SHARE = 96 };

// With more of a patch than this in one cell, there is no room for more than the art's own glyph.
#define CRAMPED_STEP 0.55F

typedef struct dab {
    uint32_t colour, ink, glyph;
    int32_t shade, ink_shade;
    int32_t share; // 0 for nothing
} dab;

// The dabs of a strip's row, in the form that vectors are read from.
typedef struct dab_row {
    _Alignas(MAX_CANVAS_WIDTH * sizeof(uint32_t)) uint32_t colour[MAX_CANVAS_WIDTH];
    uint32_t ink[MAX_CANVAS_WIDTH], glyph[MAX_CANVAS_WIDTH];
    int32_t shade[MAX_CANVAS_WIDTH], ink_shade[MAX_CANVAS_WIDTH], share[MAX_CANVAS_WIDTH];
} dab_row;

ALWAYS_INLINE dab dab_in(const dab_row *row, int32_t lane) {
    return (dab){row->colour[lane], row->ink[lane],       row->glyph[lane],
                 row->shade[lane],  row->ink_shade[lane], row->share[lane]};
}

ALWAYS_INLINE void set_dab(dab_row *row, int32_t lane, dab spot) {
    row->colour[lane] = spot.colour;
    row->ink[lane] = spot.ink;
    row->glyph[lane] = spot.glyph;
    row->shade[lane] = spot.shade;
    row->ink_shade[lane] = spot.ink_shade;
    row->share[lane] = spot.share;
}

// One frame of a stencil, stretched over a billboard.
typedef struct sampler {
    const patch *patches;
    const grain *grains;
    const tally *tallies;
    int32_t columns, rows;
    int32_t last_x, last_y; // of the billboard's cells
    asc_vec2 step;          // patches to a cell
    asc_vec2 size;          // cells to a patch
    asc_colour outline;
    uint32_t undyed, dye; // packed, and the same if there is no dye
    bool cramped;
} sampler;

ALWAYS_INLINE sampler sampler_of(const billboard *board) {
    const stencil *art = board->art;
    const ptrdiff_t first = (ptrdiff_t)board->frame * art->columns * art->rows;
    const asc_vec2 step = {(float)art->columns / board->width, (float)art->rows / board->height};
    const asc_colour undyed = board->pictures->given.dye;
    const bool is_dyed = undyed.a > 0 && board->sprite->dye.a > 0;
    return (sampler){
        .patches = &art->patches[first],
        .grains = &art->grains[first * GRAINS * GRAINS],
        .tallies = &art->tallies[(ptrdiff_t)board->frame * (art->columns + 1) * (art->rows + 1)],
        .columns = art->columns,
        .rows = art->rows,
        .last_x = (int32_t)board->width - 1,
        .last_y = (int32_t)board->height - 1,
        .step = step,
        .size = {1 / step.x, 1 / step.y},
        .outline = board->pictures->given.outline,
        .undyed = pack_colour(undyed),
        .dye = pack_colour(is_dyed ? board->sprite->dye : undyed),
        .cramped = step.x > CRAMPED_STEP || step.y > CRAMPED_STEP};
}

ALWAYS_INLINE uint32_t dyed(const sampler *from, uint32_t colour) {
    return colour == from->undyed ? from->dye : colour;
}

// The glyph for an outline whose inside lies `across` to the right and `down`. `outer` is set where
// the outline cuts through the middle of the cell, and not along its far side.
ALWAYS_INLINE words outline_glyph(floats across, floats down, ints outer) {
    const floats run = magnitude(down);
    const floats fall = magnitude(across);
    const ints level = fall < run * (SLASH_SLOPE / 2);
    const words above = pick_words(outer & ~level, splat_word('.'), splat_word('-'));
    const words below =
        pick_words(outer, pick_words(level, splat_word('-'), splat_word('\'')), splat_word('_'));
    const words slash = pick_words((across > 0) == (down > 0), splat_word('/'), splat_word('\\'));
    return pick_words(
        fall > run * BAR_SLOPE, splat_word('|'),
        pick_words(fall > run * SLASH_SLOPE, slash, pick_words(down > 0, above, below)));
}

// The ink of the outline of a body of some colour.
ALWAYS_INLINE words outline_ink(const sampler *from, words body) {
    return from->outline.a > 0 ? splat_word(dyed(from, pack_colour(from->outline))) : body;
}

// These work on the cells of a row that have a bit in `lanes`. `x` has one for each lane, and it
// and `y` count cells from the billboard's top left.

// Fills in the dabs of a sprite that is no larger than its art.
void asc_dab_minified(const sampler *from, const int32_t *x, int32_t y, uint32_t lanes,
                      dab_row *dabs);

// Adds its patches' strokes and details to the body of one that is larger.
void asc_dab_details(const sampler *from, const int32_t *x, int32_t y, uint32_t lanes,
                     dab_row *dabs);

#endif
