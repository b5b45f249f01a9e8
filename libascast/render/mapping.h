// From cells to points on a face, in perspective.
//
// On any plane, 1 / depth is linear across the screen, and so is each face coordinate over depth.
#ifndef ASC_RENDER_MAPPING_H
#define ASC_RENDER_MAPPING_H

#include "render/strip.h"

// How one face coordinate changes: its value is `at_eye` + depth * (`along` + rise * `per_rise`).
typedef struct axis_mapping {
    floats along;
    float at_eye;
    float per_column; // the change in `along`
} axis_mapping;

typedef struct mapping {
    floats depth;    // upright faces
    floats nearness; // flat faces: 1 / depth is this + rise * nearness_per_rise
    float nearness_per_rise, nearness_per_column;
    axis_mapping u, v;
} mapping;

// A face coordinate in a row of cells, and its change to the next column and the next row.
typedef struct coordinate {
    floats at, per_column, per_row;
} coordinate;

typedef struct spot {
    floats depth;
    coordinate u, v;
} spot;

ALWAYS_INLINE axis_mapping map_axis(const strip *at, asc_vec2 origin, asc_vec2 axis) {
    const camera *lens = &at->scene.camera;
    return (axis_mapping){ray_along(at, axis),
                          dot2((asc_vec2){lens->eye.x - origin.x, lens->eye.y - origin.y}, axis),
                          dot2(lens->column_step, axis)};
}

// 1 / distance, with the eye kept just off the plane.
ALWAYS_INLINE float safe_inverse(float distance) {
    return 1 / (fabsf(distance) > NEAREST_METRES ? distance : NEAREST_METRES);
}

ALWAYS_INLINE mapping map_band(const strip *at, const band *part, bool upright) {
    const camera *lens = &at->scene.camera;
    const asc_vec2 behind = {-part->frame.axis.y, part->frame.axis.x};
    mapping onto = {.u = map_axis(at, part->frame.origin, part->frame.axis),
                    .v = map_axis(at, part->frame.origin, behind)};
    if (upright) {
        onto.depth = part->depth;
        onto.nearness_per_column = -onto.v.per_column * safe_inverse(onto.v.at_eye);
        onto.v.at_eye = lens->eye.z;
    } else {
        const float inverse =
            safe_inverse(plane_height(part->flat, lens->eye.x, lens->eye.y) - lens->eye.z);
        onto.nearness = ray_along(at, part->flat->slope) * -inverse;
        onto.nearness_per_rise = inverse;
        onto.nearness_per_column = dot2(lens->column_step, part->flat->slope) * -inverse;
    }
    return onto;
}

// `rise` is the row's metres up for each metre of depth, and `row_step` its change to the next row.
ALWAYS_INLINE spot spot_at(const mapping *onto, float rise, float row_step, bool upright) {
    const float farthest_nearness = 1e-6F;
    const floats depth = upright ? onto->depth
                                 : 1 / most(onto->nearness + rise * onto->nearness_per_rise,
                                            splat(farthest_nearness));
    const floats across = depth * -onto->nearness_per_column; // the change in depth, over depth
    const floats u = depth * onto->u.along;
    spot here = {depth,
                 {onto->u.at_eye + u, depth * onto->u.per_column + u * across, splat(0)},
                 {{0}, {0}, {0}}};
    if (upright) {
        const floats v = depth * rise;
        here.v = (coordinate){onto->v.at_eye + v, v * across, depth * row_step};
    } else {
        const floats down = depth * (-onto->nearness_per_rise * row_step);
        const floats v = depth * onto->v.along;
        here.u.per_row = u * down;
        here.v =
            (coordinate){onto->v.at_eye + v, depth * onto->v.per_column + v * across, v * down};
    }
    return here;
}

#endif
