// From cells to points on a face, in perspective.
//
// On any plane, 1 / depth is linear across the screen, and so is each face coordinate over depth.
#ifndef ASC_RENDER_MAPPING_H
#define ASC_RENDER_MAPPING_H

#include "render/kernel/stages.h"

// One face coordinate. On a flat face it is `at_eye` + depth * how far the ray goes along it. An
// upright face's u is the same and its v is the height, `at_eye` + depth * rise.
typedef struct face_axis {
    asc_vec2 direction;
    float at_eye;
    float per_column; // the change in how far the ray goes along it
} face_axis;

// How a face lies before the eye, which is the same in every strip.
typedef struct placing {
    face_axis u, v;
    asc_vec2 tilt;  // of a flat face: 1 / depth is the ray along this + rise * nearness_per_rise
    float distance; // from the eye to an upright one, or straight up or down to a flat one
    float nearness_per_rise, nearness_per_column;
    float row_step; // the change in rise from a row to the next
} placing;

// The same, with a strip's rays.
typedef struct mapping {
    floats depth;     // of an upright face
    floats nearness;  // of a flat one, at a rise of 0
    floats rise_gain; // nearness_per_rise, in every lane
    floats along_u, along_v;
    placing place;
} mapping;

// A face coordinate in a row of cells, and its change to the next column and the next row.
typedef struct coordinate {
    floats at, per_column, per_row;
} coordinate;

ALWAYS_INLINE face_axis face_axis_of(const camera *lens, asc_vec2 origin, asc_vec2 direction) {
    return (face_axis){direction, vec2_dot(vec2_subtract(vec3_plan(lens->eye), origin), direction),
                       vec2_dot(lens->column_step, direction)};
}

// 1 / distance, with the eye kept just off the plane.
ALWAYS_INLINE float safe_inverse(float distance) {
    return 1 / (fabsf(distance) > NEAREST_METRES ? distance : NEAREST_METRES);
}

ALWAYS_INLINE placing placing_of(const camera *lens, const band *part, bool upright) {
    const asc_vec2 axis = part->frame.axis;
    placing place = {.u = face_axis_of(lens, part->frame.origin, axis),
                     .v = face_axis_of(lens, part->frame.origin, (asc_vec2){-axis.y, axis.x}),
                     .row_step = lens->row_step};
    if (upright) {
        place.distance = glm_max(fabsf(place.v.at_eye), NEAREST_METRES);
        place.nearness_per_column = -place.v.per_column * safe_inverse(place.v.at_eye);
        place.v.at_eye = lens->eye.z;
    } else {
        const float height = plane_height(part->flat, lens->eye.x, lens->eye.y) - lens->eye.z;
        place.distance = glm_max(fabsf(height), NEAREST_METRES);
        place.nearness_per_rise = safe_inverse(height);
        place.tilt = vec2_scale(part->flat->slope, -place.nearness_per_rise);
        place.nearness_per_column = vec2_dot(lens->column_step, place.tilt);
    }
    return place;
}

// `depth` is that of an upright face.
ALWAYS_INLINE mapping mapping_of(const strip *at, const placing *place, floats depth) {
    return (mapping){depth,
                     ray_along(at, place->tilt),
                     splat(place->nearness_per_rise),
                     ray_along(at, place->u.direction),
                     ray_along(at, place->v.direction),
                     *place};
}

ALWAYS_INLINE void map_band(const strip *at, const band *part, bool upright, mapping *onto) {
    const placing place = placing_of(&at->scene.camera, part, upright);
    *onto = mapping_of(at, &place, upright ? part->depth : splat(0));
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
ALWAYS_INLINE coordinate level_coordinate(const placing *place, const face_axis *axis, floats along,
                                          floats depth) {
    const floats from_eye = depth * along;
    return (coordinate){axis->at_eye + from_eye,
                        depth * (axis->per_column - from_eye * place->nearness_per_column),
                        depth * from_eye * (-place->nearness_per_rise * place->row_step)};
}

// The v of an upright face.
ALWAYS_INLINE coordinate height_coordinate(const mapping *onto, floats rise) {
    const floats from_eye = onto->depth * rise;
    return (coordinate){onto->place.v.at_eye + from_eye,
                        from_eye * (onto->depth * -onto->place.nearness_per_column),
                        onto->depth * onto->place.row_step};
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
