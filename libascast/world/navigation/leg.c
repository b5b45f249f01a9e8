// Tests a leg stride by stride, with two discs about the middle of each stride:
//
//      .-----------.        The wide disc holds the body wherever it is in the stride, and the
//     /  .-.   .-.  \       narrow one is always under it. So the body's feet are between their
//    |  (  (o-o)  )  |      two floors. If those are within a step and the wide disc has headroom,
//     \  '-'   '-'  /       nothing in the stride can stop or drop the body.
//      '-----------'
//
// Open floor passes in bounds of several metres, with no discs. Where a stride fails, it is halved.
#include "world/navigation/leg.h"

#include "base/vector.h"
#include "world/movement/motion.h"
#include "world/movement/open_floor.h"

// Strides, as shares of the body's radius.
#define LONGEST_STRIDE 1.7F
#define SHORTEST_STRIDE (LONGEST_STRIDE / 8)

// Metres of open floor that are tried at once.
#define BOUND 2.0F

// Metres of plain walking that are worth a metre against each m/s of a moving floor.
#define HEADWIND_COST 12.0F

// A floor that works against more than this share of the walker's speed cannot be walked.
#define MOST_HINDRANCE 0.9F

// A body with this much gravity drops from a ledge at once, as a very slow one would.
#define LEADEN_GRAVITY 1000.0F
#define REHEARSAL_TICK (1.0F / 60)
// A rehearsal may take this many times the moves of a plain walk, and some to spare for falling.
enum { REHEARSAL_PATIENCE = 10, REHEARSAL_SPARE_MOVES = 90 };

// The looks that it takes to move a body, or to stand it somewhere.
enum { MOVE_WORK = 2 };

typedef struct bracket {
    gap narrow, wide;
} bracket;

static gap look(walker *who, const disc *probe, leg *walked) {
    const gap found = asc_find_gap(who->map, probe);
    who->work++;
    walked->doors |= found.doors;
    return found;
}

static gap find_gap(walker *who, asc_vec2 centre, float radius, float reach, leg *walked) {
    return look(who, &(disc){.centre = centre, .radius = radius, .reach = reach, .head = -INFINITY},
                walked);
}

// No more than half the radius, so that a path never hangs far over a ledge.
static float narrow_radius(const walker *who, float stride) {
    return glm_min(who->body.radius / 2, who->body.radius - stride / 2);
}

// Whether a body whose feet are no higher than `highest` can walk a stride.
static bool bracket_stride(walker *who, asc_vec2 middle, float stride, float highest,
                           bracket *floors, leg *walked) {
    floors->narrow = find_gap(who, middle, narrow_radius(who, stride), highest, walked);
    floors->wide = find_gap(who, middle, who->body.radius + stride / 2,
                            floors->narrow.firm_floor + who->body.step_height, walked);
    // A ceiling below the feet is the underside of the ledge that the body is still on.
    return isfinite(floors->narrow.firm_floor) && floors->wide.ceiling > highest &&
           gap_holds(&floors->wide, floors->wide.floor, who->body.height);
}

float asc_ground_cost(const walker *who, bool is_wet, asc_vec2 carry, asc_vec2 heading) {
    const float share = is_wet ? WADING_SHARE : 1;
    const float headwind = glm_max(-vec2_dot(carry, heading), 0);
    const asc_vec2 hindrance = {headwind, vec2_cross(carry, heading)};
    return vec2_length(hindrance) < who->speed * share * MOST_HINDRANCE
               ? (1 + HEADWIND_COST * headwind) / share
               : INFINITY;
}

static float ground_cost(const walker *who, const gap *ground, asc_vec2 heading) {
    return asc_ground_cost(who, ground->water_level > ground->floor, ground->carry, heading);
}

static bool is_open_along(walker *who, asc_vec3 from, asc_vec2 heading, float length, leg *walked) {
    lane way = {vec3_plan(from), heading, length, who->body.radius * (1 + SHORTEST_STRIDE / 2), 0};
    const bounds box = swept_box(way.from, vec2_add(way.from, vec2_scale(heading, length)), from.z,
                                 who->body.radius + SKIN, who->body.height);
    who->work++;
    const bool is_open = asc_is_open_lane(who->map, &box, &way);
    walked->doors |= way.doors;
    return is_open;
}

