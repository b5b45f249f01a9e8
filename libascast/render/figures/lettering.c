// Places a sign on the screen and decides how it is to be lettered.
#include "render/figures/lettering.h"

#include "base/trig.h"
#include "cells/utf8.h"
#include "world/looks/pixel_font.h"

// The least rows that a font pixel needs at a sign's centre and at its far end. It is drawn a
// whole row tall regardless.
#define LEAST_PIXEL_ROWS 0.8F
#define LEAST_FAR_PIXEL_ROWS 0.65F
// Plain letters may take this many times the sign's own width.
#define MAX_SPILL 1.4F
// A letter that has this many columns to itself is followed by a space.
#define SPACED_COLUMNS 2.4F

// An eye nearer than this to a sign's plane sees nothing of it.
#define LEAST_STANDOFF_METRES 1e-3F
// Snapping to whole cells moves lettering by less than this.
#define SNAP_ROWS 2

// Reads the text and returns its width in font pixels, with one between letters.
static int32_t read_text(lettering *text) {
    const char *next = text->sign->text;
    const char *end = next + strlen(next);
    int32_t pixels = -1;
    text->length = 0;
    while (next < end) {
        // Every sign is read in every frame, so the common case is kept short.
        const bool simple = next[0] >= ' ' && next[0] <= '~' && (uint8_t)next[1] <= '~';
        const uint32_t glyph = simple ? (uint8_t)*next++ : asc_next_glyph(&next, end);
        if (glyph != 0) {
            text->glyphs[text->length++] = glyph;
            pixels += asc_pixel_letter(glyph)->width + 1;
        }
    }
    return pixels;
}

// Whether all that lies within `reach` of a point is outside the view.
static bool out_of_view(const scene *world, asc_vec2 seen, float reach) {
    const camera *lens = &world->camera;
    return seen.y - reach >= world->far ||
           (fabsf(seen.x) - reach) * lens->focal_columns > (seen.y + reach) * lens->centre;
}

// An end of the sign, cut short where it passes behind the eye.
static asc_vec2 end_ahead(const lettering *text, float along) {
    const asc_vec2 end = lettering_point(text, along);
    if (end.y >= FIGURE_NEAR_METRES) {
        return end;
    }
    return lettering_point(text, (FIGURE_NEAR_METRES - text->centre.y) / text->axis.y);
}

static void lay_out_plainly(lettering *text, const camera *lens, float *left, float *right) {
    const float width = text->right - text->left;
    const float room = width / (float)text->length;
    text->style = room * MAX_SPILL >= 1 ? STYLE_PLAIN : STYLE_DASH;
    text->row = lettering_rows(text, lens, glm_max(text->centre.y, text->nearest)).x;
    // Spacing must not push the ends of a level row off a sign that slants across the screen.
    const float slant = fabsf((text->sign->centre.z - lens->eye.z) * text->axis.y) * 2 *
                        text->half_width /
                        (glm_max(text->centre.y, text->nearest) * text->sign->height);
    const float level_room = room / glm_max(slant, 1);
    text->pitch = level_room >= SPACED_COLUMNS ? 2 : 1;
    const float columns = text->style == STYLE_PLAIN ? (float)((text->length - 1) * text->pitch + 1)
                                                     : glm_max(whole_nearest(width), 1);
    const float slack = glm_max(width - columns, 0) / 2;
    const float middle = (text->left + text->right) / 2;
    *left = whole_nearest(glm_clamp(column_of(lens, text->centre), middle - slack, middle + slack) -
                          columns / 2);
    *right = *left + columns;
    text->first_column = (int32_t)*left;
}

// Lays the sign's plane out in front of the eye. False if none of it can be in view.
static bool place(lettering *text, const scene *world) {
    const camera *lens = &world->camera;
    const asc_sign *sign = text->sign;
    const float square_pixel = sign->height / LETTER_ROWS;
    text->centre = in_view(lens, vec3_plan(sign->centre));
    if (out_of_view(world, text->centre,
                    (float)strlen(sign->text) * (LETTER_MAX_WIDTH + 1) * square_pixel)) {
        return false;
    }
    text->pixels = (float)read_text(text);
    text->pixel_width =
        sign->max_width > 0 ? glm_min(square_pixel, sign->max_width / text->pixels) : square_pixel;
    text->half_width = text->pixel_width * text->pixels / 2;
    // From either side, it reads towards the eye's right.
    const asc_vec2 facing = asc_direction(sign->yaw);
    text->axis = (asc_vec2){vec2_dot(facing, lens->forward), vec2_cross(lens->forward, facing)};
    const float standoff = vec2_cross(text->axis, text->centre);
    text->axis = vec2_scale(text->axis, standoff < 0 ? -1.0F : 1.0F);
    const float recession = fabsf(text->axis.y) * text->half_width;
    text->nearest = glm_max(text->centre.y - recession, FIGURE_NEAR_METRES);
    text->farthest = text->centre.y + recession;
    return text->length > 0 && text->farthest > FIGURE_NEAR_METRES &&
           fabsf(standoff) > LEAST_STANDOFF_METRES;
}

static bool fits_pixels(const lettering *text, const camera *lens) {
    const float rows_at_a_metre = text->sign->height / LETTER_ROWS * lens->focal_rows;
    return rows_at_a_metre >= LEAST_PIXEL_ROWS * text->centre.y &&
           rows_at_a_metre >= LEAST_FAR_PIXEL_ROWS * text->farthest &&
           text->right - text->left >= text->pixels;
}

bool asc_lettering_project(lettering *text, const scene *world, const asc_sign *sign) {
    const camera *lens = &world->camera;
    text->sign = sign;
    if (!place(text, world)) {
        return false;
    }
    text->left = column_of(lens, end_ahead(text, -text->half_width));
    text->right = column_of(lens, end_ahead(text, text->half_width));
    float left = text->left - 1;
    float right = text->right + 1;
    text->style = STYLE_PIXELS;
    if (!fits_pixels(text, lens)) {
        lay_out_plainly(text, lens, &left, &right);
    }
    const asc_vec2 near = lettering_rows(text, lens, text->nearest);
    const asc_vec2 far = lettering_rows(text, lens, text->farthest);
    const float reach = near.y / 2 + SNAP_ROWS;
    text->box = box_between(lens, left, right, glm_min(near.x, far.x) - reach,
                            glm_max(near.x, far.x) + reach);
    memset(text->sights, 0, sizeof text->sights);
    return !box_is_empty(text->box);
}
