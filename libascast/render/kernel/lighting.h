// The light that falls on a row of cells: baked, moving, and a material's own glow.
//
// Light is in fine tones, where LIGHT_ONE * 256 shows a surface in its full colour.
#ifndef ASC_RENDER_LIGHTING_H
#define ASC_RENDER_LIGHTING_H

#include "render/kernel/shuffles.h"
#include "render/kernel/strip.h"
#include "render/moving_light.h"
#include "render/tones.h"
#include "world/light.h"

// A torch only ever grazes the floor, and has to show the way along it all the same.
#define GRAZING_BEAM 0.55F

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

// From the eye to what a row of cells shows.
ALWAYS_INLINE vectors sight_lines(const strip *at, int32_t row) {
    const floats depth = at->depths[row];
    return (vectors){at->ray_x * depth, at->ray_y * depth, at->rises[row] * depth};
}

ALWAYS_INLINE vectors normals_of(words key) {
    const ints upright = (key & KEY_UPRIGHT) != 0;
    const words level = pick_words(upright, key << 8, key);
    const floats x = to_floats((ints)(level << 8) >> 24) * (1.0F / KEY_NORMAL_ONE);
    const floats y = to_floats((ints)level >> 24) * (1.0F / KEY_NORMAL_ONE);
    const floats z = pick(upright, splat(0), square_root(1 - x * x - y * y));
    return (vectors){x, y, pick((key & KEY_FACES_UP) != 0, z, -z)};
}

// Adds the frame's moving lights.
ALWAYS_INLINE tones with_moving_lights(const strip *at, tones light, int32_t row) {
    const asc_vec3 eye = at->scene.camera.eye;
    const vectors seen = sight_lines(at, row);
    const vectors normal = normals_of(at->keys[row]);
    floats red = to_floats((ints)light.red_blue & UINT16_MAX);
    floats green = to_floats((ints)light.green & UINT16_MAX);
    floats blue = to_floats((ints)((words)light.red_blue >> 16));
    for (int32_t i = 0; i < at->scene.light_count; i++) {
        const moving_light *lamp = &at->scene.lights[i];
        const vectors ray = vectors_plus(seen, vec3_subtract(eye, lamp->given->position));
        const floats squared = vectors_dot(ray, ray);
        const floats left = range_left(lamp, squared);
        const floats facing = -vectors_dot(ray, normal);
        const ints reached = (left > 0) & (facing > 0);
        if (any(reached)) {
            const floats nearness = 1 / square_root(squared);
            const float grazing = lamp->is_shaped ? GRAZING_BEAM : GRAZING_LIGHT;
            const floats share = grazing + (1 - grazing) * facing * nearness;
            floats strength = pick(reached, left * left * share, splat(0));
            if (lamp->is_shaped) {
                strength = shaped(lamp, strength, ray, nearness, seen, normal, NULL);
            }
            const asc_vec3 colour =
                colour_shares(lamp->given->colour, lamp->given->intensity * LIGHT_ONE * 256);
            red += strength * colour.x;
            green += strength * colour.y;
            blue += strength * colour.z;
        }
    }
    return (tones){(halves)((words)held_channel(red) | (words)held_channel(blue) << 16),
                   (halves)held_channel(green)};
}

ALWAYS_INLINE tones glowing_by(tones light, halves share) {
    const halves own = high_product(share, splat_half((int32_t)(GLOW_LIGHT * LIGHT_ONE * 256)));
    return tones_sum(tones_scaled(light, ~share), (tones){own, own});
}

ALWAYS_INLINE tones with_glow(tones light, const sighting *seen) {
    return glowing_by(light, byte_of(seen->light, 2) * 257);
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
