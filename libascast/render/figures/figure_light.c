#include "render/figures/figure_light.h"

vectors asc_light_on_figure(const scene *world, int32_t column, int32_t row, float depth,
                            const asc_vec3 *caster) {
    const camera *lens = &world->camera;
    const floats across = to_floats(LANE_NUMBERS + column) + (0.5F - lens->centre);
    const vectors seen = {(lens->forward.x + across * lens->column_step.x) * depth,
                          (lens->forward.y + across * lens->column_step.y) * depth,
                          splat(((float)row + 0.5F - lens->horizon) * lens->row_step * depth)};
    return light_falling_squarely(world, seen, caster != NULL, caster);
}
