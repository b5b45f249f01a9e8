// A walker's route has a walker's height of air over it, so a flyer can always follow it low down.
#include "world/navigation/flight.h"

#include "base/vector.h"
#include "world/movement/gap.h"
#include "world/trace/trace.h"

// Metres that a flyer keeps below a ceiling.
#define HEADROOM 0.15F
// Metres of margin gained with each metre from either end of a straight flight.
#define MARGIN_TAPER 0.3F
// A leg shorter than this many metres is cut off.
#define LEAST_BEND 0.2F
// How far it leans for each m/s that it drifts sideways.
#define LEAN_PER_DRIFT 0.3F
// It looks ahead in this many strides of this many metres, over floors that rise as far in each.
enum { STRIDES_AHEAD = 3 };
#define STRIDE 0.5F

static gap gap_at(const asc_map *map, asc_vec2 centre, float radius, float reach) {
    return asc_find_gap(
        map, &(disc){.centre = centre, .radius = radius, .reach = reach, .head = -INFINITY});
}

asc_vec3 asc_hover_point(const asc_map *map, const asc_body *body, asc_vec3 floor, float altitude) {
    const gap room = gap_at(map, vec3_plan(floor), body->radius, floor.z + STRIDE);
    floor.z += glm_clamp(room.ceiling - body->height - HEADROOM - floor.z, 0, altitude);
    return floor;
}

static bool is_in_sight(const asc_map *map, const asc_body *body, asc_vec3 from, asc_vec3 to) {
    const asc_vec3 middle = {0, 0, body->height / 2};
    return asc_path_is_clear(map, vec3_add(from, middle), vec3_add(to, middle), ASC_BLOCKS_BODIES);
}

static bool can_fly(const asc_map *map, const asc_body *body, asc_vec3 from, asc_vec3 to,
                    float margin) {
    const asc_vec3 run = vec3_subtract(to, from);
    const float length = vec3_length(run);
    const int32_t count = 1 + (int32_t)(length / body->radius);
    for (int32_t i = 1; i <= count; i++) {
        const float share = (float)i / (float)count;
        const float spare = glm_min(margin, MARGIN_TAPER * length * glm_min(share, 1 - share));
        const asc_vec3 feet = add_scaled(from, run, share);
        const gap room = gap_at(map, vec3_plan(feet), body->radius + spare, feet.z - spare);
        if (!gap_holds(&room, feet.z, body->height + spare)) {
            return false;
        }
    }
    return true;
}

// Where the first leg of a course ends.
static asc_vec3 bend_of(course kind, asc_vec3 from, asc_vec3 to) {
    if (kind == COURSE_UPRIGHT_FIRST) {
        return vec2_raise(vec3_plan(from), to.z);
    }
    return kind == COURSE_LEVEL_FIRST ? vec2_raise(vec3_plan(to), from.z) : to;
}

course asc_find_course(const asc_map *map, const asc_body *body, asc_vec3 to, float margin) {
    const asc_vec3 from = body->position;
    const course last = fabsf(to.z - from.z) > LEAST_BEND ? COURSE_LEVEL_FIRST : COURSE_STRAIGHT;
    for (course kind = COURSE_STRAIGHT; kind <= last; kind++) {
        const asc_vec3 bend = bend_of(kind, from, to);
        if (is_in_sight(map, body, from, bend) && is_in_sight(map, body, bend, to) &&
            can_fly(map, body, from, bend, margin) && can_fly(map, body, bend, to, margin)) {
            return kind;
        }
    }
    return COURSE_NONE;
}

asc_vec3 asc_fly_course(const asc_body *body, course kind, asc_vec3 to) {
    const asc_vec3 to_bend = vec3_subtract(bend_of(kind, body->position, to), body->position);
    const asc_vec3 way = vec3_unit_or_zero(
        vec3_length(to_bend) > LEAST_BEND ? to_bend : vec3_subtract(to, body->position));
    const asc_vec3 drift = add_scaled(body->velocity, way, -vec3_dot(body->velocity, way));
    return vec3_unit_or_zero(add_scaled(way, drift, -LEAN_PER_DRIFT));
}

asc_vec3 asc_fly_along(const asc_map *map, const asc_body *body, asc_vec3 floor, float altitude) {
    const asc_vec2 start = vec3_plan(body->position);
    const asc_vec2 run = vec2_subtract(vec3_plan(floor), start);
    const float length = vec2_length(run);
    const asc_vec2 heading = vec2_scale(run, length > 0 ? 1 / length : 0);
    const gap here = gap_at(map, start, body->radius, body->position.z);
    float ground = here.floor;
    float ceiling = here.ceiling;
    for (int32_t i = 1; i <= STRIDES_AHEAD; i++) {
        const asc_vec2 centre =
            vec2_add(start, vec2_scale(heading, glm_min((float)i * STRIDE, length)));
        const gap ahead = gap_at(map, centre, body->radius, ground + STRIDE);
        if (!gap_holds(&ahead, glm_max(ahead.floor, ground), body->height)) {
            break;
        }
        ground = glm_max(ground, ahead.floor);
        ceiling = glm_min(ceiling, ahead.ceiling);
    }
    const float wanted = glm_min(ground + altitude, ceiling - body->height - HEADROOM);
    return vec3_unit_or_zero(vec2_raise(vec2_scale(heading, glm_min(length, STRIDE)),
                                        glm_clamp(wanted - body->position.z, -STRIDE, STRIDE)));
}
