// Which fixtures a strip need look at. A fixture is listed in every sector that it touches, and is
// not clipped to their windows, which only say whether it is worth drawing: depth decides what
// shows.
#ifndef ASC_RENDER_MEETINGS_H
#define ASC_RENDER_MEETINGS_H

#include "render/kernel/stages.h"

#include <cglm/util.h>

// The strip that shows a point `right` of the eye and `ahead` of it, from 1, or one just off
// screen.
static inline uint16_t strip_showing(const camera *lens, float right, float ahead) {
    const float column = ahead > NEAREST_METRES ? lens->centre + right / ahead * lens->focal_columns
                                                : copysignf(FLT_MAX, right);
    return (uint16_t)(glm_clamp(column, -1, (float)lens->columns + LANES) / LANES + 1);
}

// Finds the strips that may show some bounds, from a square around them that faces the eye.
static inline void find_strips(const camera *lens, const bounds *box, meeting *met) {
    const asc_vec2 half = {(box->high.x - box->low.x) / 2, (box->high.y - box->low.y) / 2};
    const asc_vec2 middle =
        vec2_subtract(vec2_add(vec3_plan(box->low), half), vec3_plan(lens->eye));
    const asc_vec2 lean = {fabsf(lens->forward.x), fabsf(lens->forward.y)};
    const float margin_metres = 0.01F;
    const float wide = half.x * lean.y + half.y * lean.x + margin_metres;
    const float deep = half.x * lean.x + half.y * lean.y + margin_metres;
    const float ahead = vec2_dot(middle, lens->forward);
    const float left = vec2_cross(middle, lens->forward) - wide;
    const float right = left + 2 * wide;
    met->first_strip = strip_showing(lens, left, left < 0 ? ahead - deep : ahead + deep);
    met->end_strip =
        (uint16_t)(strip_showing(lens, right, right > 0 ? ahead - deep : ahead + deep) + 1);
}

// Whether a strip may show a fixture, in lanes that have not met it: a quick test, on the safe
// side.
ALWAYS_INLINE bool may_meet(const strip *at, meeting *met, const bounds *box) {
    if (met->end_strip == 0) {
        find_strips(&at->scene.camera, box, met);
    }
    return (at->number >= met->first_strip) & (at->number < met->end_strip) &
           ((met->strip != at->number) | (met->lanes != ALL_LANE_BITS));
}

// The lanes that have not met a fixture in this strip, of those that are `seeing` it and `aimed` at
// it on the floor plan. They have from now on, and so have those that never can.
ALWAYS_INLINE ints first_meeting(const strip *at, meeting *met, ints aimed, ints seeing) {
    const uint32_t before = met->strip == at->number ? met->lanes : 0;
    met->strip = at->number;
    met->lanes = (uint16_t)(before | lane_bits(seeing | ~aimed));
    return aimed & seeing & ~lane_mask(before);
}

// The lanes in which a window holds any of the rows between two screen positions, or is a row
// short.
ALWAYS_INLINE ints shows_any(const row_range *window, floats top, floats bottom) {
    return (top < to_floats(window->end + 1)) & (bottom > to_floats(window->first - 1)) &
           has_rows(*window);
}

#endif
