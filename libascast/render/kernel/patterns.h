// Which texel of a pattern each cell of a band sees.
#ifndef ASC_RENDER_PATTERNS_H
#define ASC_RENDER_PATTERNS_H

#include "render/kernel/mapping.h"

// Pattern coordinates are fixed point, with this for one repeat.
#define REPEAT 65536.0F

// A level is used until a cell covers this many of its texels. Above 1, patterns stay sharp farther
// off; near 2 they shimmer.
#define TEXELS_PER_CELL 1.5F

// The level of a pattern that suits a row of cells, along one axis.
typedef struct level {
    ints start;     // in the table
    halves count;   // of texels, in the low half
    floats fitting; // how many would fit, before rounding down to a power of two
} level;

// One axis of a pattern over a band. Its coordinate is `origin` + `gain` * the row's own number:
// the depth on a flat face, the rise on an upright one.
typedef struct pattern_axis {
    floats origin, gain;
    floats fit_near, fit_far; // flat faces: the lesser of this / depth and that / depth^2 would fit
    floats side;
    halves cells;
    ints first;  // added to every index
    level level; // upright faces
} pattern_axis;

typedef struct painter {
    pattern_axis u, v;
    ints row_length;
} painter;

ALWAYS_INLINE level level_for(const pattern_axis *axis, floats fitting) {
    const floats power_of_two = (floats)((ints)fitting & (ints)splat(INFINITY));
    const ints start = to_ints(least(power_of_two, axis->side));
    return (level){start + axis->first, least_halves((halves)start, axis->cells), fitting};
}

// Whole repeats are left out, or a fine pattern far from the map's origin would overflow.
ALWAYS_INLINE floats origin_of(float at_eye, repeat_axis repeat) {
    const floats repeats = splat(at_eye * repeat.scale + repeat.shift);
    return (repeats - nearest_whole(repeats)) * REPEAT;
}

ALWAYS_INLINE pattern_axis level_axis(const mapping *onto, const axis_mapping *axis,
                                      repeat_axis repeat, int32_t first, int32_t side,
                                      int32_t cells, bool upright) {
    pattern_axis along = {.origin = origin_of(axis->at_eye, repeat),
                          .gain = axis->along * (repeat.scale * REPEAT),
                          .side = splat((float)side),
                          .cells = (halves)splat_int(cells),
                          .first = splat_int(first)};
    if (upright) {
        const floats metres = magnitude(level_coordinate(onto, axis, onto->depth).per_column);
        along.level = level_for(&along, TEXELS_PER_CELL / (metres * repeat.scale));
    } else {
        const float nearing =
            fabsf(onto->nearness_per_rise * onto->row_step) + fabsf(onto->nearness_per_column);
        along.fit_near = TEXELS_PER_CELL / splat(fabsf(axis->per_column) * repeat.scale);
        along.fit_far = TEXELS_PER_CELL / (magnitude(axis->along) * (nearing * repeat.scale));
    }
    return along;
}

ALWAYS_INLINE pattern_axis height_axis(const mapping *onto, repeat_axis repeat, int32_t side,
                                       int32_t cells) {
    pattern_axis up = {.origin = origin_of(onto->v.at_eye, repeat),
                       .gain = onto->depth * (repeat.scale * REPEAT),
                       .side = splat((float)side),
                       .cells = (halves)splat_int(cells)};
    up.level = level_for(&up, TEXELS_PER_CELL / (onto->depth * (-onto->row_step * repeat.scale)));
    return up;
}

