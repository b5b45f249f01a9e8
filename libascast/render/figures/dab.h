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
ALWAYS_INLINE uint32_t outline_glyph(float across, float down, bool outer) {
    const float run = fabsf(down);
    const float fall = fabsf(across);
    if (fall > run * BAR_SLOPE) {
        return '|';
    }
    if (fall > run * SLASH_SLOPE) {
        return (across > 0) == (down > 0) ? '/' : '\\';
    }
    const bool level = fall < run * (SLASH_SLOPE / 2);
    if (down > 0) {
        return outer && !level ? '.' : '-';
    }
    if (outer) {
        return level ? '-' : '\'';
    }
    return '_';
}

ALWAYS_INLINE void ink_outline(const sampler *from, dab *spot) {
    spot->ink = from->outline.a > 0 ? dyed(from, pack_colour(from->outline)) : spot->colour;
    spot->ink_shade = BRIGHT_INK_SHADE;
}

ALWAYS_INLINE const grain *grain_at(const sampler *from, int32_t x, int32_t y) {
    return &from->grains[y * from->columns * GRAINS + x];
}

#endif
