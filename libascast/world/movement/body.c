// The public face of bodies: defaults and the checks on arguments.
#include "world/movement/motion.h"

#include "base/error.h"
#include "base/vector.h"
#include "world/lookup.h"
#include "world/trace/cast.h"
#include "world/validate.h"

#define MOST_GRAVITY 1000.0F

asc_body asc_body_default(void) {
    return (asc_body){
        .radius = 0.3F, .height = 1.75F, .step_height = 0.45F, .gravity = 16, .lift = ASC_NONE};
}

bool asc_valid_body(const asc_body *body, asc_error *error) {
    if (body == NULL) {
        asc_fail(error, INVALID, "the body is NULL");
        return false;
    }
    if (!vec3_is_finite(body->position) || !vec3_is_finite(body->velocity)) {
        asc_fail(error, INVALID, "the body's position and velocity must be finite");
        return false;
    }
    return asc_valid_range(body->radius, BODY_LEAST_SIZE, ASC_BODY_MAX_SIZE, "the body's radius",
                           error) &&
           asc_valid_range(body->height, BODY_LEAST_SIZE, ASC_BODY_MAX_SIZE, "the body's height",
                           error) &&
           asc_valid_range(body->step_height, 0, body->height / 2, "the body's step height",
                           error) &&
           asc_valid_range(body->gravity, 0, MOST_GRAVITY, "the body's gravity", error) &&
           asc_valid_range(body->lift_openness, 0, 1, "the openness of the body's lift", error);
}

static asc_status check_body_in_map(const asc_body *body, const asc_map *map, asc_error *error) {
    return asc_valid_body(body, error) ? map_readiness(map, error) : INVALID;
}

asc_status asc_body_place(asc_body *body, const asc_map *map, asc_vec3 position, asc_error *error) {
    const asc_status status = check_body_in_map(body, map, error);
    if (status != ASC_OK) {
        return status;
    }
    if (!vec3_is_finite(position)) {
        return asc_fail(error, INVALID, "the position must be finite");
    }
    gap room;
    if (!asc_stand(body, map, position, 0, &room)) {
        return asc_fail(error, INVALID,
                        "there is no room for a body there: it would be inside a wall, a floor, a "
                        "ceiling, a panel or a prop");
    }
    return ASC_OK;
}

bool asc_body_fits(const asc_body *body, const asc_map *map, asc_vec3 position) {
    if (body == NULL) {
        return false;
    }
    asc_body trial = *body;
    return asc_body_place(&trial, map, position, NULL) == ASC_OK;
}

asc_status asc_body_move(asc_body *body, const asc_map *map, float seconds, asc_error *error) {
    const asc_status status = check_body_in_map(body, map, error);
    if (status != ASC_OK) {
        return status;
    }
    if (!asc_valid_range(seconds, 0, 1, "the seconds of a move", error)) {
        return INVALID;
    }
    asc_move(body, map, seconds);
    return ASC_OK;
}

bool asc_map_floor_below(const asc_map *map, asc_vec3 point, float *height) {
    if (!asc_map_check_built(map, NULL) || !vec3_is_finite(point) || height == NULL) {
        return false;
    }
    cast probe = cast_along((ray){point, {0, 0, -1}}, ACROSS_ANY_MAP, ASC_BLOCKS_BODIES);
    asc_cast(map, &probe);
    if (probe.hit.normal.z <= 0) {
        return false;
    }
    *height = point.z - probe.hit.distance;
    return true;
}
