// Puts a body at a place, or slides it along what is in the way to the nearest one where it fits.
#include "world/movement/motion.h"

#include "world/map.h"

#include <float.h>

enum { MOST_PUSHES = 6 };

// Surfaces face each other if the cosine between their ways out is below this.
#define FACING_COSINE (-0.9999F)

// Tries the body at `centre`, and moves it there if it fits. If not, `way` leads back out.
static bool try_centre(asc_body *body, const asc_map *map, asc_vec2 centre, gap *room,
                       escape *way) {
    const bool grounded = body_is_grounded(body);
    const float z = body->position.z;
    disc probe = body_disc(body, centre);
    if (!grounded) {
        // No step up in mid-air, but a slope must not be a wall to a body that skims it.
        probe.reach = z;
        probe.travel = vec2_length(vec2_subtract(centre, vec3_plan(body->position)));
    }
    const gap found = asc_find_gap(map, &probe);
    const bool follows_floor = grounded && found.floor >= z - body->step_height - SKIN;
    const float feet = follows_floor ? found.floor : glm_max(found.floor, z);
    const bool has_footing = gap_has_footing(&found, body->step_height);
    if (!gap_holds(&found, feet, body->height) || (feet > z + SKIN && !has_footing)) {
        *way = found.off_blocker.depth > 0 ? found.off_blocker : found.off_floor;
        return false;
    }
    if (!follows_floor || !has_footing) {
        body->state &= ~(uint32_t)ASC_BODY_GROUNDED;
    }
    body->position = vec2_raise(centre, feet);
    *room = found;
    return true;
}

bool asc_slide(asc_body *body, const asc_map *map, asc_vec2 shift, float slack, gap *room) {
    const asc_vec2 start = vec3_plan(body->position);
    // Far from the origin, a float is too coarse to move by SKIN alone.
    const float skin = SKIN + FLT_EPSILON * (fabsf(start.x) + fabsf(start.y));
    const float furthest = vec2_length(shift) + slack + 2 * skin;
    asc_vec2 centre = vec2_add(start, shift);
    asc_vec2 last_way = {0};
    for (int32_t push = 0; push < MOST_PUSHES; push++) {
        escape way;
        if (try_centre(body, map, centre, room, &way)) {
            return true;
        }
        body->state |= ASC_BODY_BLOCKED;
        if (way.depth >= 2 * furthest) {
            break;
        }
        keep_moving(body, way.direction, 0);
        // A slot with less than a skin to spare would toss the body from side to side, so it goes
        // midway between the two.
        const bool is_in_slot =
            way.depth < 2 * skin && vec2_dot(way.direction, last_way) < FACING_COSINE;
        const float distance = (way.depth + skin) * (is_in_slot ? 0.5F : 1);
        centre = vec2_add(centre, vec2_scale(way.direction, distance));
        last_way = way.direction;
        if (vec2_length(vec2_subtract(centre, start)) > furthest) {
            break;
        }
    }
    body->velocity.x = body->velocity.y = 0;
    return false;
}

void asc_note_floor(asc_body *body, const asc_map *map, const gap *room) {
    const bool grounded = body_is_grounded(body);
    if (grounded && (room->carry.x != 0 || room->carry.y != 0)) {
        body->state |= ASC_BODY_CARRIED;
    }
    body->water_depth = glm_max(room->water_level - body->position.z, 0);
    body->lift = grounded ? room->lift : ASC_NONE;
    body->lift_openness = body->lift != ASC_NONE ? map->doors.items[body->lift].openness : 0;
}

bool asc_stand(asc_body *body, const asc_map *map, asc_vec3 position, float slack, gap *room) {
    asc_body placed = *body;
    placed.position = position;
    placed.velocity = (asc_vec3){0};
    placed.state = ASC_BODY_GROUNDED;
    if (!asc_slide(&placed, map, (asc_vec2){0}, slack, room)) {
        return false;
    }
    placed.state &= ASC_BODY_GROUNDED;
    asc_note_floor(&placed, map, room);
    *body = placed;
    return true;
}
