// A walker's route has a walker's height of air over it, so a flyer can always follow it low down.
#include "world/flight.h"

#include "base/vector.h"
#include "world/gap.h"
#include "world/trace.h"

// Metres that a flyer keeps below a ceiling.
#define HEADROOM 0.15F
// Metres of margin gained with each metre from either end of a straight flight.
#define MARGIN_TAPER 0.3F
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

bool asc_can_fly(const asc_map *map, const asc_body *body, asc_vec3 to, float margin) {
    const asc_vec3 middle = {0, 0, body->height / 2};
    if (!asc_path_is_clear(map, vec3_add(body->position, middle), vec3_add(to, middle),
                           ASC_BLOCKS_BODIES)) {
        return false;
    }
    const asc_vec3 run = vec3_subtract(to, body->position);
    const float length = vec3_length(run);
    const int32_t count = 1 + (int32_t)(length / body->radius);
    for (int32_t i = 1; i <= count; i++) {
        const float share = (float)i / (float)count;
        const float spare = glm_min(margin, MARGIN_TAPER * length * glm_min(share, 1 - share));
        const asc_vec3 feet = add_scaled(body->position, run, share);
        const gap room = gap_at(map, vec3_plan(feet), body->radius + spare, feet.z - spare);
        if (!gap_holds(&room, feet.z, body->height + spare)) {
            return false;
        }
    }
    return true;
}

asc_vec3 asc_fly_along(const asc_map *map, const asc_body *body, asc_vec3 floor, float altitude) {
    const asc_vec2 start = vec3_plan(body->position);
    const asc_vec2 run = vec2_subtract(vec3_plan(floor), start);
    const float length = vec2_length(run);
    const asc_vec2 heading = vec2_scale(run, length > 0 ? 1 / length : 0);
    const gap here = gap_at(map, start, body->radius, body->position.z);
    float ground = glm_min(here.floor, glm_max(floor.z, body->position.z - altitude));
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
