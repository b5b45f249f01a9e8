// What one cell of the screen shows of a sprite's stencil, before it is lit.
//
// Magnified, it is the body's fill, its outline, or a stroke or detail of the patch under it.
// Minified, it is the mean of the patches under it, each of which belongs to exactly one cell.
#ifndef ASC_RENDER_DABS_H
#define ASC_RENDER_DABS_H

#include "cells/stroke.h"
#include "render/billboard.h"
#include "render/lines.h"

// A dab's share when it hides what is behind it.
enum { WHOLE = 256 };

// Shades, where SHADE_ONE leaves a colour as it is.
enum { OUTLINE_SHADE = 96, BRIGHT_INK_SHADE = 150, FILL_INK_SHADE = 80, LINE_SHADE = 128 };

// Shares of the background that an outline and a bare stroke cover at least.
enum { OUTLINE_SHARE = 150, LINE_SHARE = 96 };

// Half the width of a stroke's body, and the radius of a round detail's, in widths of a patch.
#define STROKE_REACH 0.34F
#define BLOT_REACH 0.5F

// With more of a patch than this in one cell, there is no room for more than the art's own glyph.
#define CRAMPED_STEP 0.55F

// A cell is not on the outline if the body's slope puts it more than this many cells inside.
#define OUTLINE_SEARCH 3.0F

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
    bool cramped;
} sampler;

ALWAYS_INLINE sampler sampler_of(const billboard *board) {
    const stencil *art = board->art;
    const ptrdiff_t first = (ptrdiff_t)board->frame * art->columns * art->rows;
    const asc_vec2 step = {(float)art->columns / board->width, (float)art->rows / board->height};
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
        .cramped = step.x > CRAMPED_STEP || step.y > CRAMPED_STEP};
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
    spot->ink = from->outline.a > 0 ? pack_colour(from->outline) : spot->colour;
    spot->ink_shade = BRIGHT_INK_SHADE;
}

ALWAYS_INLINE const grain *grain_at(const sampler *from, int32_t x, int32_t y) {
    return &from->grains[y * from->columns * GRAINS + x];
}

// In grains from the frame's top left.
ALWAYS_INLINE asc_vec2 grain_place(const sampler *from, int32_t x, int32_t y) {
    return (asc_vec2){((float)x + 0.5F) * from->step.x * GRAINS,
                      ((float)y + 0.5F) * from->step.y * GRAINS};
}

// How far above the outline's level the body is at a cell's centre.
ALWAYS_INLINE float level_in(const sampler *from, int32_t x, int32_t y) {
    if (x < 0 || x > from->last_x || y < 0 || y > from->last_y) {
        return -1;
    }
    const asc_vec2 place = grain_place(from, x, y);
    const int32_t column = (int32_t)place.x;
    const int32_t row = (int32_t)place.y;
    const grain *here = grain_at(from, column, row);
    return (float)(here->level - LEVEL_OUTLINE) +
           (float)here->across * (place.x - (float)column - 0.5F) +
           (float)here->down * (place.y - (float)row - 0.5F);
}

// The art's own texture, or else a glyph as dense as the place is bright.
ALWAYS_INLINE dab fill_dab(const patch *own, int32_t shade) {
    const uint32_t plain = shade < SHADE_ONE * 7 / 8 ? ':' : ';';
    return (dab){
        own->colour, own->texture ? own->ink : own->colour, own->texture ? own->glyph : plain,
        shade,       shade * FILL_INK_SHADE / SHADE_ONE,    WHOLE};
}

// The outline is the cells of the body whose next cell outwards is not.
ALWAYS_INLINE dab body_dab(const sampler *from, int32_t x, int32_t y) {
    const asc_vec2 place = grain_place(from, x, y);
    const grain *here = grain_at(from, (int32_t)place.x, (int32_t)place.y);
    const float inside = here->level > 0 ? level_in(from, x, y) : -1;
    if (inside < 0) {
        return (dab){0};
    }
    const int32_t column = (int32_t)place.x / GRAINS + here->owner_across;
    const int32_t row = (int32_t)place.y / GRAINS + here->owner_down;
    dab spot = fill_dab(&from->patches[row * from->columns + column], here->shade);
    const float across = (float)here->across * from->step.x * GRAINS;
    const float down = (float)here->down * from->step.y * GRAINS;
    const float reach = glm_max(fabsf(across), fabsf(down));
    const int32_t outwards = (fabsf(across) < reach ? down : across) > 0 ? -1 : 1;
    if (inside < OUTLINE_SEARCH * reach &&
        (fabsf(across) < reach ? level_in(from, x, y + outwards)
                               : level_in(from, x + outwards, y)) < 0) {
        const float depth = glm_min(inside / reach, 1);
        spot.glyph = outline_glyph(across, down, depth < 0.5F);
        spot.shade = OUTLINE_SHADE;
        spot.share = OUTLINE_SHARE + (int32_t)(depth * (WHOLE - OUTLINE_SHARE));
        ink_outline(from, &spot);
    }
    return spot;
}

