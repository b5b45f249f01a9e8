#include "sim/travel.h"

#include "sim/pace.h"
#include "world/movement/motion.h"

// The share of its grip that a walker has in the air.
#define AIR_GRIP_SHARE 0.2F
// In m/s. Coming down more gently is not a landing.
#define SOFTEST_LANDING 1.0F
// The most that an actor is shoved in a tick, in strides of half its radius.
enum { MOST_SHOVE_STRIDES = 4 };

static bool is_flying(const asc_actor *actor) {
    return (actor->flags & ASC_ACTOR_FLYING) != 0;
}

asc_body asc_travelling_body(const asc_actor *actor) {
    asc_body body = actor->body;
    if (is_flying(actor)) {
        body.gravity = body.step_height = 0;
        body.state &= ~(uint32_t)ASC_BODY_GROUNDED;
    }
    return body;
}

static void take_body(asc_actor *actor, asc_body moved) {
    moved.gravity = actor->body.gravity;
    moved.step_height = actor->body.step_height;
    actor->body = moved;
}

bool asc_place_actor(asc_actor *actor, const asc_map *map, asc_error *error) {
    asc_body body = asc_travelling_body(actor);
    if (asc_body_place(&body, map, body.position, error) != ASC_OK) {
        return false;
    }
    body.velocity = actor->body.velocity;
    take_body(actor, body);
    return true;
}

static asc_vec3 steered(const asc_actor *actor) {
    const asc_vec3 velocity = limit_velocity(actor->body.velocity);
    if (is_flying(actor)) {
        return gripped(velocity, actor->wish, actor->grip);
    }
    return gripped(velocity, vec2_raise(vec3_plan(actor->wish), velocity.z),
                   actor->grip * (body_is_grounded(&actor->body) ? 1 : AIR_GRIP_SHARE));
}

void asc_move_actor(asc_simulation *world, actor_slot *slot) {
    asc_actor *actor = &slot->actor;
    const asc_body before = actor->body;
    asc_body body = asc_travelling_body(actor);
    body.velocity = steered(actor);
    const bool near_door = asc_move(&body, world->map, TICK);
    take_body(actor, body);
    slot->was_at_rest = !near_door && vec3_is_zero(actor->wish) && vec3_is_zero(before.velocity) &&
                        same_bits(&before, &actor->body, sizeof before);
    asc_report_travel(world, slot, &before);
}

void asc_shove_actor(const asc_simulation *world, actor_slot *slot) {
    asc_body body = asc_travelling_body(&slot->actor);
    const float length = vec2_length(slot->shove);
    float left = length;
    for (int32_t i = 0; i < MOST_SHOVE_STRIDES && left > 0; i++) {
        const float stride = glm_min(left, body.radius / 2);
        gap room;
        if (!asc_slide(&body, world->map, vec2_scale(slot->shove, stride / length), 0, &room)) {
            break;
        }
        asc_note_floor(&body, world->map, &room);
        left -= stride;
    }
    // Being shoved against a wall is not running into it.
    body.velocity = slot->actor.body.velocity;
    body.state &= slot->actor.body.state;
    take_body(&slot->actor, body);
    slot->shove = (asc_vec2){0};
}

void asc_report_travel(asc_simulation *world, const actor_slot *slot, const asc_body *before) {
    const asc_body *body = &slot->actor.body;
    if (before->water_depth == 0 && body->water_depth > 0) {
        asc_event splash = event_about(ASC_EVENT_SPLASH, slot->id, body->position);
        splash.position.z += body->water_depth;
        splash.amount = vec3_length(before->velocity);
        asc_simulation_post(world, &splash);
    }
    if (body_is_grounded(before) || !body_is_grounded(body) || is_flying(&slot->actor)) {
        return;
    }
    const float drop = glm_max(before->position.z - body->position.z, 0);
    asc_event landing = event_about(ASC_EVENT_LANDED, slot->id, body->position);
    landing.amount = sqrtf(before->velocity.z * before->velocity.z + 2 * body->gravity * drop);
    if (before->velocity.z <= 0 && landing.amount >= SOFTEST_LANDING) {
        asc_simulation_post(world, &landing);
    }
}
