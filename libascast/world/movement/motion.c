// Moves a body in strides of at most half its radius, so that nothing is too thin to stop it. A
// stride is taken only once the body is known to fit at its end, so it is never inside anything.
#include "world/movement/motion.h"

#include "base/vector.h"
#include "world/map.h"
#include "world/movement/open_floor.h"

#include <float.h>

enum {
    MOST_PUSHES = 6,
    SLIP_STRIDES = 8, // of half a radius: enough to clear edges that cross
};

// Surfaces face each other if the cosine between their ways out is below this.
#define FACING_COSINE (-0.9999F)

// In m/s: how fast a body slips off a panel's edge or down a steep floor.
#define SLIP_SPEED 1.5F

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

// Makes the body's speed along a unit vector of the floor plan at least `speed`.
static void keep_moving(asc_body *body, asc_vec2 direction, float speed) {
    const float lacking = speed - vec2_dot(vec3_plan(body->velocity), direction);
    if (lacking > 0) {
        body->velocity = vec3_add(body->velocity, vec2_raise(vec2_scale(direction, lacking), 0));
    }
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
    const bounds lane = lane_between(from, to, body->position.z, body->radius + SKIN, body->height);
    asc_id zone = ASC_NONE;
    if (!asc_is_open_floor(map, &lane, &zone)) {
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
