// Decides which plain signs can be read: those that the eye sees whole, and that no other sign's
// letters run into.
#include "render/figures/lettering_sight.h"

#include "world/trace/trace.h"
#include "world/validate.h"

// With this many columns to a letter, a plain sign is near.
#define NEAR_LETTER_COLUMNS 2.0F

// The point of the sign's plane that the cell of the first or last letter shows.
static asc_vec3 end_letter(const lettering *text, const camera *lens, int32_t side) {
    const int32_t place = side < 0 ? 0 : (text->length - 1) * text->pitch;
    const float column = (float)(text->first_column + place) + 0.5F;
    const float depth = glm_min(depth_at(text, lens, column), 2 * text->farthest);
    const float row = (float)plain_row(text, lettering_rows(text, lens, depth)) + 0.5F;
    return camera_point(lens, (asc_vec3){column, row, depth});
}

bool asc_lettering_is_in_sight(lettering *text, const scene *world, int32_t side) {
    sight *known = &text->sights[side + 1];
    if (*known == SIGHT_UNKNOWN) {
        const camera *lens = &world->camera;
        const asc_vec3 point = side == 0 ? text->sign->centre : end_letter(text, lens, side);
        *known = vec3_is_finite(point) && asc_path_is_clear(world->map, lens->eye, point,
                                                            ASC_BLOCKS_SIGHT | BLOCKS_VIEW)
                     ? SIGHT_CLEAR
                     : SIGHT_BLOCKED;
    }
    return *known == SIGHT_CLEAR;
}

bool asc_lettering_is_a_scrap(lettering *text, const scene *world) {
    return text->right - text->left < NEAR_LETTER_COLUMNS * (float)text->length &&
           !(asc_lettering_is_in_sight(text, world, 0) &&
             asc_lettering_is_in_sight(text, world, -1) &&
             asc_lettering_is_in_sight(text, world, 1));
}

void asc_lettering_prepare(lettering *text, const scene *world) {
    if (text->style != STYLE_PIXELS && asc_lettering_is_in_sight(text, world, 0) &&
        text->style == STYLE_PLAIN) {
        (void)asc_lettering_is_a_scrap(text, world);
    }
}

// The row of the plain letter that is nearest to a column.
static int32_t row_near(const lettering *text, const camera *lens, int32_t column) {
    const float middle =
        glm_clamp((float)column, (float)text->box.left, (float)text->box.right - 1) + 0.5F;
    return plain_row(text, lettering_rows(text, lens, depth_at(text, lens, middle)));
}

static bool has_plain_letters(const lettering *text) {
    return text->style == STYLE_PLAIN && !box_is_empty(text->box);
}

// Whether two signs have letters in one cell, or side by side.
static bool run_together(const lettering *one, const lettering *other, const camera *lens) {
    const int32_t first = (one->box.left > other->box.left ? one : other)->box.left;
    const int32_t last = (one->box.right < other->box.right ? one : other)->box.right;
    if (first > last || one->box.top >= other->box.bottom || other->box.top >= one->box.bottom) {
        return false;
    }
    for (int32_t column = first - 1; column <= last; column++) {
        if (row_near(one, lens, column) == row_near(other, lens, column)) {
            return true;
        }
    }
    return false;
}

// The nearer sign is kept, unless the middle of only the farther can be seen.
void asc_lettering_part(lettering *texts, int32_t count, const scene *world) {
    for (int32_t index = 1; index < count; index++) {
        lettering *one = &texts[index];
        for (lettering *other = texts; other < one && has_plain_letters(one); other++) {
            if (has_plain_letters(other) && run_together(one, other, &world->camera)) {
                lettering *near = one->centre.y < other->centre.y ? one : other;
                lettering *far = near == one ? other : one;
                lettering *lost = asc_lettering_is_in_sight(far, world, 0) &&
                                          !asc_lettering_is_in_sight(near, world, 0)
                                      ? near
                                      : far;
                lost->box = (cell_box){0};
            }
        }
    }
}
