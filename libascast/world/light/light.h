// What baked and moving lights share.
#ifndef ASC_WORLD_LIGHT_LIGHT_H
#define ASC_WORLD_LIGHT_LIGHT_H

#include "base/vector.h"
#include "world/bounds.h"

#include <ascast/light.h>

#define MAX_INTENSITY 100.0F

// A surface that a light only grazes still gets this share, which stands in for bounced light.
#define GRAZING_LIGHT 0.35F

bool asc_valid_light_group(int32_t group, asc_error *error);

// Reads a caller's light into `ours` and checks it.
bool asc_read_light(asc_light *ours, const asc_light *theirs, asc_error *error);

// Even light would merge floor, walls and ceiling, so each direction gets its own share.
static inline float ambient_share(asc_vec3 normal) {
    const float up = normal.z > 0 ? 1.0F : 0.8F;
    return normal.x * normal.x * 0.96F + normal.y * normal.y * 0.82F + normal.z * normal.z * up;
}

static inline bounds light_bounds(const asc_light *light) {
    return bounds_grown((bounds){light->position, light->position}, light->radius);
}

static inline bool light_reaches(const asc_light *light, const bounds *place) {
    return bounds_distance_squared(place, light->position) < light->radius * light->radius;
}

// The unit vector that points at the sun.
asc_vec3 asc_towards_sun(const asc_map *map);

// The share of a light that is left at a distance: smooth, and nothing from its radius on.
static inline float light_falloff(const asc_light *light, float distance_squared) {
    const float left = glm_max(1 - distance_squared / (light->radius * light->radius), 0);
    return left * left;
}

// A unit vector from a light lies dot(vector, axis) + lift of the way from the rim of its cone to
// its core. With no cone, that is always 1.
typedef struct cone {
    asc_vec3 axis;
    float lift;
} cone;

cone asc_cone_of(const asc_light *light);

// The share of a light that a way from 0 at the rim to 1 at the core leaves, for floats and for
// vectors of them: a bright middle in a wide, faint spill.
#define CONE_SHARE(way) ((way) * (way) * (2 - (way)))

// The share of a light that its cone lets out towards a point `offset` from it.
static inline float cone_share(const asc_light *light, asc_vec3 offset) {
    if (vec3_is_zero(light->direction)) {
        return 1;
    }
    const cone shape = asc_cone_of(light);
    const float way = glm_clamp(vec3_dot(vec3_unit_or_zero(offset), shape.axis) + shape.lift, 0, 1);
    return CONE_SHARE(way);
}

#endif
