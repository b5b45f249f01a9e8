// Adds, finds and removes actors. Slots are filled in rotation, so that ids come round slowly.
#include "sim/actor.h"

#include "base/error.h"
#include "base/options.h"
#include "sim/travel.h"
#include "sim/trigger.h"
#include "world/lookup.h"
#include "world/movement/motion.h"
#include "world/validate.h"

#include <float.h>

#define LEAST_MASS 0.001F
#define MOST_MASS 1e9F

void asc_actor_init(asc_actor *actor, size_t size) {
    const asc_actor defaults = {.flags = ASC_ACTOR_SOLID | ASC_ACTOR_SHOOTABLE,
                                .health = 100,
                                .mass = 80,
                                .grip = 10,
                                .body = asc_body_default()};
    asc_options_fill(actor, size, &defaults, sizeof defaults);
}

bool asc_valid_actor(const asc_actor *actor, asc_error *error) {
    return asc_valid_body(&actor->body, error) &&
           asc_valid_range((float)actor->team, 0, TEAM_COUNT - 1, "the actor's team", error) &&
           asc_valid_range(actor->yaw, -FLT_MAX, FLT_MAX, "the actor's yaw", error) &&
           asc_valid_range(actor->girth, 0, ASC_BODY_MAX_SIZE, "the actor's girth", error) &&
           asc_valid_range(actor->mass, LEAST_MASS, MOST_MASS, "the actor's mass", error) &&
           asc_valid_range(actor->grip, 0, ASC_TICKS_PER_SECOND, "the actor's grip", error) &&
           asc_valid_vec3(actor->wish, "the actor's wish", error);
}

static char *slot_data(const asc_simulation *world, const actor_slot *slot) {
    return slot != NULL ? world->data + (size_t)slot_index(slot->id) * world->data_stride : NULL;
}

actor_slot *asc_fill_slot(asc_simulation *world, const asc_actor *actor, asc_error *error) {
    if (world->count.actors == world->options.max_actors) {
        asc_fail(error, ASC_ERROR_LIMIT, "there are already %d actors: raise max_actors",
                 (int)world->count.actors);
        return NULL;
    }
    int32_t index = world->count.last_slot;
    do {
        index = (index + 1) % world->options.max_actors;
    } while ((world->live[index / WORD_BITS] & bit_in_word(index)) != 0);
    world->live[index / WORD_BITS] |= bit_in_word(index);
    world->count.last_slot = index;
    world->count.actors++;
    actor_slot *slot = &world->slots[index];
    *slot = (actor_slot){.actor = *actor, .id = slot->id | index};
    slot->actor.last_position = actor->body.position;
    memset(slot_data(world, slot), 0, world->data_stride);
    return slot;
}

asc_id asc_simulation_add_actor(asc_simulation *simulation, const asc_actor *actor,
                                asc_error *error) {
    asc_actor given;
    if (!asc_valid_simulation(simulation, error) ||
        !ASC_READ_OPTIONS(asc_actor, given, actor, error) || !asc_valid_actor(&given, error)) {
        return ASC_NONE;
    }
    if ((given.flags & ASC_ACTOR_PROJECTILE) != 0) {
        asc_fail(error, INVALID, "a projectile is added with asc_simulation_launch()");
        return ASC_NONE;
    }
    if ((given.flags & ASC_ACTOR_FIXED) == 0 && !asc_place_actor(&given, simulation->map, error)) {
        return ASC_NONE;
    }
    const actor_slot *slot = asc_fill_slot(simulation, &given, error);
    return slot != NULL ? slot->id : ASC_NONE;
}

void asc_simulation_remove_actor(asc_simulation *simulation, asc_id actor) {
    actor_slot *slot = find_actor(simulation, actor);
    if (slot == NULL || actor == ASC_PLAYER) {
        return;
    }
    asc_leave_triggers(simulation, slot);
    const int32_t index = slot_index(actor);
    simulation->live[index / WORD_BITS] &= ~bit_in_word(index);
    simulation->count.actors--;
    slot->id = (asc_id)(((uint32_t)actor + MOST_SLOTS) & INT32_MAX);
}

asc_id asc_simulation_next_actor(const asc_simulation *simulation, asc_id actor) {
    const actor_slot *slot =
        simulation != NULL ? slot_from(simulation, actor < 0 ? 0 : slot_index(actor) + 1) : NULL;
    return slot != NULL ? slot->id : ASC_NONE;
}

asc_actor *asc_simulation_actor(asc_simulation *simulation, asc_id actor) {
    actor_slot *slot = find_actor(simulation, actor);
    return slot != NULL ? &slot->actor : NULL;
}

const asc_actor *asc_simulation_read_actor(const asc_simulation *simulation, asc_id actor) {
    const actor_slot *slot = find_actor(simulation, actor);
    return slot != NULL ? &slot->actor : NULL;
}

void *asc_simulation_data(asc_simulation *simulation, asc_id actor) {
    return slot_data(simulation, find_actor(simulation, actor));
}

const void *asc_simulation_read_data(const asc_simulation *simulation, asc_id actor) {
    return slot_data(simulation, find_actor(simulation, actor));
}

void asc_simulation_push(asc_simulation *simulation, asc_id actor, asc_vec3 velocity) {
    actor_slot *slot = find_actor(simulation, actor);
    if (slot == NULL || has_flag(slot, ASC_ACTOR_FIXED)) {
        return;
    }
    asc_body *body = actor == ASC_PLAYER ? &simulation->player.body : &slot->actor.body;
    const asc_vec3 sum = vec3_add(body->velocity, velocity);
    if (vec3_is_finite(sum)) {
        body->velocity = slot->actor.body.velocity = limit_velocity(sum);
    }
}

asc_vec3 asc_actor_centre(const asc_actor *actor) {
    return actor != NULL ? body_centre(&actor->body) : (asc_vec3){0};
}

asc_vec3 asc_actor_position(const asc_actor *actor, float blend) {
    if (actor == NULL) {
        return (asc_vec3){0};
    }
    const asc_vec3 back = vec3_subtract(actor->last_position, actor->body.position);
    return add_scaled(actor->body.position, back, blend > 0 ? 1 - glm_min(blend, 1) : 1);
}
