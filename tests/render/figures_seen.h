// Draws the sprite under test, and finds it or a sign in a picture.
#ifndef TESTS_RENDER_FIGURES_SEEN_H
#define TESTS_RENDER_FIGURES_SEEN_H

#include "support/studio.h"

#include <check.h>

static inline void draw_with(studio *set, asc_sprite sprite) {
    ck_assert_int_eq(asc_renderer_add_sprite(set->renderer, &sprite, NULL), ASC_OK);
    studio_draw(set);
}

static inline bool is_red(asc_cell cell) {
    return cell.foreground.r > 2 * cell.foreground.g + 20;
}

// The smallest rectangle that holds every red cell.
static inline asc_rect red_area(const studio *set) {
    int32_t left = INT16_MAX, top = INT16_MAX, right = 0, bottom = 0;
    for (int32_t row = 0; row < asc_cells_rows(set->cells); row++) {
        for (int32_t column = 0; column < asc_cells_columns(set->cells); column++) {
            if (is_red(studio_cell(set, column, row))) {
                left = column < left ? column : left;
                right = column >= right ? column + 1 : right;
                top = row < top ? row : top;
                bottom = row + 1;
            }
        }
    }
    return right > 0 ? (asc_rect){left, top, right - left, bottom - top} : (asc_rect){0};
}

#endif
