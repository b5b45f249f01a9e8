// From cells to points on a face, in perspective.
//
// On any plane, 1 / depth is linear across the screen, and so is each face coordinate over depth.
#ifndef ASC_RENDER_MAPPING_H
#define ASC_RENDER_MAPPING_H

#include "render/kernel/stages.h"

// One face coordinate. On a flat face it is `at_eye` + depth * `along`. An upright face's u is the
// same and its v is the height, `at_eye` + depth * rise.
typedef struct axis_mapping {
    floats along;
    float at_eye;
    float per_column; // the change in `along`
} axis_mapping;

typedef struct mapping {
    floats depth;     // of an upright face
    floats nearness;  // of a flat one: 1 / depth is this + rise * nearness_per_rise
    floats rise_gain; // nearness_per_rise, in every lane
    float nearness_per_rise, nearness_per_column;
    float row_step; // the change in rise from a row to the next
    axis_mapping u, v;
} mapping;

// A face coordinate in a row of cells, and its change to the next column and the next row.
typedef struct coordinate {
    floats at, per_column, per_row;
} coordinate;

ALWAYS_INLINE axis_mapping map_axis(const strip *at, asc_vec2 origin, asc_vec2 axis) {
    const camera *lens = &at->scene.camera;
    return (axis_mapping){
        ray_along(at, axis),
        vec2_dot((asc_vec2){lens->eye.x - origin.x, lens->eye.y - origin.y}, axis),
        vec2_dot(lens->column_step, axis)};
}

// 1 / distance, with the eye kept just off the plane.
ALWAYS_INLINE float safe_inverse(float distance) {
    return 1 / (fabsf(distance) > NEAREST_METRES ? distance : NEAREST_METRES);
}

ALWAYS_INLINE void map_band(const strip *at, const band *part, bool upright, mapping *onto) {
    const camera *lens = &at->scene.camera;
    onto->u = map_axis(at, part->frame.origin, part->frame.axis);
    onto->v = map_axis(at, part->frame.origin, (asc_vec2){-part->frame.axis.y, part->frame.axis.x});
    onto->row_step = lens->row_step;
    if (upright) {
        onto->depth = part->depth;
        onto->nearness_per_rise = 0;
        onto->nearness_per_column = -onto->v.per_column * safe_inverse(onto->v.at_eye);
        onto->v.at_eye = lens->eye.z;
    } else {
        const float inverse =
            safe_inverse(plane_height(part->flat, lens->eye.x, lens->eye.y) - lens->eye.z);
        onto->nearness = ray_along(at, part->flat->slope) * -inverse;
        onto->nearness_per_rise = inverse;
        onto->rise_gain = splat(inverse);
        onto->nearness_per_column = vec2_dot(lens->column_step, part->flat->slope) * -inverse;
    }
}

// 1 / depth, on a flat face.
ALWAYS_INLINE floats nearness_at(const mapping *onto, floats rise) {
    const float least_nearness = 1e-6F;
    return most(onto->nearness + rise * onto->rise_gain, splat(least_nearness));
}

ALWAYS_INLINE floats depth_at(const mapping *onto, floats rise, bool upright) {
    return upright ? onto->depth : 1 / nearness_at(onto, rise);
}

// A level coordinate: u, or the v of a flat face.
ALWAYS_INLINE coordinate level_coordinate(const mapping *onto, const axis_mapping *axis,
                                          floats depth) {
    const floats from_eye = depth * axis->along;
    return (coordinate){axis->at_eye + from_eye,
                        depth * (axis->per_column - from_eye * onto->nearness_per_column),
                        depth * from_eye * (-onto->nearness_per_rise * onto->row_step)};
}

// The v of an upright face.
ALWAYS_INLINE coordinate height_coordinate(const mapping *onto, floats rise) {
    const floats from_eye = onto->depth * rise;
    return (coordinate){onto->v.at_eye + from_eye,
                        from_eye * (onto->depth * -onto->nearness_per_column),
                        onto->depth * onto->row_step};
}

// From a face coordinate to repeats of something: at * scale + shift.
typedef struct repeat_axis {
    float scale, shift;
} repeat_axis;

// Scrolling is worked out in doubles and wrapped at `period` repeats, so it never loses precision.
ALWAYS_INLINE float scrolled(const strip *at, float repeats_per_second, double period) {
    const double periods = (double)repeats_per_second * at->scene.time / period;
    return (float)((periods - floor(periods)) * period);
}

#endif