// How a cell lies to the glyph of its patch.
typedef struct touch {
    uint32_t glyph; // 0 unless it is one of the cells that draw it
    float cover;    // from 0 to 1: how much of the cell the glyph's body covers
} touch;

// Whether a cell is the one that holds a point. Both are in cells, along one axis.
ALWAYS_INLINE bool holds(float centre, float point) {
    return point - centre >= -0.5F && point - centre < 0.5F;
}

// A point of a path, in cells from its patch's corner. It is kept half a cell inside, so that the
// cell which holds it belongs to the patch.
ALWAYS_INLINE asc_vec2 path_point(const sampler *from, const uint8_t tenths[2]) {
    const float inset = 0.49F;
    return (asc_vec2){inset + (float)tenths[0] * 0.1F * glm_max(from->size.x - 2 * inset, 0),
                      inset + (float)tenths[1] * 0.1F * glm_max(from->size.y - 2 * inset, 0)};
}

// A steep stroke takes one cell in each row, and a shallow one takes one in each column.
static touch touch_of_path(const sampler *from, const pen_path *path, asc_vec2 cell) {
    const asc_vec2 middle = path_point(from, path->points[1]);
    const asc_vec2 first = vec2_subtract(path_point(from, path->points[0]), middle);
    const asc_vec2 last = vec2_subtract(path_point(from, path->points[2]), middle);
    const asc_vec2 offset = vec2_subtract(cell, middle);
    const bool steep = path->points[0][1] != path->points[2][1];
    const asc_vec2 arm =
        (steep ? offset.y : offset.x) * (steep ? first.y : first.x) > 0 ? first : last;
    const float length = glm_max(fabsf(steep ? arm.y : arm.x), 0.01F);
    const float along = fabsf(steep ? offset.y : offset.x);
    const float share = glm_min(along / length, 1);
    const float aside = steep ? offset.x - arm.x * share : offset.y - arm.y * share;
    const float beyond = glm_max(along - length - 0.5F, 0);
    const float reach = STROKE_REACH * (steep ? from->size.x : from->size.y / 2);
    touch found = {0, glm_clamp(reach + 0.5F - fabsf(aside) - 2 * beyond, 0, 1)};
    const bool runs =
        glyph_stroke(path->glyph) != STROKE_ONCE || path->glyph == '/' || path->glyph == '\\';
    if (beyond == 0 && holds(aside, 0) && (runs || holds(steep ? offset.y : offset.x, 0))) {
        found.glyph = path->glyph;
    }
    return found;
}

// Any other glyph is drawn once, and one with its own ink stands on a round blot of it.
ALWAYS_INLINE touch touch_of_mark(const sampler *from, const patch *own, asc_vec2 cell) {
    const asc_vec2 middle = vec2_scale(from->size, 0.5F);
    const asc_vec2 offset = {(cell.x - middle.x) * from->step.x,
                             (cell.y - middle.y) * from->step.y * 1.4F};
    const bool centre = (from->step.x >= 1 || holds(cell.x, middle.x)) &&
                        (from->step.y >= 1 || holds(cell.y, middle.y));
    const float cover = (BLOT_REACH - vec2_length(offset)) * from->size.x + 0.5F;
    return (touch){centre ? own->glyph : 0, own->inked ? glm_clamp(cover, 0, 1) : 0};
}

// A stroke with nothing behind it.
ALWAYS_INLINE dab line_dab(const sampler *from, const patch *own, touch mark) {
    if (mark.glyph == 0 && (from->cramped || mark.cover < 0.5F)) {
        return (dab){0};
    }
    const float cover = mark.cover * glm_clamp(1 - 1.3F * from->step.x, 0, 1);
    return (dab){own->colour,
                 own->ink,
                 mark.glyph != 0 ? mark.glyph : ':',
                 LINE_SHADE,
                 mark.glyph != 0 ? BRIGHT_INK_SHADE : FILL_INK_SHADE,
                 LINE_SHARE + (int32_t)(cover * (WHOLE - LINE_SHARE))};
}

