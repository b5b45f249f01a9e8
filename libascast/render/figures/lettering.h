// A sign as it falls on the screen.
#ifndef ASC_RENDER_LETTERING_H
#define ASC_RENDER_LETTERING_H

#include "render/figures/figure.h"

typedef enum lettering_style { STYLE_PIXELS, STYLE_PLAIN, STYLE_DASH } lettering_style;

// Whether the eye has a line of sight to a point, which is found out only if it comes to matter.
typedef enum sight { SIGHT_UNKNOWN, SIGHT_CLEAR, SIGHT_BLOCKED } sight;

// Positions along the sign are in metres from its centre, towards the eye's right.
typedef struct lettering {
    cell_box box;
    const asc_sign *sign;
    lettering_style style;
    asc_vec2 centre, axis; // to the right of the eye and ahead of it
    float half_width;
    float pixels, pixel_width; // how many font pixels wide it is, and the width of one
    float nearest, farthest;   // the depths of its ends
    float left, right;         // the screen positions of its true ends

    // Plain letters start in this column, `pitch` columns apart, and keep to this row if they can.
    int32_t first_column, pitch;
    float row;
    sight sights[3]; // to its left end, centre and right end

    int32_t length;
    uint32_t glyphs[ASC_SIGN_MAX_LENGTH];
} lettering;

// False if none of it is on screen.
bool asc_lettering_project(lettering *text, const scene *world, const asc_sign *sign);

// Finds every line of sight that drawing could need.
void asc_lettering_prepare(lettering *text, const scene *world);

// Of two signs whose plain letters would overlap or run together, empties the box of one.
void asc_lettering_part(lettering *texts, int32_t count, const scene *world);

void asc_lettering_draw(lettering *text, const scene *world, const canvas *onto);

static inline asc_vec2 lettering_point(const lettering *text, float along) {
    return vec2_add(text->centre, vec2_scale(text->axis, along));
}

// The screen position of a point that is ahead of the eye.
static inline float column_of(const camera *lens, asc_vec2 seen) {
    return lens->centre + seen.x / glm_max(seen.y, FIGURE_NEAR_METRES) * lens->focal_columns;
}

// At a depth: the screen position of the sign's middle line, in x, and its rows, in y.
static inline asc_vec2 lettering_rows(const lettering *text, const camera *lens, float depth) {
    const float scale = lens->focal_rows / depth;
    return (asc_vec2){lens->horizon - (text->sign->centre.z - lens->eye.z) * scale,
                      text->sign->height * scale};
}

#endif
