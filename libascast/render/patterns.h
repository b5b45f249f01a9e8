// What a material shows at a spot before it is lit: its pattern or screen, and its joints.
#ifndef ASC_RENDER_PATTERNS_H
#define ASC_RENDER_PATTERNS_H

#include "cells/stroke.h"
#include "render/lines.h"
#include "render/mapping.h"
#include "render/tones.h"

// Pattern coordinates are fixed point, with this for one repeat.
#define REPEAT 65536.0F

// A level is used until a cell covers this many of its texels. Above 1, patterns stay sharp farther
// off; near 2 they shimmer.
#define TEXELS_PER_CELL 1.5F

// Joints start to fade when their spacing falls to the first many cells, and are gone at the
// second.
#define JOINTS_FADE_FROM 4.5F
#define JOINTS_GONE_AT 2.0F

// From a face coordinate to repeats: at * scale + shift.
typedef struct repeat_axis {
    float scale, shift;
} repeat_axis;

// Scrolling is worked out in doubles and wrapped at `period` repeats, so it never loses precision.
ALWAYS_INLINE repeat_axis repeat_of(float size, float origin, float scroll, double time,
                                    double period, float unit) {
    const float scale = 1 / size;
    float shift = -origin * scale;
    if (scroll != 0) {
        shift -= (float)fmod((double)(scroll * scale) * time, period);
    }
    return (repeat_axis){scale * unit, shift * unit};
}

typedef struct painter {
    const uint32_t *texels, *details;
    repeat_axis u, v;
} painter;

ALWAYS_INLINE painter painter_of(const strip *at, const band *part) {
    const asc_material *given = &part->material->given;
    const pattern *table = &part->material->pattern;
    const double time = at->scene.time;
    const bool fits = (given->flags & ASC_MATERIAL_FIT) != 0 && part->fit.x > 0;
    const asc_vec2 size = fits ? part->fit : given->pattern_size;
    painter brush = {table->texels, table->details,
                     repeat_of(size.x, part->pattern_origin.x, given->scroll.x, time, 1, REPEAT),
                     repeat_of(size.y, part->pattern_origin.y, given->scroll.y, time, 1, REPEAT)};
    if (table->frames > 1) {
        const int32_t frame = (int32_t)fmod(time * (double)given->frame_rate, table->frames);
        const int32_t offset = frame * 2 * table->row_side << table->row_shift;
        brush.texels += offset;
        brush.details += table->details != NULL ? offset : 0;
    }
    return brush;
}

// Where a row of cells falls along one axis of a pattern.
typedef struct texel_axis {
    halves fraction;   // of a repeat, in the low half
    halves count;      // texels in the level
    floats footprint;  // what a cell covers, in pattern coordinates
    ints level, index; // where the level starts in the table, and the texel
} texel_axis;

ALWAYS_INLINE texel_axis texel_along(const coordinate *place, repeat_axis repeat, int32_t side,
                                     int32_t cells) {
    const int32_t exponent_bits = 0x7F800000;
    const int32_t exponent_of_inverse = 0x7F000000;
    texel_axis along;
    along.fraction = (halves)to_ints(place->at * repeat.scale + repeat.shift);
    const floats metres = most(magnitude(place->per_column), magnitude(place->per_row));
    along.footprint = metres * repeat.scale;
    // The power of two at or above the texels that would fit, straight from the float's exponent.
    const floats repeats = metres * (repeat.scale * 2 / (REPEAT * TEXELS_PER_CELL));
    const floats fitting = (floats)(exponent_of_inverse - ((ints)repeats & exponent_bits));
    along.level = to_ints(held(fitting, 1, (float)side));
    along.count = least_halves((halves)along.level, (halves)splat_int(cells));
    along.index = along.level + (ints)high_product(along.fraction, along.count);
    return along;
}

// How far a cell's centre is from its texel's, with REPEAT for a whole texel.
ALWAYS_INLINE floats off_middle_of(const texel_axis *along) {
    return to_floats((ints)(along->fraction * along->count)) - REPEAT / 2;
}

// Half of what a cell covers, in the same measure.
ALWAYS_INLINE floats reach_of(const texel_axis *along) {
    return along->footprint * to_floats((ints)along->count) * 0.5F;
}

// The lanes whose cell holds the middle of its texel along an axis.
ALWAYS_INLINE ints at_middle(const texel_axis *along) {
    return (off_middle_of(along) >= -reach_of(along)) & (off_middle_of(along) < reach_of(along));
}

typedef struct paint {
    words colour; // packed
    words ink;    // packed, where `inked`
    words glyph;  // a code, where `marked`
    ints marked, inked;
} paint;

// Cells are tall, so stripes on a wall would climb in steps. This mixes in the texel above or below
// by the share of the cell that it covers.
ALWAYS_INLINE words smoothed(const painter *brush, const pattern *table, const texel_axis *u,
                             const texel_axis *v, words colour) {
    const floats off_middle = off_middle_of(v);
    const floats reach = least(reach_of(v), splat(REPEAT / 2));
    const floats over = magnitude(off_middle) + reach - REPEAT / 2;
    if (!any(over > 0)) {
        return colour;
    }
    const halves half_cell =
        (halves)to_ints(pick(off_middle < 0, -reach, reach) / to_floats((ints)v->count));
    const ints row = v->level + (ints)high_product(v->fraction + half_cell, v->count);
    const words next = look_up(brush->texels, (row << table->row_shift) + u->index);
    return mixed(colour, next, both_halves(to_ints(held(over * 128 / reach, 0, 128))));
}

