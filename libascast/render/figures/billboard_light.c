#include "render/figures/billboard_light.h"

#include "render/figures/figure_light.h"

// Sprites are a little brighter than the surfaces around them, so that they stand out.
#define SPRITE_BOOST 1.35F
#define MAX_LIGHT 2.0F
// They take this share of a beam, or a pale one close by would be all white.
#define BEAM_SHARE 0.65F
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

static void store_tones(uint32_t into[2], asc_vec3 rgb) {
    into[0] = (uint32_t)rgb.x | (uint32_t)rgb.z << 16;
    into[1] = (uint32_t)rgb.y;
}

ALWAYS_INLINE glaze glaze_in(const billboard *board, const scene *world, asc_vec3 falling) {
    const float clearness = clearness_of(world, board->depth);
    const float own = board->glow * GLOW_LIGHT;
    const asc_vec3 taken = {glm_min(falling.x, MAX_LIGHT), glm_min(falling.y, MAX_LIGHT),
                            glm_min(falling.z, MAX_LIGHT)};
    const asc_vec3 light =
        vec3_scale(add_scaled((asc_vec3){own, own, own}, taken, (1 - board->glow) * SPRITE_BOOST),
                   clearness * world->brightness * COLOUR_ONE / UINT8_MAX);
    const asc_colour tint = board->sprite->tint;
    glaze coat;
    store_tones(coat.gain, vec3_scale(light, (1 - (float)tint.a / UINT8_MAX) * GAIN_ONE));
    store_tones(coat.lift, vec3_add(unpack_scaled(world->fog, 1 - clearness),
                                    vec3_product(colour_shares(tint, tint.a), light)));
    return coat;
}

void asc_billboard_light(billboard *board, const scene *world) {
    board->is_dappled = false;
    board->even_light = (asc_vec3){1, 1, 1};
    if ((world->features & ASC_DRAW_LIGHT) != 0 && board->glow < 1) {
        gather_light(board, world);
    }
    board->coat = glaze_in(board, world, board->even_light);
}

void asc_billboard_dapple(const billboard *board, const scene *world, int32_t first_column,
                          int32_t row, uint32_t cells, glaze coats[MAX_CANVAS_WIDTH]) {
    for (int32_t first = 0; first < MAX_CANVAS_WIDTH && cells >> first != 0; first += LANES) {
        const vectors light =
            asc_light_on_figure(world, first_column + first, row, board->depth, &board->middle);
        for (int32_t lane = 0; lane < LANES; lane++) {
            const asc_vec3 added = vectors_lane(light, lane);
            coats[first + lane] =
                vec3_is_zero(added)
                    ? board->coat
                    : glaze_in(board, world, add_scaled(board->even_light, added, BEAM_SHARE));
        }
    }
}
