// The strokes and details of a sprite that is larger than its art, which go over its body.
#include "cells/stroke.h"
#include "render/figures/dab.h"

// Half the width of a stroke's body, and the radius of a round detail's, in widths of a patch.
#define STROKE_REACH 0.27F
#define BLOT_REACH 0.42F

// A patch's height over its width.
#define PATCH_ASPECT 2.0F

ALWAYS_INLINE bool is_outline(const dab *body) {
    return body->ink_shade == BRIGHT_INK_SHADE;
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

// How many cells a cell is from the one that holds a point.
ALWAYS_INLINE float cells_to(float centre, float point) {
    return fabsf(nearest_whole(splat(point - centre + 1e-3F))[0]);
}

// A point of a path, in cells from its patch's corner. It is kept half a cell inside, so that the
// cell which holds it belongs to the patch.
ALWAYS_INLINE asc_vec2 path_point(const sampler *from, const uint8_t tenths[2]) {
    const float inset = 0.49F;
    return (asc_vec2){inset + (float)tenths[0] * 0.1F * glm_max(from->size.x - 2 * inset, 0),
                      inset + (float)tenths[1] * 0.1F * glm_max(from->size.y - 2 * inset, 0)};
}

// Whether a glyph repeats along its own stroke.
ALWAYS_INLINE bool runs(uint32_t glyph) {
    return glyph_stroke(glyph) != STROKE_ONCE || glyph == '/' || glyph == '\\';
}

// A steep stroke takes one cell in each row, and a shallow one takes one in each column.
ALWAYS_INLINE touch touch_of_path(const sampler *from, const pen_path *path, asc_vec2 cell) {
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
    const float reach = STROKE_REACH * (steep ? from->size.x : from->size.y / PATCH_ASPECT);
    touch found = {0, glm_clamp(reach + 0.5F - cells_to(aside, 0) - 2 * beyond, 0, 1)};

    if (beyond == 0 && holds(aside, 0) &&
        (runs(path->glyph) || holds(steep ? offset.y : offset.x, 0))) {
        found.glyph = path->glyph;
    }
    return found;
}

// Any other glyph is drawn once, and one with its own ink stands on a round blot of it.
ALWAYS_INLINE touch touch_of_mark(const sampler *from, const patch *own, asc_vec2 cell) {
    const asc_vec2 middle = vec2_scale(from->size, 0.5F);
    const asc_vec2 offset = {cells_to(cell.x, middle.x) * from->step.x,
                             cells_to(cell.y, middle.y) * from->step.y * PATCH_ASPECT};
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
    const float cover = mark.cover * glm_max(CRAMPED_STEP - from->step.x, 0);
    return (dab){dyed(from, own->colour),
                 dyed(from, own->ink),
                 mark.glyph != 0 ? mark.glyph : ';',
                 LINE_SHADE,
                 mark.glyph != 0 ? BRIGHT_INK_SHADE : SHADE_ONE,
                 LINE_SHARE + (int32_t)(cover * (WHOLE - LINE_SHARE))};
}

// A detail on the body. Its stain grows as there is room for it, and its glyph then turns to the
// body's colour so as to stand out from the stain.
ALWAYS_INLINE dab detail_dab(const sampler *from, const patch *own, touch mark, dab body) {
    const float strength = from->cramped ? 0 : glm_min((from->size.y - 1) * 0.4F, 1);
    const int32_t stain = (int32_t)(mark.cover * strength * WHOLE);
    const uint32_t ink = dyed(from, own->ink);
    if (own->inked) {
        body.colour = blend(body.colour, ink, stain);
        body.ink = blend(body.ink, ink, stain);
    } else {
        body.shade -= body.shade * stain / (3 * WHOLE);
    }
    if (from->cramped && !is_outline(&body)) {
        body.glyph = ' '; // so that the detail is not lost among the fill
    }
    if (mark.glyph != 0) {
        body.glyph = mark.glyph;
        body.shade = is_outline(&body) ? SHADE_ONE : body.shade;
        body.ink = own->inked && stain > WHOLE / 2 ? dyed(from, own->colour) : ink;
        body.ink_shade = own->inked ? SHADE_ONE : BRIGHT_INK_SHADE;
    }
    return body;
}

ALWAYS_INLINE dab detailed_dab(const sampler *from, int32_t x, int32_t y, dab body) {
    const asc_vec2 place = {((float)x + 0.5F) * from->step.x, ((float)y + 0.5F) * from->step.y};
    const int32_t column = (int32_t)place.x;
    const int32_t row = (int32_t)place.y;
    const patch *own = &from->patches[row * from->columns + column];
    const asc_vec2 cell = {(float)x + 0.5F - (float)column * from->size.x,
                           (float)y + 0.5F - (float)row * from->size.y};
    const touch mark = own->path != 0 ? touch_of_path(from, &asc_pen_paths[own->path - 1], cell)
                                      : touch_of_mark(from, own, cell);
    if (body.share == 0) {
        return own->shape == PATCH_LINE || mark.glyph != 0 ? line_dab(from, own, mark) : body;
    }

    if (own->shape == PATCH_LINE || (is_outline(&body) && runs(own->glyph) && !from->cramped)) {
        return body;
    }
    return detail_dab(from, own, mark, body);
}

void asc_dab_details(const sampler *from, const int32_t *x, int32_t y, uint32_t lanes,
                     dab_row *dabs) {
    for (; lanes != 0; lanes &= lanes - 1) {
        const int32_t lane = __builtin_ctz(lanes);
        set_dab(dabs, lane, detailed_dab(from, x[lane], y, dab_in(dabs, lane)));
    }
}
