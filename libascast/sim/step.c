// One tick of a simulation, in order. An actor that a tick has left as it was falls asleep, and is
// skipped until the game changes it or another actor runs into it.
#include "base/error.h"
#include "sim/actor.h"
#include "sim/combat/projectile.h"
#include "sim/crowd.h"
#include "sim/door.h"
#include "sim/route_queue.h"
#include "sim/travel.h"
#include "sim/trigger.h"
#include "world/lookup.h"
#include "world/movement/motion.h"
#include "world/validate.h"

// Wakes the actors that have changed, and checks those that are awake. `*flags` gains all of
// theirs.
static bool rouse_actors(asc_simulation *world, uint32_t *flags, asc_error *error) {
    const bool is_same_map = world->count.map_build == world->map->builds;
    for (actor_slot *slot = world->slots; slot != NULL; slot = slot_after(world, slot)) {
        slot->is_asleep =
            slot->is_asleep && is_same_map &&
            same_bits(&slot->actor, &world->sleepers[slot_index(slot->id)], sizeof slot->actor);
        *flags |= slot->actor.flags;
        asc_error cause;
        if (!slot->is_asleep && !asc_valid_actor(&slot->actor, &cause)) {
            asc_fail(error, INVALID, "actor %d, of kind %d: %s", (int)slot->id,
                     (int)slot->actor.kind, cause.message);
            return false;
        }
    }
    world->count.map_build = world->map->builds;
    return true;
}

static void move_player(asc_simulation *world, const asc_command *command) {
    asc_controller *player = &world->player;
    actor_slot *slot = &world->slots[ASC_PLAYER];
    const asc_body before = player->body;
    const float stride = player->stride;
    asc_controller_step(player, world->map, command, NULL);
    slot->actor.last_position = before.position;
    slot->actor.body = player->body;
    slot->actor.yaw = player->yaw;
    asc_report_travel(world, slot, &before);
    if (player->stride < stride) {
        asc_event step = event_about(ASC_EVENT_FOOTSTEP, ASC_PLAYER, player->body.position);
        step.amount = vec2_length(vec3_plan(player->body.velocity));
        asc_simulation_post(world, &step);
    }
}

static void move_actors(asc_simulation *world) {
    for (actor_slot *slot = slot_from(world, 1); slot != NULL; slot = slot_after(world, slot)) {
        if (slot->is_asleep) {
            continue;
        }
        slot->actor.last_position = slot->actor.body.position;
        slot->was_at_rest = has_flag(slot, ASC_ACTOR_FIXED) && !is_projectile(slot);
        if (!has_flag(slot, ASC_ACTOR_FIXED | ASC_ACTOR_PROJECTILE)) {
            asc_move_actor(world, slot);
        }
    }
}

static void settle_actors(asc_simulation *world) {
    for (actor_slot *slot = slot_from(world, 0); slot != NULL; slot = slot_after(world, slot)) {
        if (slot->shove.x != 0 || slot->shove.y != 0) {
            asc_shove_actor(world, slot);
        }
        if (slot->was_at_rest && !slot->is_asleep) {
            world->sleepers[slot_index(slot->id)] = slot->actor;
        }
        slot->is_asleep = slot->was_at_rest;
    }
}

// Hands what the crowd has done to the player's actor back to the controller.
static void settle_player(asc_simulation *world) {
    asc_controller *player = &world->player;
    player->body = world->slots[ASC_PLAYER].actor.body;
    player->eye = vec2_raise(vec3_plan(player->body.position), player->eye.z);
}

asc_status asc_simulation_step(asc_simulation *simulation, const asc_command *command,
                               asc_error *error) {
    if (!asc_valid_simulation(simulation, error)) {
        return INVALID;
    }
    // A trial step checks the map, the player and the command before anything has changed.
    asc_controller trial = simulation->player;
    const asc_status status = asc_controller_step(&trial, simulation->map, command, error);
    if (status != ASC_OK) {
        return status;
    }
    simulation->slots[ASC_PLAYER].actor.body = simulation->player.body;
    uint32_t flags = 0;
    if (!rouse_actors(simulation, &flags, error)) {
        return INVALID;
    }
    simulation->count.events = 0;
    asc_turn_route_queue(simulation);
    asc_move_doors(simulation);
    move_player(simulation, command);
    move_actors(simulation);
    asc_jostle(simulation);
    settle_actors(simulation);
    settle_player(simulation);
    if ((flags & ASC_ACTOR_PROJECTILE) != 0) {
        asc_fly_projectiles(simulation);
    }
    asc_watch_triggers(simulation);
    return ASC_OK;
}
