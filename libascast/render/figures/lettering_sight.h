// Where a sign's cells lie, and whether the eye sees them.
#ifndef ASC_RENDER_LETTERING_SIGHT_H
#define ASC_RENDER_LETTERING_SIGHT_H

#include "render/figures/lettering.h"

// Whether the eye sees the first plain letter, the sign's centre or the last, for a `side` of -1, 0
// or 1.
bool asc_lettering_is_in_sight(lettering *text, const scene *world, int32_t side);

// Whether only some letters of a far sign would show, which read as noise. A near one, with room
// for its letters, is plainly behind whatever hides the rest.
bool asc_lettering_is_a_scrap(lettering *text, const scene *world);

// Past the vanishing point, and behind the eye, it is out of range.
static inline float depth_at(const lettering *text, const camera *lens, float column) {
    const asc_vec2 ray = {(column - lens->centre) / lens->focal_columns, 1};
    const float closing = vec2_cross(text->axis, ray);
    return closing > 0 ? vec2_cross(text->axis, text->centre) / closing : FLT_MAX;
}

// `rows` are the sign's in some column.
static inline int32_t plain_row(const lettering *text, asc_vec2 rows) {
    const float reach = rows.y / 2 + 0.5F;
    return (int32_t)whole_below(glm_clamp(text->row, rows.x - reach, rows.x + reach));
}

#endif
