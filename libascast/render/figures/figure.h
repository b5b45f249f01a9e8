// What sprites and signs share: their place on screen, and quick tests against a canvas's depth.
#ifndef ASC_RENDER_FIGURE_H
#define ASC_RENDER_FIGURE_H

#include "base/vector.h"
#include "render/canvas.h"
#include "render/scene.h"
#include "render/tones.h"

#include <cglm/util.h>

// Nothing nearer than this is drawn.
#define FIGURE_NEAR_METRES 0.05F

// The cells from `left` and `top` up to `right` and `bottom`.
typedef struct cell_box {
    int32_t left, right, top, bottom;
} cell_box;

// How far a point lies to the right of the eye, in x, and ahead of it, in y.
static inline asc_vec2 in_view(const camera *lens, asc_vec2 point) {
    const asc_vec2 offset = vec2_subtract(point, vec3_plan(lens->eye));
    return (asc_vec2){vec2_cross(offset, lens->forward), vec2_dot(offset, lens->forward)};
}

// The whole number at or below a screen position. Far off the screen it is held, so that it fits.
static inline float whole_below(float position) {
    const float limit = 1e6F;
    const float inside = glm_clamp(position, -limit, limit);
    const float whole = (float)(int32_t)inside;
    return whole > inside ? whole - 1 : whole;
}

static inline float whole_nearest(float position) {
    return whole_below(position + 0.5F);
}

// The cells on screen whose centres lie between four screen positions.
static inline cell_box box_between(const camera *lens, float left, float right, float top,
                                   float bottom) {
    // As a vector, since compilers make branches of the same in scalars.
    const floats limits = {(float)lens->columns, (float)lens->columns, (float)lens->rows,
                           (float)lens->rows};
    const ints cells =
        to_ints(least(most((floats){left, right, top, bottom}, splat(0)), limits) + 0.5F);
    return (cell_box){cells[0], cells[1], cells[2], cells[3]};
}

static inline bool box_is_empty(cell_box box) {
    return box.left >= box.right || box.top >= box.bottom;
}

static inline cell_box box_in_strip(cell_box box, const canvas *onto) {
    const int32_t end = onto->first_column + onto->width;
    return (cell_box){box.left > onto->first_column ? box.left : onto->first_column,
                      box.right < end ? box.right : end, box.top, box.bottom};
}

static inline int32_t canvas_index(const canvas *onto, int32_t column, int32_t row) {
    return row * onto->width + column - onto->first_column;
}

// A bit for each of a strip's columns that a box within the strip takes.
static inline uint32_t columns_of(cell_box box, const canvas *onto) {
    return box.left < box.right
               ? ((1U << (box.right - box.left)) - 1) << (box.left - onto->first_column)
               : 0;
}

// A bit for each cell of a strip's row that lies farther off than `depth`.
ALWAYS_INLINE uint32_t cells_beyond(const canvas *onto, int32_t row, float depth) {
    uint32_t bits = 0;
    for (int32_t first = 0; first < onto->width; first += LANES) {
        floats depths;
        memcpy(&depths, &onto->depths[row * onto->width + first], sizeof depths);
        bits |= lane_bits(depths > depth) << first;
    }
    return bits;
}

// The share of a colour that fog leaves at a depth.
static inline float clearness_of(const scene *world, float depth) {
    return clearness_of_full(splat(depth), world->fog_rate, 1)[0];
}

// From one packed colour to another as `share` goes from 0 to 256. The top byte is cleared.
ALWAYS_INLINE uint32_t blend(uint32_t from, uint32_t to, int32_t share) {
    return word_at(mixed(splat_word(from), splat_word(to), splat_half(share)), 0);
}

#endif
