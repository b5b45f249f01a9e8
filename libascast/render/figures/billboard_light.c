#include "render/figures/billboard_light.h"

#define FRONT_METRES 0.8F

// Light is baked on floors, and the floor under a shelf or a planter is in its shadow. So a sprite
// takes the light a step towards the eye where that is brighter.
static asc_vec3 baked_light_on(const scene *world, asc_vec3 middle) {
    const asc_vec2 away = vec3_plan(vec3_subtract(middle, world->camera.eye));
    const asc_vec2 step = vec2_scale(away, glm_min(FRONT_METRES / vec2_length(away), 1));
    const asc_vec3 under = asc_map_light_at(world->map, middle);
    const asc_vec3 front = asc_map_light_at(world->map, vec3_subtract(middle, vec2_raise(step, 0)));
    return (asc_vec3){glm_max(under.x, front.x), glm_max(under.y, front.y),
                      glm_max(under.z, front.z)};
}

static void gather_light(billboard *board, const scene *world) {
    const asc_sheet *given = &board->pictures->given;
    board->middle = board->sprite->position;
    board->middle.z += given->extent.y * board->sprite->scale * (0.5F - given->anchor);
    board->even_light = baked_light_on(world, board->middle);
    for (int32_t i = 0; i < world->light_count; i++) {
        const asc_light *lamp = world->lights[i].given;
        const float distance = vec3_length(vec3_subtract(lamp->position, board->middle));
        if (world->lights[i].is_shaped) {
            const float size = (given->extent.x + given->extent.y) * board->sprite->scale;
            board->is_dappled = board->is_dappled || distance < lamp->radius + size;
        } else {
            board->even_light =
                add_scaled(board->even_light, colour_shares(lamp->colour, lamp->intensity),
                           light_falloff(lamp, distance * distance));
        }
    }
}

void asc_billboard_light(billboard *board, const scene *world) {
    board->is_dappled = false;
    board->even_light = (asc_vec3){1, 1, 1};
    if ((world->features & ASC_DRAW_LIGHT) != 0 && board->glow < 1) {
        gather_light(board, world);
    }
    const vectors none = {splat(0), splat(0), splat(0)};
    const glazes coat = glazes_of(board, world, none);
    board->coat =
        (glaze){{word_at((words)coat.gain.red_blue, 0), word_at((words)coat.gain.green, 0)},
                {word_at((words)coat.lift.red_blue, 0), word_at((words)coat.lift.green, 0)}};
}
