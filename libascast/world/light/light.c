// A map's lamps and atmosphere, and reading back the light that was baked from them.
#include "world/light/light.h"

#include "base/options.h"
#include "base/trig.h"
#include "world/looks/material.h"
#include "world/looks/packed.h"
#include "world/map.h"
#include "world/validate.h"

#define MAX_INTENSITY 100.0F
// The cosines of a cone's two angles count as at least this far apart.
#define LEAST_CONE_FADE 1e-4F

void asc_light_init(asc_light *light, size_t size) {
    const asc_light defaults = {
        .colour = asc_rgb(0xFFFFFF), .intensity = 1, .radius = 8, .outer_angle = ASC_PI / 6};
    asc_options_fill(light, size, &defaults, sizeof defaults);
}

bool asc_valid_light_group(int32_t group, asc_error *error) {
    return asc_valid_range((float)group, 0, ASC_LIGHT_GROUPS - 1, "a light's group", error);
}

static bool valid_cone(const asc_light *light, asc_error *error) {
    const float outer = light->outer_angle / ASC_RADIANS_PER_DEGREE;
    return asc_valid_range(outer, 0, 180.001F, "a light's outer angle in degrees", error) &&
           asc_valid_range(light->inner_angle / ASC_RADIANS_PER_DEGREE, 0, outer,
                           "a light's inner angle in degrees", error);
}

bool asc_read_light(asc_light *ours, const asc_light *theirs, asc_error *error) {
    return ASC_READ_OPTIONS(asc_light, *ours, theirs, error) &&
           asc_valid_vec3(ours->position, "a light's position", error) &&
           asc_valid_range(ours->intensity, 0, MAX_INTENSITY, "a light's intensity", error) &&
           asc_valid_length(ours->radius, "a light's radius", error) &&
           asc_valid_light_group(ours->group, error) &&
           asc_valid_vec3(ours->direction, "a light's direction", error) && valid_cone(ours, error);
}

cone asc_cone_of(const asc_light *light) {
    if (vec3_is_zero(light->direction)) {
        return (cone){.lift = 1};
    }
    const float rim = asc_direction(light->outer_angle).x;
    const float gain = 1 / glm_max(asc_direction(light->inner_angle).x - rim, LEAST_CONE_FADE);
    return (cone){vec3_scale(vec3_unit_or_zero(light->direction), gain), -rim * gain};
}

asc_vec3 asc_towards_sun(const asc_map *map) {
    const asc_vec2 height = asc_direction(map->atmosphere.sun_elevation);
    return vec2_raise(vec2_scale(asc_direction(map->atmosphere.sun_yaw), height.x), height.y);
}

asc_id asc_map_add_light(asc_map *map, const asc_light *light, asc_error *error) {
    asc_light given;
    if (!asc_valid_map(map, error) || !asc_read_light(&given, light, error) ||
        !ASC_RESERVE(&map->allocator, map->lights, 1, error)) {
        return ASC_NONE;
    }
    map->lights.items[map->lights.count] = given;
    map->built = false;
    return map->lights.count++;
}

void asc_atmosphere_init(asc_atmosphere *atmosphere, size_t size) {
    const asc_atmosphere defaults = {.ambient = asc_rgb(0xFFFFFF),
                                     .fog = asc_rgb(0x000000),
                                     .fog_distance = 40,
                                     .view_distance = 200,
                                     .sun_intensity = 1,
                                     .sun_yaw = 1,
                                     .sun_elevation = 1,
                                     .corner_darkness = 0.5F,
                                     .power = 1,
                                     .sky_brightness = 1};
    asc_options_fill(atmosphere, size, &defaults, sizeof defaults);
}

const asc_atmosphere *asc_map_atmosphere(const asc_map *map) {
    return map != NULL ? &map->atmosphere : NULL;
}

asc_status asc_map_set_atmosphere(asc_map *map, const asc_atmosphere *atmosphere,
                                  asc_error *error) {
    asc_atmosphere given;
    if (!asc_valid_map(map, error) || !ASC_READ_OPTIONS(asc_atmosphere, given, atmosphere, error) ||
        !asc_valid_length(given.fog_distance, "the fog distance", error) ||
        !asc_valid_length(given.view_distance, "the view distance", error) ||
        !asc_valid_range(given.sun_intensity, 0, MAX_INTENSITY, "the sun's intensity", error) ||
        !asc_valid_number(given.sun_yaw, "the sun's yaw", error) ||
        !asc_valid_range(given.sun_elevation, 0, ASC_PI, "the sun's elevation in radians", error) ||
        !asc_valid_range(given.corner_darkness, 0, 1, "the corner darkness", error) ||
        !asc_valid_range(given.power, 0, 1, "the power", error) ||
        !asc_valid_range(given.grain, 0, 1, "the grain", error) ||
        !asc_valid_range(given.sky_brightness, 0, 1, "the sky's brightness", error)) {
        return INVALID;
    }
    map->atmosphere = given;
    for (int32_t i = 0; i < map->materials.count; i++) {
        asc_power_material(map, &map->materials.items[i]);
    }
    map->built = false;
    return ASC_OK;
}

asc_vec3 asc_map_light_at(const asc_map *map, asc_vec3 position) {
    if (map == NULL) {
        return (asc_vec3){0, 0, 0};
    }
    int32_t tile = 0;
    const int32_t level = map->built ? asc_map_span_at(map, position, &tile) : ASC_NONE;
    if (level == ASC_NONE) {
        return colour_shares(map->atmosphere.ambient, 1);
    }
    const sector *room =
        &map->sectors.items[map->regions.items[map->tile_regions[tile]].first_sector + level];
    const lightmap *grid = &room->light[FACE_BOTTOM];
    const float u = glm_clamp((position.x - room->bounds.low.x) * grid->scale.x, 0,
                              (float)grid->columns - 1.001F);
    const float v =
        glm_clamp((position.y - room->bounds.low.y) * grid->scale.y, 0, (float)grid->rows - 1.001F);
    const light_sample *corner =
        &map->light_samples.items[grid->first + (int32_t)v * grid->columns + (int32_t)u];
    const float across = u - floorf(u);
    const float up = v - floorf(v);
    const float weights[2][2] = {{(1 - across) * (1 - up), across * (1 - up)},
                                 {(1 - across) * up, across * up}};
    asc_vec3 light = {0, 0, 0};
    for (int32_t row = 0; row < 2; row++) {
        for (int32_t column = 0; column < 2; column++) {
            const uint32_t sample = sampled_light(&corner[row * grid->columns + column]);
            light =
                add_scaled(light, unpack_scaled(sample, 1.0F / LIGHT_ONE), weights[row][column]);
        }
    }
    return light;
}
