// How a creature makes up its mind, and how it moves.
#include "creature.h"

#include "numbers.h"

// In metres.
#define STRAND_LENGTH 8.0F
#define SHORTEST_THROW 3.2F
#define BODY_RADIUS 1.4F
#define STANCE 3.2F // how far off the wall it likes to hang
#define ELBOW_ROOM 6.0F
#define DAZZLE_RANGE 13.0F // It flees a lamp this near,
#define TOUCH_RANGE 4.5F   // and a dark hull this near.
#define WATCH_RANGE 7.5F   // It likes to watch from here.
#define LOST_RANGE 42.0F
#define LOST_OFFSET 7.0F // from the slice
#define LEAST_DEPTH 24.0F

// In seconds.
#define THROW_TIME 0.22F
#define BLINK_TIME 0.18F
#define FRIGHT_TIME 2.0F
#define APPEAR_TIME 1.5F

#define HAUL 2.0F // metres a second, each second, for each metre that its strands are stretched
#define DRAG 3.5F // the share of its speed that it loses in a second

// Any way within a slice, so that creatures tend to stay where they can be seen.
static asc_vec3 random_way(float yaw, uint64_t *chance) {
    return asc_aim(yaw, asc_random_between(chance, -PI, PI));
}

static bool throw_strand(const creature *beast, strand *line, cave *world, asc_vec3 way) {
    const float length = cave_cast(world, beast->position, way, STRAND_LENGTH);
    const bool is_caught = length > SHORTEST_THROW && length < STRAND_LENGTH;
    if (is_caught) {
        *line = (strand){asc_vec3_along(beast->position, way, length), 0};
    }
    return is_caught;
}

bool creature_place(creature *beast, cave *world, asc_vec3 point, float yaw, uint64_t *chance) {
    creature born = {.position = point, .presence = ASC_TICK_SECONDS / APPEAR_TIME};
    born.until_call = asc_random_between(chance, 1, 14);
    int32_t held = 0;
    for (int32_t tries = 0; tries < 5 * STRANDS && held < STRANDS; tries++) {
        held += throw_strand(&born, &born.strands[held], world, random_way(yaw, chance));
    }
    if (held < STRANDS || cave_clearance(world, point) < BODY_RADIUS) {
        return false;
    }
    *beast = born;
    return true;
}

static void appear(creature *beast, cave *world, const submersible *sub, uint64_t *chance) {
    const asc_vec3 way = random_way(sub->yaw, chance);
    const asc_vec3 point = asc_vec3_along(sub->position, way, asc_random_between(chance, 14, 34));
    // Most live where the submersible might meet them, and a few in caves that it only glimpses.
    if (point.z < -LEAST_DEPTH &&
        asc_random_below(chance, cave_is_clear(world, sub->position, point) ? 2 : 40) == 0) {
        creature_place(beast, world, point, sub->yaw, chance);
    }
}

// Returns whether it has just taken fright.
static bool decide(creature *beast, cave *world, const submersible *sub, uint64_t *chance) {
    const float distance = asc_vec3_distance(beast->position, sub->position);
    const asc_vec3 towards = asc_vec3_towards(beast->position, sub->position);
    const bool was_calm = beast->fright == 0;
    beast->fright = most(beast->fright - ASC_TICK_SECONDS, 0);
    if (distance < (sub->is_lit ? DAZZLE_RANGE : TOUCH_RANGE) &&
        cave_is_clear(world, beast->position, sub->position)) {
        beast->fright = FRIGHT_TIME;
    }
    if (beast->fright > 0) {
        beast->wish = asc_vec3_scale(towards, -1);
    } else if (!sub->is_lit) {
        beast->wish = asc_vec3_scale(towards, distance > WATCH_RANGE ? 1 : 0);
    } else if (asc_random_below(chance, 3 * ASC_TICKS_PER_SECOND) == 0) {
        beast->wish = random_way(sub->yaw, chance);
    }
    return was_calm && beast->fright > 0;
}

// Lets go with the strand that lies furthest behind, and throws it ahead.
static void reach_ahead(creature *beast, cave *world, float yaw, uint64_t *chance) {
    strand *last = NULL;
    float worst = -INFINITY;
    for (strand *line = beast->strands; line < beast->strands + STRANDS; line++) {
        const asc_vec3 out = asc_vec3_subtract(line->hold, beast->position);
        const float lag = asc_vec3_length(out) / 2 - asc_vec3_dot(out, beast->wish);
        if (lag > worst && line->reach == 1) {
            worst = lag;
            last = line;
        }
    }
    const asc_vec3 way = asc_vec3_along(random_way(yaw, chance), beast->wish, 0.9F);
    if (last != NULL && worst > 0) {
        throw_strand(beast, last, world, asc_vec3_towards((asc_vec3){0, 0, 0}, way));
    }
}