ALWAYS_INLINE paint paint_pattern(const painter *brush, const pattern *table, const spot *here,
                                  bool smooth) {
    const texel_axis u = texel_along(&here->u, brush->u, table->column_side, table->columns);
    const texel_axis v = texel_along(&here->v, brush->v, table->row_side, table->rows);
    const ints index = (v.index << table->row_shift) + u.index;
    paint coat = {.colour = look_up(brush->texels, index)};
    if (brush->details != NULL) {
        coat.glyph = coat.colour >> PACKED_TOP_SHIFT;
        coat.ink = look_up(brush->details, index);
        const ints flags = (ints)(coat.ink >> PACKED_TOP_SHIFT);
        const ints shown = (((flags & STROKE_NARROW) == 0) | at_middle(&u)) &
                           (((flags & STROKE_FLAT) == 0) | at_middle(&v));
        coat.marked = (ints)coat.glyph > 0;
        // Around a glyph that is drawn once, its texel is left bare so that it stands out.
        coat.glyph = pick_words(shown, coat.glyph, splat_word(' '));
        coat.inked = (flags & DETAIL_HAS_INK) != 0;
    }
    if (smooth) {
        coat.colour = smoothed(brush, table, &u, &v, coat.colour);
    }
    return coat;
}

// A live buffer has no coarser levels, and its glyphs are code points.
ALWAYS_INLINE paint paint_screen(const painter *brush, const asc_cells *screen, const spot *here) {
    const int32_t columns = asc_cells_columns(screen);
    const int32_t rows = asc_cells_rows(screen);
    const halves u = (halves)to_ints(here->u.at * brush->u.scale + brush->u.shift);
    const halves v = (halves)to_ints(here->v.at * brush->v.scale + brush->v.shift);
    const ints column = (ints)high_product(u, (halves)splat_int(columns));
    const ints row = rows - 1 - (ints)high_product(v, (halves)splat_int(rows));
    const ints index = (row * columns + column) * (int32_t)(sizeof(asc_cell) / sizeof(uint32_t));
    const uint32_t *fields = &asc_cells_read(screen)->glyph;
    const words glyph = look_up(fields, index);
    return (paint){.colour = look_up(fields + 2, index),
                   .ink = look_up(fields + 1, index),
                   .glyph = pick_words(glyph == 0, splat_word(' '), glyph),
                   .marked = splat_int(-1),
                   .inked = splat_int(-1)};
}

// The joints that run across one axis, in a row of cells.
typedef struct joint {
    floats strength; // 0 off the line
    words glyph;
} joint;

ALWAYS_INLINE floats joint_fade(floats spacings_per_cell) {
    const float rate = 1 / (1 / JOINTS_GONE_AT - 1 / JOINTS_FADE_FROM);
    return held((1 / JOINTS_GONE_AT - spacings_per_cell) * rate, 0, 1);
}

ALWAYS_INLINE floats spacings_per_cell(const coordinate *place, float scale) {
    return most(magnitude(place->per_column), magnitude(place->per_row)) * scale;
}

// A line lies where `count` is whole. It is one cell thick along the way it is crossed fastest.
ALWAYS_INLINE joint joint_across(floats count, const coordinate *place, float scale) {
    const floats step = spacings_per_cell(place, scale);
    const floats per_row = place->per_row * scale;
    const ints shallow = magnitude(place->per_column) <= magnitude(place->per_row) * SLASH_SLOPE;
    const floats shifted = count + pick(shallow, per_row * SHALLOW_SHIFT, splat(0));
    const floats off = shifted - nearest_whole(shifted);
    const ints on_line = (off >= step * -0.5F) & (off < step * 0.5F);
    return (joint){pick(on_line, joint_fade(step), splat(0)),
                   line_glyph(-place->per_row, place->per_column, ((ints)off ^ (ints)per_row) < 0)};
}

typedef struct mason {
    repeat_axis u, v;
} mason;

ALWAYS_INLINE mason mason_of(const strip *at, const band *part) {
    const double courses_in_any_bond = 60;
    const asc_material *given = &part->material->given;
    mason laying = {{0, 0}, {0, 0}};
    if (given->joints.x > 0) {
        laying.u = repeat_of(given->joints.x, part->pattern_origin.x, given->scroll.x,
                             at->scene.time, 1, 1);
    }
    if (given->joints.y > 0) {
        laying.v = repeat_of(given->joints.y, part->pattern_origin.y, given->scroll.y,
                             at->scene.time, courses_in_any_bond, 1);
    }
    return laying;
}

// The stronger of the two joints in each cell.
ALWAYS_INLINE joint joint_at(const mason *laying, float stagger, const spot *here) {
    joint found = {splat(0), splat_word(0)};
    const floats course = here->v.at * laying->v.scale + laying->v.shift;
    if (laying->u.scale > 0) {
        floats block = here->u.at * laying->u.scale + laying->u.shift;
        if (stagger > 0) {
            block += nearest_whole(course - 0.5F) * stagger;
        }
        found = joint_across(block, &here->u, laying->u.scale);
        if (stagger > 0) {
            found.strength *= joint_fade(spacings_per_cell(&here->v, laying->v.scale));
        }
    }
    if (laying->v.scale > 0) {
        const joint bed = joint_across(course, &here->v, laying->v.scale);
        found.glyph = pick_words(bed.strength > found.strength, bed.glyph, found.glyph);
        found.strength = most(bed.strength, found.strength);
    }
    return found;
}

#endif
