// A submitted light, and what its range, its cone and its shadows leave of it at a vector of
// points. Surfaces, sprites and signs all go by this.
#ifndef ASC_RENDER_MOVING_LIGHT_H
#define ASC_RENDER_MOVING_LIGHT_H

#include "render/kernel/shuffles.h"
#include "render/shadow_map.h"
#include "world/light/light.h"

// A point is tested this many texels off its surface, so that the four rays around it pass above
// that surface at any angle; and this much nearer the light, for rounding.
#define LIFT_TEXELS 1.15F
#define SHADOW_SLACK 0.998F
// It is also moved towards the eye, by this share of its distance from the light. That way lies
// open air, so it clears the crease between two faces, and light that falls on the far side of a
// panel.
#define EYEWARD_SHARE 0.015F
#define LEAST_SHADOW_DEPTH 1e-4F

typedef struct moving_light {
    const asc_light *given;
    cone cone;
    float per_radius_squared;
    const shadow_map *shadows; // or NULL
    bool is_shaped;            // it has a cone or shadows
} moving_light;

typedef struct vectors {
    floats x, y, z;
} vectors;

ALWAYS_INLINE vectors vectors_plus(vectors a, asc_vec3 b) {
    return (vectors){a.x + b.x, a.y + b.y, a.z + b.z};
}

ALWAYS_INLINE floats vectors_dot(vectors a, vectors b) {
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

ALWAYS_INLINE floats vectors_along(vectors a, asc_vec3 b) {
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

ALWAYS_INLINE asc_vec3 vectors_lane(vectors a, int32_t lane) {
    return (asc_vec3){a.x[lane], a.y[lane], a.z[lane]};
}

// Where it is above 0, the square of this is light_falloff().
ALWAYS_INLINE floats range_left(const moving_light *lamp, floats distance_squared) {
    return 1 - distance_squared * lamp->per_radius_squared;
}

// To the right of a camera in x, ahead of it in y, and up in z.
ALWAYS_INLINE vectors turned_to(const camera *lens, vectors a) {
    const asc_vec2 ahead = lens->forward;
    return (vectors){a.x * ahead.y - a.y * ahead.x, a.x * ahead.x + a.y * ahead.y, a.z};
}

// How much of a texel and the next, mixed by `across`, lies beyond `depth`.
ALWAYS_INLINE floats open_between(word_pairs texels, floats across, floats depth) {
    return (floats)(((floats)texels.first > depth) & (ints)(1 - across)) +
           (floats)(((floats)texels.second > depth) & (ints)across);
}

// The share of the four texels around a place that lies beyond `depth`.
ALWAYS_INLINE floats open_share(const facet *side, floats column, floats row, floats depth) {
    const floats x = held(column - 0.5F, 0, (float)side->lens.columns - 1.001F);
    const floats y = held(row - 0.5F, 0, (float)side->lens.rows - 1.001F);
    const ints left = to_ints(x);
    const ints top = to_ints(y);
    SPILL(index, small_product(top, splat_int(FACET_COLUMNS)) + left);
    const floats across = x - to_floats(left);
    const floats upper = open_between(look_up_neighbours(side->depths, &index), across, depth);
    const floats lower =
        open_between(look_up_neighbours(side->depths + FACET_COLUMNS, &index), across, depth);
    return upper + (lower - upper) * (y - to_floats(top));
}

// The lanes whose points a facet answers for. The point itself chooses, since each facet would lift
// it differently.
ALWAYS_INLINE ints lanes_on_facet(const facet *side, vectors point) {
    const camera *lens = &side->lens;
    const floats row = lens->horizon * point.y - point.z * lens->focal_rows;
    return (magnitude(point.x) * lens->focal_columns <= point.y * (lens->centre - 2)) &
           (row >= side->top * point.y) & (row <= side->bottom * point.y);
}

// `point` is turned to the facet.
ALWAYS_INLINE floats open_on_facet(const facet *side, vectors point, vectors normal,
                                   const asc_vec3 *caster) {
    const camera *lens = &side->lens;
    const vectors out = turned_to(lens, normal);
    const floats lift = point.y * (magnitude(out.x) * (LIFT_TEXELS / lens->focal_columns) +
                                   magnitude(out.z) * (LIFT_TEXELS / lens->focal_rows));
    floats depth = most(point.y + out.y * lift, splat(LEAST_SHADOW_DEPTH));
    const floats nearness = 1 / depth;
    const floats across = (point.x + out.x * lift) * nearness * lens->focal_columns;
    const floats row = lens->horizon - (point.z + out.z * lift) * nearness * lens->focal_rows;
    if (caster != NULL) {
        depth = least(depth, splat(camera_place(lens, *caster).z));
    }
    return open_share(side, lens->centre + across, row, depth * SHADOW_SLACK);
}

// The share of a light that its shadows leave at the ends of rays from it, in the lanes that are
// `wanted`. Nothing farther off than `caster`, unless that is NULL, shades them.
ALWAYS_INLINE floats unshaded(const shadow_map *shadows, ints wanted, vectors ray, vectors normal,
                              const asc_vec3 *caster) {
    floats share = splat(0);
    for (int32_t i = 0; i < shadows->count && any(wanted); i++) {
        const facet *side = &shadows->facets[i];
        const vectors point = turned_to(&side->lens, ray);
        const ints inside = wanted & lanes_on_facet(side, point);
        if (any(inside)) {
            share = pick(inside, open_on_facet(side, point, normal, caster), share);
            wanted &= ~inside;
        }
    }
    return share;
}

// What a light's cone and shadows leave of `strength`. `nearness` is 1 / the length of each ray,
// and `seen` goes from the eye to its end.
ALWAYS_INLINE floats shaped(const moving_light *lamp, floats strength, vectors ray, floats nearness,
                            vectors seen, vectors normal, const asc_vec3 *caster) {
    const floats way = held(vectors_along(ray, lamp->cone.axis) * nearness + lamp->cone.lift, 0, 1);
    strength *= CONE_SHARE(way);
    if (lamp->shadows != NULL && any(strength > 0)) {
        const floats back =
            least(EYEWARD_SHARE / (nearness * square_root(vectors_dot(seen, seen))), splat(0.5F));
        const vectors clear = {ray.x - seen.x * back, ray.y - seen.y * back, ray.z - seen.z * back};
        strength *= unshaded(lamp->shadows, strength > 0, clear, normal, caster);
    }
    return strength;
}

// The frame's moving lights, as red, green and blue, on things at the ends of lines of sight that
// have no side turned from a lamp.
ALWAYS_INLINE vectors light_falling_squarely(const scene *world, vectors seen, bool shaped_only,
                                             const asc_vec3 *caster) {
    const vectors none = {splat(0), splat(0), splat(0)};
    vectors light = none;
    for (int32_t i = 0; i < world->light_count; i++) {
        const moving_light *lamp = &world->lights[i];
        if (shaped_only && !lamp->is_shaped) {
            continue;
        }
        const vectors ray =
            vectors_plus(seen, vec3_subtract(world->camera.eye, lamp->given->position));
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

#endif
