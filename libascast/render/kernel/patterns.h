// Which texel of a pattern each cell of a band sees. Where both axes share a lane, v has the low
// half and u the high.
#ifndef ASC_RENDER_PATTERNS_H
#define ASC_RENDER_PATTERNS_H

#include "render/kernel/mapping.h"

// Pattern coordinates are fixed point, with this for one repeat.
#define REPEAT 65536.0F

// A level is used until a cell covers this many of its texels. Above 1, patterns stay sharp farther
// off; near 2 they shimmer.
#define TEXELS_PER_CELL 1.5F

// One axis of a pattern on a face. Its coordinate is `origin` + `gain` * metres from the eye.
typedef struct print_axis {
    float origin, gain;
    // How many texels would fit a repeat: the lesser of this / depth and that / depth^2. On a flat
    // face, the second is also divided by how far the ray goes along the axis.
    float fit_near, fit_far;
    float side;
} print_axis;

// How a pattern lies on a face.
typedef struct print {
    print_axis u, v;
    uint32_t cells, steps; // for both axes: the art's size, and from a texel to the next
    int32_t first, finest; // where the frame starts in the table, and its finest level
    int32_t first_coarse, coarse_rows; // outside these rows, a flat face shows only that level
} print;

// Whole repeats are left out, or a fine pattern far from the map's origin would overflow.
ALWAYS_INLINE float origin_of(float at_eye, repeat_axis repeat) {
    const floats repeats = splat(at_eye * repeat.scale + repeat.shift);
    return (repeats - nearest_whole(repeats))[0] * REPEAT;
}

ALWAYS_INLINE print_axis print_axis_of(const camera *lens, const placing *place,
                                       const face_axis *axis, repeat_axis repeat, int32_t side,
                                       bool upright) {
    const float fit = TEXELS_PER_CELL / repeat.scale;
    const float nearing =
        fabsf(place->nearness_per_rise * place->row_step) + fabsf(place->nearness_per_column);
    return (print_axis){origin_of(axis->at_eye, repeat), repeat.scale * REPEAT,
                        upright ? fit * lens->focal_rows : fit / fabsf(axis->per_column),
                        upright ? fit * lens->focal_columns * place->distance : fit / nearing,
                        (float)side};
}

// The nearness from which the finest level suits every column, or a little more.
ALWAYS_INLINE float finest_nearness_of(const camera *lens, const face_axis *axis,
                                       const print_axis *along) {
    const float most_along = fabsf(vec2_dot(lens->forward, axis->direction)) +
                             fabsf(axis->per_column) * (float)lens->columns / 2;
    return 1.01F *
           glm_max(along->side / along->fit_near, sqrtf(along->side * most_along / along->fit_far));
}

// For a level face, those around the horizon.
ALWAYS_INLINE void find_coarse_rows(const camera *lens, const placing *place, print *laid) {
    const float nearness = glm_max(finest_nearness_of(lens, &place->u, &laid->u),
                                   finest_nearness_of(lens, &place->v, &laid->v));
    const float reach = nearness * lens->focal_rows / fabsf(place->nearness_per_rise);
    laid->first_coarse = (int32_t)glm_clamp(lens->horizon - reach, 0, (float)lens->rows);
    laid->coarse_rows =
        (int32_t)glm_clamp(lens->horizon + reach + 1, 0, (float)lens->rows) - laid->first_coarse;
}

ALWAYS_INLINE print print_of(const strip *at, const band *part, const placing *place,
                             bool upright) {
    const camera *lens = &at->scene.camera;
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
    print laid = {print_axis_of(lens, place, &place->u, u, table->column_side, upright),
                  print_axis_of(lens, place, &place->v, v, table->row_side, upright),
                  (uint32_t)(table->rows | table->columns << 16),
                  (uint32_t)(1 << table->row_shift | 1 << 16) * TEXEL_STEP,
                  first * TEXEL_STEP,
                  (first + (table->row_side << table->row_shift) + table->column_side) * TEXEL_STEP,
                  0,
                  lens->rows};
    if (!upright && !table->has_strokes && plane_is_level(part->flat)) {
        find_coarse_rows(lens, place, &laid);
    }
    return laid;
}

// The level of a pattern that suits a row of cells.
typedef struct level {
    ints first;                  // in the table
    halves count;                // of texels along each axis
    floats fitting_u, fitting_v; // how many would fit, before rounding down to a power of two
} level;

// A print with a strip's rays. An axis's coordinate is its `origin` + `gain` * the row's own
// number: the depth, or the rise for the v of an upright face.
typedef struct brush_axis {
    floats origin, gain, fit_near, fit_far, side;
} brush_axis;

