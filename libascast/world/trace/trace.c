// The traces that are built on the walk of a ray: hitscan and lines of sight.
#include "world/trace/trace.h"

#include "base/error.h"
#include "base/options.h"
#include "world/lookup.h"
#include "world/trace/cast.h"
#include "world/validate.h"

#include <float.h>

bool asc_path_is_clear(const asc_map *map, asc_vec3 from, asc_vec3 to, uint32_t blocks) {
    cast probe = cast_along((ray){from, vec3_subtract(to, from)}, 1, blocks);
    probe.takes_any_fixture = true;
    asc_cast(map, &probe);
    return probe.hit.kind == ASC_HIT_NOTHING;
}

bool asc_map_line_is_clear(const asc_map *map, asc_vec3 from, asc_vec3 to, uint32_t blocks) {
    return asc_map_check_built(map, NULL) && vec3_is_finite(vec3_subtract(to, from)) &&
           asc_path_is_clear(map, from, to, blocks & ASC_BLOCKS_ALL);
}

void asc_ray_init(asc_ray *line, size_t size) {
    const asc_ray defaults = {.direction = {1, 0, 0},
                              .range = ACROSS_ANY_MAP,
                              .ignored_body = ASC_NONE,
                              .blocks = ASC_BLOCKS_SHOTS};
    asc_options_fill(line, size, &defaults, sizeof defaults);
}

void asc_cast_meet_body(cast *probe, const asc_body *body, int32_t index) {
    passage inside;
    const float t = ray_meets_body(&probe->ray, body, &inside);
    if (t < probe->hit.distance || (t == 0 && probe->hit.kind == ASC_HIT_NOTHING)) {
        const asc_vec3 outward = vec3_subtract(ray_point(&probe->ray, t), body->position);
        probe->hit = (asc_hit){.kind = ASC_HIT_BODY,
                               .distance = t,
                               .normal = asc_passage_normal(&inside, vec3_plan(outward)),
                               .material = ASC_NONE,
                               .door = ASC_NONE,
                               .body = index};
    }
}

asc_hit asc_cast_result(const cast *probe) {
    asc_hit hit = probe->hit;
    hit.point = ray_point(&probe->ray, hit.distance);
    hit.normal = vec3_unit_or_zero(hit.normal);
    return hit;
}

static bool valid_bodies(const asc_ray *given, asc_error *error) {
    if (given->body_count < 0 || (given->body_count > 0 && given->bodies == NULL)) {
        asc_fail(error, INVALID, "the ray's bodies are NULL, or their count is negative");
        return false;
    }
    for (int32_t i = 0; i < given->body_count; i++) {
        const asc_body *body = &given->bodies[i];
        if (!vec3_is_finite(body->position) || !isfinite(body->radius) || !isfinite(body->height)) {
            asc_fail(error, INVALID, "the position and size of the ray's body %d must be finite",
                     (int)i);
            return false;
        }
    }
    return true;
}

asc_status asc_map_trace(const asc_map *map, const asc_ray *line, asc_hit *hit, asc_error *error) {
    const asc_status status = map_readiness(map, error);
    if (status != ASC_OK) {
        return status;
    }
    asc_ray given;
    if (!ASC_READ_OPTIONS(asc_ray, given, line, error) || !valid_bodies(&given, error) ||
        !asc_valid_range(given.range, 0, FLT_MAX, "the ray's range", error)) {
        return INVALID;
    }
    if (!vec3_is_finite(given.from) || !vec3_is_finite(given.direction)) {
        return asc_fail(error, INVALID, "the ray's start and direction must be finite");
    }
    if (hit == NULL) {
        return asc_fail(error, INVALID, "the hit is NULL");
    }
    const asc_vec3 direction = vec3_unit_or_zero(given.direction);
    const float range = vec3_length(direction) > 0 ? given.range : 0;
    cast probe = cast_along((ray){given.from, direction}, range, given.blocks & ASC_BLOCKS_ALL);
    asc_cast(map, &probe);
    for (int32_t i = 0; i < given.body_count; i++) {
        if (i != given.ignored_body) {
            asc_cast_meet_body(&probe, &given.bodies[i], i);
        }
    }
    *hit = asc_cast_result(&probe);
    return ASC_OK;
}