static void haul(creature *beast, cave *world, float yaw) {
    // It holds itself off the wall, as on legs, along the way in which the clearance grows.
    const asc_vec3 at = beast->position;
    const float clearance = cave_clearance(world, at);
    const asc_vec3 right = asc_aim(yaw, 0);
    asc_vec3 off =
        asc_vec3_scale(right, cave_clearance(world, asc_vec3_along(at, right, 0.5F)) - clearance);
    off.z = cave_clearance(world, (asc_vec3){at.x, at.y, at.z + 0.5F}) - clearance;
    asc_vec3 pull = asc_vec3_scale(off, 30 * most(STANCE - clearance, 0));
    // How hard it pulls on the strands ahead of it, and how much those behind hold it back.
    const float ahead = beast->fright > 0 ? 1.6F : 0.7F;
    const float behind = beast->fright > 0 ? 0.08F : 0.25F;
    for (strand *line = beast->strands; line < beast->strands + STRANDS; line++) {
        line->reach = least(line->reach + ASC_TICK_SECONDS / THROW_TIME, 1);
        const asc_vec3 out = asc_vec3_subtract(line->hold, at);
        const float effort = asc_vec3_dot(out, beast->wish) > 0 ? ahead : behind;
        pull = asc_vec3_along(pull, out, line->reach == 1 ? HAUL * effort : 0);
    }
    pull = asc_vec3_along(pull, beast->velocity, -DRAG);
    beast->velocity = asc_vec3_along(beast->velocity, pull, ASC_TICK_SECONDS);
    const asc_vec3 to = asc_vec3_along(at, beast->velocity, ASC_TICK_SECONDS);
    if (cave_clearance(world, to) > BODY_RADIUS / 2) {
        beast->position = to;
    } else {
        beast->velocity = (asc_vec3){0, 0, 0};
    }
}

static call blink_and_call(creature *beast, bool is_startled, uint64_t *chance) {
    beast->until_blink -= ASC_TICK_SECONDS;
    if (beast->until_blink < -BLINK_TIME) {
        beast->until_blink = asc_random_between(chance, 0.3F, 4);
    }
    beast->voice = most(beast->voice - ASC_TICK_SECONDS, 0);
    beast->until_call -= ASC_TICK_SECONDS;
    if (beast->until_call > 0 && !is_startled) {
        return CALL_NONE;
    }
    const bool howls = beast->fright == 0 && asc_random_below(chance, 3) == 0;
    beast->until_call = asc_random_between(chance, 8, 28);
    beast->voice = howls ? 2.5F : 0.5F;
    return howls ? CALL_HOWL : CALL_CHIRP;
}

void creature_give_room(creature *beast, const creature *other) {
    const float overlap = ELBOW_ROOM - asc_vec3_distance(beast->position, other->position);
    if (overlap > 0 && other->presence > 0) {
        const asc_vec3 away = asc_vec3_towards(other->position, beast->position);
        beast->velocity =
            asc_vec3_along(beast->velocity, away, 3 * HAUL * overlap * ASC_TICK_SECONDS);
    }
}

call creature_step(creature *beast, cave *world, const submersible *sub, uint64_t *chance) {
    if (beast->presence == 0) {
        appear(beast, world, sub, chance);
        return CALL_NONE;
    }
    const asc_vec3 offset = submersible_offset(sub, beast->position);
    const bool is_lost = asc_vec3_length(offset) > LOST_RANGE || fabsf(offset.y) > LOST_OFFSET;
    const float change = (is_lost ? -ASC_TICK_SECONDS : ASC_TICK_SECONDS) / APPEAR_TIME;
    beast->presence = clamp(beast->presence + change, 0, 1);
    if (is_lost) {
        return CALL_NONE;
    }
    const bool is_startled = decide(beast, world, sub, chance);
    if (asc_random_below(chance, beast->fright > 0 ? 2 : 10) == 0) {
        reach_ahead(beast, world, sub->yaw, chance);
    }
    haul(beast, world, sub->yaw);
    return blink_and_call(beast, is_startled, chance);
}
