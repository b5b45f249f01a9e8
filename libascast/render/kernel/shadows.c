// Draws a sprite's contact shadow. Each cell's depth says where in the world it is, so a table top
// takes the shadow as a floor does and a wall in front hides it.
#include "render/kernel/stages.h"

// The fog in front of a shadow is not darkened, so colours are drawn towards it.
ALWAYS_INLINE words darkened(words colours, words haze, halves share) {
    return mixed(colours, haze, share) | (colours & ~(uint32_t)PACKED_RGB);
}

void asc_draw_shadow(const strip *at, const shadow *cast) {
    const camera *lens = &at->scene.camera;
    const ints clear = to_ints(clearness_of_full(splat(cast->centre.y), at->scene.fog_rate, 256));
    const words haze = mixed(splat_word(at->scene.fog), splat_word(0), both_halves(clear));
    const asc_vec2 scale = {1 / cast->radius.x, 1 / cast->radius.y};
    const ints within = lanes_within(at, cast->box);
    const floats rightward =
        (to_floats(LANE_NUMBERS + at->first_column) + (0.5F - lens->centre)) / lens->focal_columns;
    for (int32_t row = cast->box.top; row < cast->box.bottom; row++) {
        const floats depth = at->depths[row];
        const floats height = depth * at->rises[row];
        const floats x = (depth * rightward - cast->centre.x) * scale.x;
        const floats y = (depth - cast->centre.y) * scale.y;
        const floats inside = 1 - x * x - y * y;
        // The sides of a plinth lie between the foot and the floor, and take none.
        const ints between = (height < cast->highest - 2 * SHADOW_SLACK_METRES) &
                             (height > cast->lowest + 2 * SHADOW_SLACK_METRES);
        const ints shaded =
            within & (inside > 0) & (height <= cast->highest) & (height >= cast->lowest) & ~between;
        const halves share =
            both_halves(to_ints(least(inside * 2, splat(1)) * (cast->darkness * 256)) & shaded);
        at->colours[row] = darkened(at->colours[row], haze, share);
        at->inks[row] = darkened(at->inks[row], haze, share);
    }
}