// A detail on the body. Its stain grows as there is room for it, and its glyph then turns to the
// body's colour so as to stand out from the stain.
ALWAYS_INLINE dab detail_dab(const sampler *from, const patch *own, touch mark, dab body) {
    const float strength = from->cramped ? 0 : glm_min((from->size.y - 1) * 0.4F, 1);
    const int32_t stain = (int32_t)(mark.cover * strength * WHOLE);
    if (own->inked) {
        body.colour = blend(body.colour, own->ink, stain);
        body.ink = blend(body.ink, own->ink, stain);
    } else {
        body.shade -= body.shade * stain / (3 * WHOLE);
    }
    if (mark.glyph != 0) {
        body.glyph = mark.glyph;
        body.ink = own->inked && stain > WHOLE / 2 ? own->colour : own->ink;
        body.ink_shade = own->inked ? SHADE_ONE : BRIGHT_INK_SHADE;
    }
    return body;
}

// `x` and `y` count cells from the billboard's top left.
ALWAYS_INLINE dab magnified_dab(const sampler *from, int32_t x, int32_t y) {
    const asc_vec2 place = {((float)x + 0.5F) * from->step.x, ((float)y + 0.5F) * from->step.y};
    const int32_t column = (int32_t)place.x;
    const int32_t row = (int32_t)place.y;
    const patch *own = &from->patches[row * from->columns + column];
    dab body = body_dab(from, x, y);
    if (!own->detail) {
        return body;
    }
    const asc_vec2 cell = {(float)x + 0.5F - (float)column * from->size.x,
                           (float)y + 0.5F - (float)row * from->size.y};
    const touch mark = own->path != 0 ? touch_of_path(from, &asc_pen_paths[own->path - 1], cell)
                                      : touch_of_mark(from, own, cell);
    if (body.share == 0) {
        return own->shape == PATCH_LINE || mark.glyph != 0 ? line_dab(from, own, mark) : body;
    }
    const bool is_outline = body.ink_shade == BRIGHT_INK_SHADE;
    if (own->shape == PATCH_LINE || (is_outline && own->path != 0 && !from->cramped)) {
        return body;
    }
    return detail_dab(from, own, mark, body);
}

// A cell shows if its patches weigh this share of the frame's mean, so some cell always does.
#define LEAST_COVER 0.45F
// Below this cover a small sprite's cell is part of its outline.
#define FILLED_COVER 0.7F
// Details are left out where a cell holds more patches than this.
enum { MAX_DETAILED_PATCHES = 4 };

ALWAYS_INLINE words tally_at(const sampler *from, int32_t x, int32_t y) {
    words sums;
    memcpy(&sums, &from->tallies[y * (from->columns + 1) + x], sizeof sums);
    return sums;
}

ALWAYS_INLINE dab minified_dab(const sampler *from, int32_t x, int32_t y) {
    const int32_t left = (int32_t)((float)x * from->step.x + 0.5F);
    const int32_t right = (int32_t)((float)(x + 1) * from->step.x + 0.5F);
    const int32_t top = (int32_t)((float)y * from->step.y + 0.5F);
    const int32_t bottom = (int32_t)((float)(y + 1) * from->step.y + 0.5F);
    const int32_t area = (right - left) * (bottom - top);
    const floats sums =
        to_floats((ints)(tally_at(from, right, bottom) - tally_at(from, left, bottom) -
                         tally_at(from, right, top) + tally_at(from, left, top)));
    const float all = (float)tally_at(from, from->columns, from->rows)[3];
    if (sums[3] * (float)(from->columns * from->rows) <= LEAST_COVER * all * (float)area) {
        return (dab){0};
    }
    const ints mean = to_ints(sums / sums[3]);
    const uint32_t colour = (uint32_t)(mean[0] | mean[1] << 8 | mean[2] << 16);
    const float cover = sums[3] / (float)(area * SOLID_WEIGHT);
    const patch *own = &from->patches[(top + bottom) / 2 * from->columns + (left + right) / 2];
    dab spot = {colour, colour, '#', SHADE_ONE, FILL_INK_SHADE, (int32_t)(cover * WHOLE)};
    if (own->shape == PATCH_LINE || (own->glyph > ' ' && area <= MAX_DETAILED_PATCHES)) {
        spot.glyph = own->glyph;
        spot.ink = own->ink;
        spot.ink_shade = own->texture ? FILL_INK_SHADE : SHADE_ONE;
    } else if (cover < FILLED_COVER) {
        const grain *here =
            grain_at(from, (left + right) * GRAINS / 2, (top + bottom) * GRAINS / 2);
        spot.glyph = here->level == 0 ? ':' : outline_glyph(here->across, here->down, true);
        ink_outline(from, &spot);
    }
    spot.share = spot.share < LINE_SHARE ? LINE_SHARE : spot.share;
    return spot;
}

#endif