ALWAYS_INLINE painter painter_of(const strip *at, const band *part, const mapping *onto,
                                 bool upright) {
    const material *surface = part->material;
    const pattern *table = &surface->pattern;
    asc_vec2 scale = surface->repeats_per_metre;
    if ((surface->given.flags & ASC_MATERIAL_FIT) != 0 && part->fit.x > 0) {
        scale = (asc_vec2){1 / part->fit.x, 1 / part->fit.y};
    }
    repeat_axis u = {scale.x, -part->pattern_origin.x * scale.x};
    repeat_axis v = {scale.y, -part->pattern_origin.y * scale.y};
    int32_t first = table->first;
    if (surface->moves) {
        u.shift -= scrolled(at, surface->given.scroll.x * scale.x, 1);
        v.shift -= scrolled(at, surface->given.scroll.y * scale.y, 1);
        const int32_t frames = table->frames > 0 ? table->frames : 1;
        const int32_t frame = (int32_t)scrolled(at, surface->given.frame_rate, frames) % frames;
        first += frame * 2 * table->row_side << table->row_shift;
    }
    return (painter){
        level_axis(onto, &onto->u, u, first, table->column_side, table->columns, upright),
        upright ? height_axis(onto, v, table->row_side, table->rows)
                : level_axis(onto, &onto->v, v, 0, table->row_side, table->rows, false),
        splat_int(1 << table->row_shift)};
}

// Where a row of cells falls along one axis of a pattern.
typedef struct texel_axis {
    level level;
    halves fraction; // of a repeat, in the low half
    ints index;
} texel_axis;

ALWAYS_INLINE texel_axis texel_along(const pattern_axis *axis, floats number, floats nearness,
                                     bool upright) {
    const level chosen =
        upright ? axis->level
                : level_for(axis, nearness * least(axis->fit_near, nearness * axis->fit_far));
    const halves fraction = (halves)to_ints(axis->origin + axis->gain * number);
    return (texel_axis){chosen, fraction,
                        chosen.start + (ints)high_product(fraction, chosen.count)};
}

// How far a cell's centre is from its texel's, with REPEAT for a whole texel.
ALWAYS_INLINE floats off_middle_of(const texel_axis *along) {
    return to_floats((ints)(along->fraction * along->level.count)) - REPEAT / 2;
}

// Half of what a cell covers, in the same measure.
ALWAYS_INLINE floats reach_of(const level *chosen) {
    return to_floats((ints)chosen->count) * (REPEAT * TEXELS_PER_CELL / 2) / chosen->fitting;
}

// `flag`, in the lanes whose cell misses the middle of its texel along an axis.
ALWAYS_INLINE words off_middle(const texel_axis *along, uint32_t flag) {
    // The nudge keeps a middle that lies just between two cells out of one of them.
    return (words)(magnitude(off_middle_of(along) + 64.5F) > reach_of(&along->level)) & flag;
}

// Cells are tall, so stripes on a wall would climb in steps. Each cell is blended with the texel
// above or below, by the share of the cell that that one covers. These are in the low halves.
typedef struct blender {
    halves reach;     // less than half a texel
    halves to_share;  // from a part of the reach
    halves half_cell; // the reach as a fraction of a repeat
} blender;

ALWAYS_INLINE blender blender_of(const level *chosen) {
    const float most_share = 128;
    const floats reach = held(reach_of(chosen), most_share, REPEAT / 2 - 1);
    return (blender){(halves)to_ints(reach), (halves)to_ints((most_share * REPEAT - 1) / reach),
                     (halves)to_ints(reach / to_floats((ints)chosen->count))};
}

// A sighting's blend.
ALWAYS_INLINE words blend_of(const painter *brush, const blender *by, const texel_axis *v) {
    const halves within = v->fraction * v->level.count;
    const halves upper = -(within >> 15);
    const halves to_border = least_halves(within ^ upper, by->reach);
    const halves share = high_product(by->reach - to_border, by->to_share);
    const halves moved = v->fraction - ((by->half_cell ^ upper) - upper);
    const ints rows = v->level.start + (ints)high_product(moved, v->level.count) - v->index;
    return (words)share << PACKED_TOP_SHIFT |
           (words)small_product(rows, brush->row_length) << 8 >> 8;
}

#endif
