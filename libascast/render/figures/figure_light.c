#include "render/figures/figure_light.h"

#include "world/packed.h"

vectors asc_light_on_figure(const scene *world, int32_t column, int32_t row, float depth,
                            const asc_vec3 *caster) {
    const camera *lens = &world->camera;
    const floats across = to_floats(LANE_NUMBERS + column) + (0.5F - lens->centre);
    const vectors seen = {(lens->forward.x + across * lens->column_step.x) * depth,
                          (lens->forward.y + across * lens->column_step.y) * depth,
                          splat(((float)row + 0.5F - lens->horizon) * lens->row_step * depth)};
    const vectors none = {splat(0), splat(0), splat(0)};
    vectors light = none;
    for (int32_t i = 0; i < world->light_count; i++) {
        const moving_light *lamp = &world->lights[i];
        if (caster != NULL && !lamp->is_shaped) {
            continue;
        }
        const vectors ray = vectors_plus(seen, vec3_subtract(lens->eye, lamp->given->position));
        const floats squared = vectors_dot(ray, ray);
        const floats left = most(range_left(lamp, squared), splat(0));
        const floats strength =
            shaped(lamp, left * left, ray, 1 / square_root(squared), seen, none, caster);
        const asc_vec3 colour = colour_shares(lamp->given->colour, lamp->given->intensity);
        light = (vectors){light.x + strength * colour.x, light.y + strength * colour.y,
                          light.z + strength * colour.z};
    }
    return light;
}
