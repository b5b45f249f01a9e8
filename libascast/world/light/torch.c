// A light in the hand, and how much of a moving light reaches a point. Rules may depend on both.
#include "base/error.h"
#include "base/options.h"
#include "base/trig.h"
#include "world/light/light.h"
#include "world/lookup.h"
#include "world/trace/cast.h"
#include "world/validate.h"

#include <float.h>

// Where the hand is, from the eye, and how far along the line of sight it aims.
#define HAND_RIGHT_METRES 0.4F
#define HAND_DOWN_METRES 0.35F
#define AIM_METRES 6.0F
// The hand goes no more than this share of the way to a wall.
#define HAND_SHARE_OF_ROOM 0.8F

void asc_light_init_torch(asc_light *light, size_t size) {
    asc_light torch;
    asc_light_init(&torch, sizeof torch);
    torch.colour = asc_rgb(0xFFEBC8);
    torch.intensity = 1.35F;
    torch.radius = 34;
    torch.direction = (asc_vec3){1, 0, 0};
    torch.inner_angle = 6 * ASC_RADIANS_PER_DEGREE;
    torch.outer_angle = 34 * ASC_RADIANS_PER_DEGREE;
    torch.flags = ASC_LIGHT_SHADOWS;
    asc_options_fill(light, size, &torch, sizeof torch);
}

asc_status asc_light_hold(asc_light *light, const asc_map *map, asc_vec3 eye, float yaw,
                          float pitch, asc_error *error) {
    const asc_status status = map_readiness(map, error);
    if (status != ASC_OK) {
        return status;
    }
    asc_light given;
    if (!asc_read_light(&given, light, error) ||
        !asc_valid_vec3(eye, "the eye's position", error) ||
        !asc_valid_range(yaw, -FLT_MAX, FLT_MAX, "the yaw", error) ||
        !asc_valid_range(pitch, -FLT_MAX, FLT_MAX, "the pitch", error)) {
        return INVALID;
    }
    if (light->size < offsetof(asc_light, direction) + sizeof light->direction) {
        return asc_fail(error, INVALID, "the light's size leaves out its direction");
    }
    const asc_vec2 forward = asc_direction(yaw);
    const asc_vec2 tilt = asc_direction(pitch);
    const asc_vec3 arm = {forward.y * HAND_RIGHT_METRES, -forward.x * HAND_RIGHT_METRES,
                          -HAND_DOWN_METRES};
    cast probe = cast_along((ray){eye, arm}, 1 / HAND_SHARE_OF_ROOM, ASC_BLOCKS_SIGHT);
    asc_cast(map, &probe);
    const asc_vec3 offset = vec3_scale(arm, probe.hit.distance * HAND_SHARE_OF_ROOM);
    const asc_vec3 target = vec3_scale(vec2_raise(vec2_scale(forward, tilt.x), tilt.y), AIM_METRES);
    light->position = vec3_add(eye, offset);
    light->direction = vec3_unit_or_zero(vec3_subtract(target, offset));
    return ASC_OK;
}

float asc_light_strength_at(const asc_light *light, const asc_map *map, asc_vec3 point) {
    asc_light given;
    if (map_readiness(map, NULL) != ASC_OK || !asc_read_light(&given, light, NULL) ||
        !asc_valid_vec3(point, "the point", NULL)) {
        return 0;
    }
    const asc_vec3 offset = vec3_subtract(point, given.position);
    const float strength = given.intensity * light_falloff(&given, vec3_dot(offset, offset)) *
                           cone_share(&given, offset);
    if (strength == 0 || (given.flags & ASC_LIGHT_SHADOWS) == 0) {
        return strength;
    }
    cast probe = cast_along((ray){given.position, offset}, 1, ASC_BLOCKS_SIGHT);
    probe.takes_any_fixture = probe.ignores_glass = true;
    asc_cast(map, &probe);
    return probe.hit.kind == ASC_HIT_NOTHING ? strength : 0;
}
