// Checking lights, and adding them to a map as lamps.
#include "world/light/light.h"

#include "base/options.h"
#include "base/trig.h"
#include "world/map.h"
#include "world/validate.h"

// The cosines of a cone's two angles count as at least this far apart.
#define LEAST_CONE_FADE 1e-4F

void asc_light_init(asc_light *light, size_t size) {
    const asc_light defaults = {
        .colour = asc_rgb(0xFFFFFF), .intensity = 1, .radius = 8, .outer_angle = ASC_PI / 6};
    asc_options_fill(light, size, &defaults, sizeof defaults);
}

bool asc_valid_light_group(int32_t group, asc_error *error) {
    return asc_valid_range((float)group, 0, ASC_LIGHT_MAX_GROUPS - 1, "a light's group", error);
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
