// What lights a whole map: its ambient light, fog, sun and power.
#include "base/options.h"
#include "base/trig.h"
#include "world/light/light.h"
#include "world/looks/material.h"
#include "world/validate.h"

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

asc_vec3 asc_towards_sun(const asc_map *map) {
    const asc_vec2 height = asc_direction(map->atmosphere.sun_elevation);
    return vec2_raise(vec2_scale(asc_direction(map->atmosphere.sun_yaw), height.x), height.y);
}