// Whether a stride ends in something that stands in a body's way, with nothing to climb it by. No
// shorter strides would do better.
static bool ends_in_an_obstacle(walker *who, asc_vec3 start, asc_vec2 stride, leg *walked) {
    const asc_vec2 from = vec3_plan(start);
    const float radius = who->body.radius, reach = start.z + who->body.step_height;
    const float wide = radius + vec2_length(stride) / 2;
    // Any slope that starts within a step is something to climb, however high it goes.
    const disc around = {.centre = vec2_add(from, vec2_scale(stride, 0.5F)),
                         .radius = wide,
                         .reach = reach,
                         .travel = 4 * wide,
                         .head = -INFINITY};
    return find_gap(who, vec2_add(from, stride), radius, reach, walked).ceiling <
               start.z + who->body.height / 2 &&
           look(who, &around, walked).floor <= start.z;
}

// Whether a body that walks from `ledge` towards `to` is sure to land there. Depending on its speed
// it may be anywhere between the ledge's height and the floor, so all of that must be open, and the
// floor must not rise again. `landing` is the most that its feet can then be above.
static bool drop(walker *who, asc_vec3 ledge, asc_vec2 to, float *landing, leg *walked) {
    const asc_vec2 run = vec2_subtract(to, vec3_plan(ledge));
    const float stride = who->body.radius * SHORTEST_STRIDE;
    const float length = vec2_length(run);
    const int32_t count = 1 + (int32_t)(length / stride);
    float lowest = ledge.z;
    *landing = ledge.z;
    for (int32_t i = 0; i < count; i++) {
        const asc_vec2 middle =
            vec2_add(vec3_plan(ledge), vec2_scale(run, ((float)i + 0.5F) / (float)count));
        const gap wide = find_gap(who, middle, who->body.radius + stride / 2, ledge.z, walked);
        if (!gap_holds(&wide, ledge.z, who->body.height) ||
            wide.floor > glm_max(*landing, lowest + who->body.step_height) + SKIN) {
            return false;
        }
        *landing = wide.floor;
        const gap narrow = find_gap(who, middle, narrow_radius(who, stride), ledge.z, walked);
        lowest = glm_min(lowest, narrow.firm_floor);
        walked->cost +=
            length / (float)count * ground_cost(who, &wide, vec2_scale(run, 1 / length));
    }
    return *landing <= lowest + who->body.step_height + SKIN &&
           lowest >= ledge.z - who->max_drop - SKIN;
}

bool asc_walk_leg(walker *who, asc_vec3 from, asc_vec2 to, bool may_drop, leg *walked) {
    const asc_vec2 run = vec2_subtract(to, vec3_plan(from));
    const float length = vec2_length(run);
    const asc_vec2 heading = vec2_scale(run, length > 0 ? 1 / length : 0);
    float highest = from.z, last_floor = from.z, climbed = 0;
    const float longest = who->body.radius * LONGEST_STRIDE;
    float stride = longest;
    *walked = (leg){0};
    for (float done = 0, cluttered = 0; done < length - SKIN;) {
        const asc_vec2 start = vec2_add(vec3_plan(from), vec2_scale(heading, done));
        if (done >= cluttered && last_floor == highest) {
            const float bound = glm_min(BOUND, length - done);
            cluttered = done + bound;
            if (is_open_along(who, vec2_raise(start, highest), heading, bound, walked)) {
                walked->cost += bound;
                done = cluttered;
                continue;
            }
        }
        const float taken = glm_min(stride, length - done);
        bracket floors;
        if (bracket_stride(who, vec2_add(start, vec2_scale(heading, taken / 2)), taken, highest,
                           &floors, walked)) {
            walked->cost += taken * glm_max(ground_cost(who, &floors.narrow, heading),
                                            ground_cost(who, &floors.wide, heading));
            climbed += done > 0 ? fabsf(floors.narrow.firm_floor - last_floor) : 0;
            last_floor = floors.narrow.firm_floor;
            highest = floors.wide.floor;
            done += taken;
            stride = glm_min(2 * stride, longest);
        } else if (stride > who->body.radius * SHORTEST_STRIDE) {
            if (stride == longest && ends_in_an_obstacle(who, vec2_raise(start, highest),
                                                         vec2_scale(heading, taken), walked)) {
                return false;
            }
            stride /= 2;
        } else if (may_drop && drop(who, vec2_raise(start, highest), to, &highest, walked)) {
            break;
        } else {
            return false;
        }
    }
    const gap last = find_gap(who, to, who->body.radius, highest, walked);
    walked->end = vec2_raise(to, last.floor);
    walked->zone = last.zone;
    walked->lift = last.lift;
    walked->cost += CLIMB_COST * glm_max(climbed, fabsf(last.floor - from.z));
    return isfinite(walked->cost);
}

