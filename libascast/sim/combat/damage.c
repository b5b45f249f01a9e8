#include "sim/combat/damage.h"

#include "base/error.h"
#include "sim/event.h"
#include "world/validate.h"

// The mass, in kg, to which an attack's push is given.
#define STANDARD_MASS 80.0F

bool asc_read_attack(const asc_simulation *world, const asc_attack *attack, assault *by,
                     asc_error *error) {
    if (!asc_valid_simulation(world, error)) {
        return false;
    }
    if (attack == NULL || attack->damage < 0) {
        asc_fail(error, INVALID, "the attack is NULL, or its damage is negative");
        return false;
    }
    const actor_slot *attacker = find_actor(world, attack->attacker);
    *by = attacker != NULL ? (assault){*attack, attacker->actor.team, attacker->actor.kind}
                           : (assault){*attack, ASC_NONE, ASC_NONE};
    return asc_valid_range(attack->push, -ASC_BODY_MAX_SPEED, ASC_BODY_MAX_SPEED,
                           "the attack's push", error);
}

static void kill_actor(asc_simulation *world, actor_slot *slot, const assault *by,
                       asc_vec3 direction) {
    slot->actor.flags &= ~(uint32_t)(ASC_ACTOR_SOLID | ASC_ACTOR_SHOOTABLE);
    slot->actor.flags |= ASC_ACTOR_DEAD;
    asc_event killed = event_about(ASC_EVENT_KILLED, slot->id, body_centre(body_of(world, slot)));
    killed.direction = direction;
    asc_post_attack(world, killed, by);
    if (is_projectile(slot)) {
        const float push = slot->payload.hit.attack.push;
        slot->payload.hit = *by;
        slot->payload.hit.attack.push = push;
        world->count.shot_down++;
    }
}

void asc_wound(asc_simulation *world, actor_slot *slot, const assault *by, asc_vec3 position,
               asc_vec3 direction) {
    asc_actor *actor = &slot->actor;
    if (has_flag(slot, ASC_ACTOR_DEAD)) {
        return;
    }
    asc_event hurt = event_about(ASC_EVENT_HURT, slot->id, position);
    hurt.amount = (float)by->attack.damage;
    hurt.direction = direction;
    asc_post_attack(world, hurt, by);
    if (!is_projectile(slot)) {
        asc_simulation_push(world, slot->id,
                            vec3_scale(direction, by->attack.push * STANDARD_MASS / actor->mass));
    }
    if (!has_flag(slot, ASC_ACTOR_INVULNERABLE)) {
        actor->health = actor->health > by->attack.damage ? actor->health - by->attack.damage : 0;
        if (actor->health == 0) {
            kill_actor(world, slot, by, direction);
        }
    }
}
