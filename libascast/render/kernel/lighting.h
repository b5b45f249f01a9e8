// The light that falls on a row of cells: baked, moving, and a material's own glow.
//
// Light is in fine tones, where LIGHT_ONE * 256 shows a surface in its full colour.
#ifndef ASC_RENDER_LIGHTING_H
#define ASC_RENDER_LIGHTING_H

#include "render/kernel/shuffles.h"
#include "render/kernel/strip.h"
#include "render/tones.h"
#include "world/light.h"

// One byte of each lane, in both halves.
ALWAYS_INLINE halves byte_of(words bytes, int32_t number) {
    return both_halves((ints)(bytes << (24 - 8 * number) >> 24));
}

ALWAYS_INLINE tones baked_light(const light_sample *samples, const sighting *seen) {
    word_pairs left;
    word_pairs right;
    look_up_two_pairs(samples, (const spilled *)&seen->square, &left, &right);
    const halves across = byte_of(seen->light, 0);
    const halves up = byte_of(seen->light, 1) << 8;
    return tones_sum(
        tones_scaled(tones_between(tones_of(left.first), tones_of(right.first), across), ~up),
        tones_scaled(tones_between(tones_of(left.second), tones_of(right.second), across), up));
}

ALWAYS_INLINE ints held_channel(floats channel) {
    return to_ints(least(channel, splat(UINT16_MAX)));
}

// Adds the frame's moving lights.
ALWAYS_INLINE tones with_moving_lights(const strip *at, tones light, int32_t row) {
    const asc_vec3 eye = at->scene.camera.eye;
    const floats depth = at->depths[row];
    const words key = at->keys[row];
    const ints upright = (key & KEY_UPRIGHT) != 0;
    const floats normal_x = to_floats(((ints)(key << 16) >> 24) & upright) / KEY_NORMAL_ONE;
    const floats normal_y = to_floats(((ints)(key << 8) >> 24) & upright) / KEY_NORMAL_ONE;
    const floats normal_z =
        pick(upright, splat(0), pick((key & KEY_FACES_UP) != 0, splat(1), splat(-1)));
    floats red = to_floats((ints)light.red_blue & UINT16_MAX);
    floats green = to_floats((ints)light.green & UINT16_MAX);
    floats blue = to_floats((ints)((words)light.red_blue >> 16));
    for (int32_t i = 0; i < at->scene.light_count; i++) {
        const asc_light *lamp = &at->scene.lights[i];
        const floats x = lamp->position.x - eye.x - at->ray_x * depth;
        const floats y = lamp->position.y - eye.y - at->ray_y * depth;
        const floats z = lamp->position.z - eye.z - at->rises[row] * depth;
        const floats squared = x * x + y * y + z * z;
        const floats left = 1 - squared * (1 / (lamp->radius * lamp->radius));
        const floats facing = x * normal_x + y * normal_y + z * normal_z;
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

ALWAYS_INLINE tones with_glow(tones light, const sighting *seen) {
    const halves share = byte_of(seen->light, 2) * 257;
    const halves own = high_product(share, splat_half((int32_t)(GLOW_LIGHT * LIGHT_ONE * 256)));
    return tones_sum(tones_scaled(light, ~share), (tones){own, own});
}

ALWAYS_INLINE words share_added(words before, words after) {
    const floats whole = to_floats((ints)(after & UINT16_MAX));
    const floats added = whole - to_floats((ints)(before & UINT16_MAX));
    return (words)to_ints(added * UINT8_MAX / (whole + 1));
}

// The share of each channel of `after` that `before` lacks, packed. No channel may have fallen.
ALWAYS_INLINE words shares_added(tones before, tones after) {
    return share_added((words)before.red_blue, (words)after.red_blue) |
           share_added((words)before.green, (words)after.green) << 8 |
           share_added((words)before.red_blue >> 16, (words)after.red_blue >> 16) << 16;
}

#endif
