// Mixes the view's tint into a whole strip, and its vignette into the cells near the screen's edge.
#include "render/kernel/stages.h"
#include "render/tones.h"

// The vignette begins and is full at these squared distances from the middle of the screen, where
// the middle of each edge is at 1.
#define CLEAR_WITHIN 0.35F
#define FULL_BEYOND 1.5F

ALWAYS_INLINE void stain(const strip *at, int32_t row, words colour, halves share) {
    const words behind = at->colours[row];
    at->colours[row] = mixed(behind, colour, share) | (behind & ~(uint32_t)PACKED_RGB);
    at->inks[row] = mixed(at->inks[row], colour, share);
}

static words on_canvas(asc_colour colour) {
    return splat_word(pack_scaled(colour_shares(colour, 1), GLOW_LIGHT * COLOUR_ONE));
}

static void draw_vignette(const strip *at) {
    const camera *lens = &at->scene.camera;
    const words colour = on_canvas(at->scene.vignette);
    const floats across = (to_floats(LANE_NUMBERS + at->first_column) + 0.5F) / lens->centre - 1;
    const floats past_clear = across * across - CLEAR_WITHIN;
    const float strength = (float)at->scene.vignette.a / (FULL_BEYOND - CLEAR_WITHIN);
    const float per_row = 2 / (float)lens->rows;
    for (int32_t row = 0; row < lens->rows; row++) {
        const float down = ((float)row + 0.5F) * per_row - 1;
        const floats share = (past_clear + down * down) * strength;
        if (any(share > 0)) {
            stain(at, row, colour, both_halves(to_ints(held(share, 0, at->scene.vignette.a))));
        }
    }
}

void asc_tint(const strip *at) {
    if (at->scene.tint.a > 0) {
        const words colour = on_canvas(at->scene.tint);
        for (int32_t row = 0; row < at->scene.camera.rows; row++) {
            stain(at, row, colour, splat_half(at->scene.tint.a));
        }
    }
    if (at->scene.vignette.a > 0) {
        draw_vignette(at);
    }
}