typedef struct brush {
    brush_axis u, v;
    halves cells, steps;
    ints first;
    level usual; // all of an upright face's, and a flat one's finest
    ptrdiff_t first_coarse;
    size_t coarse_rows;
} brush;

ALWAYS_INLINE brush_axis brush_axis_of(const print_axis *axis, floats along, bool upright) {
    return (brush_axis){splat(axis->origin), along * axis->gain, splat(axis->fit_near),
                        upright ? splat(axis->fit_far) : axis->fit_far / magnitude(along),
                        splat(axis->side)};
}

ALWAYS_INLINE ints level_start(const brush_axis *axis, floats fitting) {
    const floats power_of_two = (floats)((ints)fitting & (ints)splat(INFINITY));
    return to_ints(least(power_of_two, axis->side));
}

ALWAYS_INLINE level level_for(const brush *with, floats fitting_u, floats fitting_v) {
    const halves start =
        halves_of(level_start(&with->v, fitting_v), level_start(&with->u, fitting_u));
    return (level){with->first + weighed_halves(start, with->steps),
                   least_halves(start, with->cells), fitting_u, fitting_v};
}

ALWAYS_INLINE brush brush_of(const print *laid, const mapping *onto, bool upright) {
    brush with = {brush_axis_of(&laid->u, onto->along_u, upright),
                  brush_axis_of(&laid->v, upright ? onto->depth : onto->along_v, upright),
                  (halves)splat_word(laid->cells),
                  (halves)splat_word(laid->steps),
                  splat_int(laid->first),
                  {splat_int(laid->finest), (halves)splat_word(laid->cells), splat(1), splat(1)},
                  laid->first_coarse,
                  (size_t)laid->coarse_rows};
    if (upright) {
        const floats nearness = 1 / onto->depth;
        with.usual =
            level_for(&with, nearness * nearness * with.u.fit_far, nearness * with.v.fit_near);
    }
    return with;
}

ALWAYS_INLINE level flat_level(const brush *with, floats nearness) {
    return level_for(with, nearness * least(with->u.fit_near, nearness * with->u.fit_far),
                     nearness * least(with->v.fit_near, nearness * with->v.fit_far));
}

// How far a row of cells is through a repeat, along both axes.
ALWAYS_INLINE halves fractions_at(const brush *with, floats number_u, floats number_v) {
    return halves_of(to_ints(with->v.origin + with->v.gain * number_v),
                     to_ints(with->u.origin + with->u.gain * number_u));
}

ALWAYS_INLINE words texel_at(const brush *with, const level *chosen, halves fractions) {
    return (words)(chosen->first +
                   weighed_halves(high_product(fractions, chosen->count), with->steps));
}

// Half of what a cell covers, with REPEAT for a whole texel.
ALWAYS_INLINE floats reach_of(words count, floats fitting) {
    return to_floats((ints)count) * (REPEAT * TEXELS_PER_CELL / 2) / fitting;
}

ALWAYS_INLINE words misses_middle(words within, floats reach) {
    // The nudge keeps a middle that lies just between two cells out of one of them.
    return (words)(magnitude(to_floats((ints)within) + (64.5F - REPEAT / 2)) > reach);
}

// The flags for the lanes whose cell misses the middle of its texel.
ALWAYS_INLINE words off_middle(const level *chosen, halves fractions) {
    const words within = (words)(fractions * chosen->count);
    const words count = (words)chosen->count;
    return (misses_middle(within >> 16, reach_of(count >> 16, chosen->fitting_u)) &
            OFF_MIDDLE_COLUMN) |
           (misses_middle(within & UINT16_MAX, reach_of(count & UINT16_MAX, chosen->fitting_v)) &
            OFF_MIDDLE_ROW);
}

// Cells are tall, so stripes on a wall would climb in steps. Each cell is blended with the texel
// above or below, by the share of the cell that that one covers. These are in the low halves.
typedef struct blender {
    halves reach;    // less than half a texel
    halves to_share; // from a part of the reach
} blender;

ALWAYS_INLINE blender blender_of(const level *chosen) {
    const float most_share = 128;
    const floats reach = held(reach_of((words)chosen->count & UINT16_MAX, chosen->fitting_v),
                              most_share, REPEAT / 2 - 1);
    return (blender){(halves)to_ints(reach), (halves)to_ints((most_share * REPEAT - 1) / reach)};
}

// A sighting's blend.
ALWAYS_INLINE words blend_of(const blender *by, const level *chosen, halves fractions) {
    const halves within = fractions * chosen->count;
    const halves to_border =
        least_halves(within ^ (halves)((signed_halves)within >> 15), by->reach);
    const halves share = high_product(by->reach - to_border, by->to_share);
    return (words)share << PACKED_TOP_SHIFT | (words)(within >> 8) << 16;
}

#endif
