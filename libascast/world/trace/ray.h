// Where a ray meets each shape that stands in a map: boxes, panels and bodies.
//
// A ray is `from` + t * `direction`, and the direction may have any length. Each test returns the
// t at which the ray arrives, 0 if it starts inside, or INFINITY if it misses. A ray that only
// grazes a shape, or that leaves from its surface, misses.
#ifndef ASC_WORLD_TRACE_RAY_H
#define ASC_WORLD_TRACE_RAY_H

#include "base/trig.h"
#include "base/vector.h"
#include "world/geometry.h"

#include <ascast/body.h>

// Metres by which shapes are stretched where they join, so that rounding opens no crack.
#define SEAM 1e-4F
// The same as a share of a length.
#define SEAM_SHARE 1e-5F

typedef struct ray {
    asc_vec3 from, direction;
} ray;

// The stretch of a ray that lies inside a convex shape, and the face by which it came in.
typedef struct passage {
    float enter, leave;
    face face;
} passage;

static inline asc_vec3 ray_point(const ray *line, float t) {
    return vec3_add(line->from, vec3_scale(line->direction, t));
}

// Narrows a passage to where one coordinate lies between `low` and `high`.
static inline void narrow_passage(passage *inside, float start, float rate, float low, float high,
                                  face low_face, face high_face) {
    if (rate == 0) {
        if (start <= low || start >= high) {
            inside->leave = -INFINITY;
        }
        return;
    }
    const float to_low = (low - start) / rate;
    const float to_high = (high - start) / rate;
    const float enter = glm_min(to_low, to_high);
    if (enter > inside->enter) {
        inside->enter = enter;
        inside->face = rate > 0 ? low_face : high_face;
    }
    inside->leave = glm_min(inside->leave, glm_max(to_low, to_high));
}

static inline float passage_start(const passage *inside) {
    const float start = glm_max(inside->enter, 0);
    return start < inside->leave ? start : INFINITY;
}

static inline float ray_meets_box(const ray *line, const placed_box *box, passage *inside) {
    const asc_vec2 from =
        asc_turn_back(vec2_subtract(vec3_plan(line->from), box->centre), box->axis);
    const asc_vec2 direction = asc_turn_back(vec3_plan(line->direction), box->axis);
    *inside = (passage){-INFINITY, INFINITY, FACE_TOP};
    narrow_passage(inside, line->from.z, line->direction.z, box->bottom, box->top, FACE_BOTTOM,
                   FACE_TOP);
    narrow_passage(inside, from.x, direction.x, -box->half.x, box->half.x, FACE_WEST, FACE_EAST);
    narrow_passage(inside, from.y, direction.y, -box->half.y, box->half.y, FACE_SOUTH, FACE_NORTH);
    return passage_start(inside);
}

// The face is FACE_EAST anywhere on the round side.
static inline float ray_meets_body(const ray *line, const asc_body *body, passage *inside) {
    const asc_vec2 offset = vec2_subtract(vec3_plan(body->position), vec3_plan(line->from));
    const asc_vec2 direction = vec3_plan(line->direction);
    const float rate_squared = vec2_dot(direction, direction);
    const float nearest = rate_squared > 0 ? vec2_dot(offset, direction) / rate_squared : 0;
    const asc_vec2 miss = vec2_subtract(offset, vec2_scale(direction, nearest));
    const float half_chord_squared = body->radius * body->radius - vec2_dot(miss, miss);
    if (!(half_chord_squared > 0)) {
        return INFINITY;
    }
    const float half = rate_squared > 0 ? sqrtf(half_chord_squared / rate_squared) : INFINITY;
    *inside = (passage){nearest - half, nearest + half, FACE_EAST};
    narrow_passage(inside, line->from.z, line->direction.z, body->position.z,
                   body->position.z + body->height, FACE_BOTTOM, FACE_TOP);
    return passage_start(inside);
}

static inline float ray_meets_panel(const ray *line, const panel *pane) {
    const asc_vec2 run = vec2_subtract(vec3_plan(pane->to), vec3_plan(pane->from));
    const asc_vec2 offset = vec2_subtract(vec3_plan(pane->from), vec3_plan(line->from));
    const float crossing = vec2_cross(vec3_plan(line->direction), run);
    if (crossing == 0) {
        return INFINITY;
    }
    const float t = vec2_cross(offset, run) / crossing;
    const float share = vec2_cross(offset, vec3_plan(line->direction)) / crossing;
    if (!(t > 0 && share >= -SEAM_SHARE && share <= 1 + SEAM_SHARE)) {
        return INFINITY;
    }
    const float rise = ray_point(line, t).z - glm_lerp(pane->from.z, pane->to.z, share);
    return rise >= 0 && rise <= glm_lerp(pane->from_height, pane->to_height, share) ? t : INFINITY;
}

#endif
