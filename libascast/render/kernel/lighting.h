// The light that falls on a row of cells: baked, moving, and a material's own glow.
//
// Light is in fine tones, where LIGHT_ONE * 256 shows a surface in its full colour.
#ifndef ASC_RENDER_LIGHTING_H
#define ASC_RENDER_LIGHTING_H

#include "render/kernel/shuffles.h"
#include "render/kernel/stages.h"
#include "render/moving_light.h"
#include "render/tones.h"
#include "world/light/light.h"

// A torch only ever grazes the floor, and has to show the way along it all the same.
#define GRAZING_BEAM 0.55F

// A square is mixed upwards in this many steps.
enum { UPWARD_STEPS = 64 };

ALWAYS_INLINE tones mixed_upwards(word_pairs sample, halves weights) {
    return (tones){weighed_pairs(sample.first, weights), weighed_pairs(sample.second, weights)};
}

ALWAYS_INLINE tones baked_light(const light_sample *samples, const sighting *seen) {
    word_pairs left;
    word_pairs right;
    look_up_two_pairs(samples, (const spilled *)&seen->square, &left, &right);
    const halves across = high_halves(seen->light);
    const halves up = low_halves(seen->light) / (65536 / UPWARD_STEPS);
    const halves weights = (up << 8) + (UPWARD_STEPS - up);
    return tones_times(tones_sum(tones_scaled(mixed_upwards(left, weights), ~across),
                                 tones_scaled(mixed_upwards(right, weights), across)),
                       splat_half(256 / UPWARD_STEPS));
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

// A bit for each of the frame's moving lights that may reach the strip.
ALWAYS_INLINE uint32_t lamps_near(const strip *at) {
    _Static_assert(ASC_FRAME_MAX_LIGHTS <= 32, "each has a bit");
    uint32_t lamps = 0;
    for (int32_t i = 0; i < at->scene.light_count; i++) {
        const asc_light *lamp = at->scene.lights[i].given;
        const asc_vec3 from_eye = vec3_subtract(lamp->position, at->scene.camera.eye);
        lamps |= (uint32_t)near_strip(at, vec3_plan(from_eye), lamp->radius) << i;
    }
    return lamps;
}

ALWAYS_INLINE tones with_moving_lights(const strip *at, uint32_t lamps, tones light, int32_t row) {
    const asc_vec3 eye = at->scene.camera.eye;
    const vectors seen = sight_lines(at, row);
    const vectors normal = normals_of(at->keys[row]);
    floats red = to_floats((ints)light.red_blue & UINT16_MAX);
    floats green = to_floats((ints)light.green & UINT16_MAX);
    floats blue = to_floats((ints)((words)light.red_blue >> 16));
    for (; lamps != 0; lamps &= lamps - 1) {
        const moving_light *lamp = &at->scene.lights[__builtin_ctz(lamps)];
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
    const tones lost = tones_scaled(light, share);
    return (tones){light.red_blue - lost.red_blue + own, light.green - lost.green + own};
}

ALWAYS_INLINE tones with_glow(tones light, const sighting *seen) {
    return glowing_by(light, (low_halves(seen->light) & UINT8_MAX) * 257);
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
