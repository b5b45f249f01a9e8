// What becomes of a body when the map moves around it. Doors never wait, so a body that one has
// closed on is put in the nearest place that has room: through the door if need be, and through a
// wall only if there is no other way.
#include "world/movement/motion.h"

#include "base/trig.h"
#include "base/vector.h"
#include "world/map.h"

enum { BEARINGS = 16, EVERY_BEARING = (1 << BEARINGS) - 1 };

#define FURTHEST_SQUEEZE 16.0F // metres

// Whether the body has room at `centre`, up to a step higher or lower. If so it is moved there.
static bool squeeze_in(asc_body *body, const asc_map *map, asc_vec2 centre, bool ignores_doors) {
    disc probe = body_disc(body, centre);
    probe.ignores_doors = ignores_doors;
    const gap room = asc_find_gap(map, &probe);
    const float z = body->position.z;
    if (!gap_holds(&room, glm_max(room.floor, z - body->step_height), body->height)) {
        return false;
    }
    body->position =
        vec2_raise(centre, glm_max(glm_min(z, room.ceiling - body->height), room.floor));
    return true;
}

// Looks outwards along every bearing at once. Unless it may pass walls, a wall ends a bearing.
static bool squeeze_out(asc_body *body, const asc_map *map, bool passes_walls) {
    const float stride = body->radius / 2;
    uint32_t open = EVERY_BEARING;
    for (int32_t ring = 1; (float)ring * stride <= FURTHEST_SQUEEZE && open != 0; ring++) {
        for (int32_t bearing = 0; bearing < BEARINGS; bearing++) {
            if ((open >> bearing & 1) == 0) {
                continue;
            }
            const asc_vec2 direction = asc_direction((float)bearing * (2 * ASC_PI / BEARINGS));
            const asc_vec2 centre =
                vec2_add(vec3_plan(body->position), vec2_scale(direction, (float)ring * stride));
            if (squeeze_in(body, map, centre, false)) {
                return true;
            }
            asc_body ghost = *body;
            if (!passes_walls && !squeeze_in(&ghost, map, centre, true)) {
                open &= ~(1U << bearing);
            }
        }
    }
    return false;
}

// A lift may move further than a step between two moves, so the body follows its travel.
static void ride_lift(asc_body *body, const asc_map *map) {
    if (!body_is_grounded(body) || body->lift < 0 || body->lift >= map->doors.count) {
        return;
    }
    const asc_door *lift = &map->doors.items[body->lift];
    asc_body rider = *body;
    rider.position.z += lift->travel.z * (lift->openness - body->lift_openness);
    if (squeeze_in(&rider, map, vec3_plan(rider.position), false)) {
        body->position = rider.position;
    }
}

// Takes up a stance where the body is, or at most `slack` from there, without slowing it.
static bool settle(asc_body *body, const asc_map *map, float slack, gap *room) {
    asc_body settled = *body;
    if (!asc_slide(&settled, map, (asc_vec2){0}, slack, room)) {
        return false;
    }
    *body = settled;
    return true;
}

bool asc_make_room(asc_body *body, const asc_map *map, gap *room) {
    ride_lift(body, map);
    if (settle(body, map, 0, room)) {
        return true;
    }
    // A floor that rises to meet a body in the air does it no harm.
    if (squeeze_in(body, map, vec3_plan(body->position), false)) {
        return settle(body, map, 0, room);
    }
    body->state |= ASC_BODY_SQUEEZED;
    if (settle(body, map, body->radius, room)) {
        return true;
    }
    body->state &= ~(uint32_t)ASC_BODY_GROUNDED;
    return (squeeze_out(body, map, false) || squeeze_out(body, map, true)) &&
           settle(body, map, 0, room);
}
