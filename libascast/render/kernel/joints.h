// Joints: lines at even spacings on a face, found by arithmetic so that they stay one cell thin.
#ifndef ASC_RENDER_JOINTS_H
#define ASC_RENDER_JOINTS_H

#include "render/kernel/lines.h"
#include "render/kernel/mapping.h"

// Joints start to fade when their spacing falls to the first many cells, and are gone at the
// second.
#define JOINTS_FADE_FROM 4.5F
#define JOINTS_GONE_AT 2.0F

typedef struct mason {
    repeat_axis u, v; // a scale of 0 for no joints
    float stagger;
} mason;

typedef struct joint {
    floats strength; // from 0, off the line, to 1
    ints kind;
} joint;

ALWAYS_INLINE mason mason_of(const strip *at, const band *part) {
    const double courses_in_any_bond = 60;
    const material *surface = part->material;
    const asc_vec2 scale = surface->joints_per_metre;
    mason laying = {{scale.x, -part->pattern_origin.x * scale.x},
                    {scale.y, -part->pattern_origin.y * scale.y},
                    surface->given.stagger};
    if (surface->moves) {
        laying.u.shift -= scrolled(at, surface->given.scroll.x * scale.x, 1);
        laying.v.shift -= scrolled(at, surface->given.scroll.y * scale.y, courses_in_any_bond);
    }
    return laying;
}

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
    const ints shallow = magnitude(place->per_column) <= magnitude(place->per_row) * SLASH_SLOPE;
    const floats shifted =
        count + (floats)(shallow & (ints)(place->per_row * (scale * SHALLOW_SHIFT)));
    const floats off = shifted - nearest_whole(shifted);
    const ints on_line = (off >= step * -0.5F) & (off < step * 0.5F);
    return (joint){
        (floats)(on_line & (ints)joint_fade(step)),
        line_kind(-place->per_row, place->per_column, ((ints)off ^ (ints)place->per_row) >> 31)};
}

// The stronger of the two joints in each cell.
ALWAYS_INLINE joint joint_at(const mason *laying, const mapping *onto, floats depth, floats rise,
                             bool upright) {
    const coordinate u = level_coordinate(&onto->place, &onto->place.u, onto->along_u, depth);
    const coordinate v = upright
                             ? height_coordinate(onto, rise)
                             : level_coordinate(&onto->place, &onto->place.v, onto->along_v, depth);
    const floats course = v.at * laying->v.scale + laying->v.shift;
    joint found = {splat(0), splat_int(0)};
    if (laying->u.scale > 0) {
        floats block = u.at * laying->u.scale + laying->u.shift;
        if (laying->stagger > 0) {
            block += nearest_whole(course - 0.5F) * laying->stagger;
        }
        found = joint_across(block, &u, laying->u.scale);
        if (laying->stagger > 0) {
            found.strength *= joint_fade(spacings_per_cell(&v, laying->v.scale));
        }
    }
    if (laying->v.scale > 0) {
        const joint bed = joint_across(course, &v, laying->v.scale);
        found.kind = pick_ints(bed.strength > found.strength, bed.kind, found.kind);
        found.strength = most(bed.strength, found.strength);
    }
    return found;
}

ALWAYS_INLINE bool has_joints(const strip *at, const material *surface) {
    return (at->scene.features & ASC_DRAW_EDGES) != 0 &&
           surface->joints_per_metre.x + surface->joints_per_metre.y > 0;
}

#endif
