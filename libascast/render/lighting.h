// The light that falls on a spot: baked, moving, and a material's own glow.
//
// Light is in fine tones, where LIGHT_ONE * 256 shows a surface in its full colour.
#ifndef ASC_RENDER_LIGHTING_H
#define ASC_RENDER_LIGHTING_H

#include "render/mapping.h"
#include "render/tones.h"
#include "world/light.h"

ALWAYS_INLINE tones even_light(float level) {
    const halves fine = splat_half((int32_t)(level * LIGHT_ONE * 256));
    return (tones){fine, fine};
}

// A position along a lightmap's axis, in 256ths of a sample, short of the last sample.
ALWAYS_INLINE ints light_position(floats metres, float scale, int32_t count) {
    return to_ints(held(metres * (scale * 256), 0, (float)((count - 1) * 256 - 1)));
}

ALWAYS_INLINE tones baked_light(const uint32_t *samples, const lightmap *grid, const spot *here) {
    const ints u = light_position(here->u.at, grid->scale.x, grid->columns);
    const ints v = light_position(here->v.at - grid->low, grid->scale.y, grid->rows);
    // A lightmap has under 2^16 samples, so the quick 16-bit product will do.
    const ints index = (ints)((halves)(v >> 8) * (halves)splat_int(grid->columns)) + (u >> 8);
    SPILL(at, index);
    const word_pairs low = look_up_pairs(samples, at);
    const word_pairs high = look_up_pairs(samples + grid->columns, at);
    const halves across = both_halves(u & UINT8_MAX);
    const halves up = both_halves(v & UINT8_MAX) << 8;
    return tones_sum(
        tones_scaled(tones_between(tones_of(low.first), tones_of(low.second), across), ~up),
        tones_scaled(tones_between(tones_of(high.first), tones_of(high.second), across), up));
}

ALWAYS_INLINE ints held_channel(floats channel) {
    return to_ints(least(channel, splat(UINT16_MAX)));
}

// Adds the frame's moving lights. `normal` faces the eye.
ALWAYS_INLINE tones with_moving_lights(const strip *at, tones light, asc_vec3 normal, floats depth,
                                       float rise) {
    const asc_vec3 eye = at->scene.camera.eye;
    floats red = to_floats((ints)light.red_blue & UINT16_MAX);
    floats green = to_floats((ints)light.green & UINT16_MAX);
    floats blue = to_floats((ints)((words)light.red_blue >> 16));
    for (int32_t i = 0; i < at->scene.light_count; i++) {
        const asc_light *lamp = &at->scene.lights[i];
        const floats x = lamp->position.x - eye.x - at->ray_x * depth;
        const floats y = lamp->position.y - eye.y - at->ray_y * depth;
        const floats z = lamp->position.z - eye.z - rise * depth;
        const floats squared = x * x + y * y + z * z;
        const floats left = 1 - squared * (1 / (lamp->radius * lamp->radius));
        const floats facing = x * normal.x + y * normal.y + z * normal.z;
        const ints reached = (left > 0) & (facing > 0);
        if (any(reached)) {
            const floats share =
                GRAZING_LIGHT + (1 - GRAZING_LIGHT) * facing / square_root(squared);
            const floats strength = pick(reached, left * left * share, splat(0));
            const asc_vec3 colour = colour_shares(lamp->colour, lamp->intensity * LIGHT_ONE * 256);
            red += strength * colour.x;
            green += strength * colour.y;
            blue += strength * colour.z;
        }
    }
    return (tones){(halves)((words)held_channel(red) | (words)held_channel(blue) << 16),
                   (halves)held_channel(green)};
}

ALWAYS_INLINE tones with_glow(tones light, float glow) {
    return tones_sum(tones_scaled(light, splat_half((int32_t)((1 - glow) * UINT16_MAX))),
                     even_light(glow * GLOW_LIGHT));
}

#endif