static bool stand(walker *who, asc_vec3 position, float slack, leg *stood) {
    asc_body body = who->body;
    gap room;
    who->work += MOVE_WORK;
    if (!asc_stand(&body, who->map, position, slack, &room) || !body_is_grounded(&body)) {
        return false;
    }
    *stood = (leg){.end = body.position, .zone = room.zone, .lift = room.lift};
    return true;
}

// Steers a body to `to`, at most `stride` a move while it is on the ground.
static bool rehearse(walker *who, asc_body body, asc_vec2 to, float stride, leg *walked) {
    const asc_vec3 from = body.position;
    const float length = vec2_length(vec2_subtract(to, vec3_plan(from)));
    const float lowest = from.z - glm_max(who->max_drop, body.step_height) - SKIN;
    const int32_t moves = REHEARSAL_SPARE_MOVES + (int32_t)(REHEARSAL_PATIENCE * length / stride);
    for (int32_t move = 0; move < moves; move++) {
        const asc_vec2 left = vec2_subtract(to, vec3_plan(body.position));
        const float distance = vec2_length(left);
        if (body_is_grounded(&body) && distance < body.radius / 4) {
            const bool stands = stand(who, vec2_raise(to, body.position.z), 0, walked);
            walked->cost = length + CLIMB_COST * fabsf(body.position.z - from.z);
            return stands;
        }
        const float seconds = body_is_grounded(&body) ? stride / who->speed : REHEARSAL_TICK;
        const float rate = distance > who->speed * seconds ? who->speed / distance : 1 / seconds;
        body.velocity = vec2_raise(vec2_scale(left, rate), body.velocity.z);
        who->work += MOVE_WORK;
        asc_move(&body, who->map, seconds);
        if ((body.state & (ASC_BODY_BLOCKED | ASC_BODY_STUCK)) != 0 || body.position.z < lowest) {
            return false;
        }
    }
    return false;
}

// A quick body may skim a hole that a slow one falls into, and a hole may lie unseen between two
// moves of any but a slightly narrower one. So all three must arrive, on the same floor.
bool asc_rehearse_leg(walker *who, asc_vec3 from, asc_vec2 to, leg *walked) {
    if (asc_walk_leg(who, from, to, false, walked)) {
        return true;
    }
    asc_body quick = who->body;
    quick.position = from;
    quick.state = ASC_BODY_GROUNDED;
    const float creep = quick.radius / 16;
    asc_body slow = quick;
    slow.gravity = LEADEN_GRAVITY;
    asc_body narrow = slow;
    narrow.radius -= creep;
    leg other;
    return rehearse(who, quick, to, quick.radius / 2, walked) &&
           rehearse(who, slow, to, creep, &other) && other.end.z == walked->end.z &&
           rehearse(who, narrow, to, creep, &other) && other.end.z == walked->end.z;
}

bool asc_find_footing(walker *who, asc_vec3 point, leg *stood) {
    return stand(who, point, 0, stood) || (asc_map_floor_below(who->map, point, &point.z) &&
                                           stand(who, point, who->body.radius, stood));
}
