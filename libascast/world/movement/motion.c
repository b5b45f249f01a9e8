// Moves a body in strides of at most half its radius, so that nothing is too thin to stop it. A
// stride is taken only once the body is known to fit at its end, so it is never inside anything.
#include "world/movement/motion.h"

#include "base/vector.h"
#include "world/map.h"
#include "world/movement/open_floor.h"

enum { SLIP_STRIDES = 8 }; // of half a radius: enough to clear edges that cross

// In m/s: how fast a body slips off a panel's edge or down a steep floor.
#define SLIP_SPEED 1.5F

// Whether slipping off an edge or down a steep floor would bring the body no lower, nor to footing.
static bool is_lodged(const asc_body *body, const asc_map *map, const gap *room) {
    asc_body trial = *body;
    gap beyond = *room;
    for (int32_t i = 0; i < SLIP_STRIDES; i++) {
        const asc_vec2 stride = vec2_scale(beyond.off_floor.direction, body->radius / 2);
        if (!asc_slide(&trial, map, stride, 0, &beyond)) {
            break;
        }
        if (beyond.floor < room->floor - SKIN || gap_has_footing(&beyond, body->step_height)) {
            return false;
        }
    }
    return true;
}

// Flies up or down within the gap. The curve is exact, so a jump's height is the same at any rate.
static void fall(asc_body *body, const asc_map *map, const gap *room, float seconds) {
    const float highest = glm_max(room->ceiling - body->height, body->position.z);
    body->position.z += (body->velocity.z - body->gravity * seconds / 2) * seconds;
    body->velocity.z -= body->gravity * seconds;
    if (body->position.z > highest) {
        body->position.z = highest;
        body->velocity.z = glm_min(body->velocity.z, 0);
        body->state |= ASC_BODY_BLOCKED;
    }
    if (body->position.z > room->floor || body->velocity.z > 0) {
        body->position.z = glm_max(body->position.z, room->floor);
        return;
    }
    body->position.z = room->floor;
    body->velocity.z = 0;
    if (gap_has_footing(room, body->step_height) || is_lodged(body, map, room)) {
        body->state |= ASC_BODY_GROUNDED;
    } else {
        keep_moving(body, room->off_floor.direction, SLIP_SPEED);
    }
}

// How fast the body goes over the floor plan, with water and moving floors.
static asc_vec2 ground_speed(const asc_body *body, const gap *room) {
    const float share = room->water_level > body->position.z ? WADING_SHARE : 1;
    const asc_vec2 carry = body_is_grounded(body) ? room->carry : (asc_vec2){0};
    return (asc_vec2){limit_speed(body->velocity.x * share + carry.x),
                      limit_speed(body->velocity.y * share + carry.y)};
}

// Most moves are one stride over open floor, where there is no gap to find.
static bool stroll(asc_body *body, const asc_map *map, float seconds) {
    const asc_vec2 from = vec3_plan(body->position), velocity = vec3_plan(body->velocity);
    if (!body_is_grounded(body) || body->velocity.z > 0 || body->lift != ASC_NONE ||
        vec2_length(velocity) * seconds > body->radius / 2) {
        return false;
    }
    const asc_vec2 to = vec2_add(from, vec2_scale(velocity, seconds));
    const bounds swept = swept_box(from, to, body->position.z, body->radius + SKIN, body->height);
    if (!asc_is_open_floor(map, &swept)) {
        return false;
    }
    body->position = vec2_raise(to, body->position.z);
    body->velocity.z = body->water_depth = body->lift_openness = 0;
    return true;
}

bool asc_move(asc_body *body, const asc_map *map, float seconds) {
    body->velocity = limit_velocity(body->velocity);
    body->state &= ASC_BODY_GROUNDED;
    if (stroll(body, map, seconds)) {
        return false;
    }
    gap room;
    if (!asc_make_room(body, map, &room)) {
        body->velocity = (asc_vec3){0};
        body->state = ASC_BODY_STUCK;
        return true;
    }
    if (body->velocity.z > 0) {
        body->state &= ~(uint32_t)ASC_BODY_GROUNDED;
    } else if (body_is_grounded(body)) {
        body->velocity.z = 0;
    }
    const float longest_stride = body->radius / 2;
    for (float left = seconds; left > 0;) {
        const asc_vec2 velocity = ground_speed(body, &room);
        const float speed = vec2_length(velocity);
        const float part = speed * left > longest_stride ? longest_stride / speed : left;
        if (speed > 0) {
            asc_slide(body, map, vec2_scale(velocity, part), 0, &room);
        }
        if (!body_is_grounded(body)) {
            fall(body, map, &room, part);
        }
        left -= part;
    }
    asc_note_floor(body, map, &room);
    return room.doors != 0;
}
