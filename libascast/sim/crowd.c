// Two solid actors that overlap share the way out, and the loss of their closing speed, by mass.
#include "sim/crowd.h"

#include "base/trig.h"
#include "sim/grid.h"
#include "world/movement/gap.h"
#include "world/trace/trace.h"

// Actors that meet head on are turned aside by this many radians, so that they get past.
#define SIDESTEP 0.03F

typedef struct contact {
    asc_vec2 away; // the unit vector from the second actor to the first
    float depth;
} contact;

// A girth may stick out through a wall that the body inside it stops at.
static bool is_walled_off(const asc_map *map, const asc_body *a, const asc_body *b, asc_vec2 away,
                          float height) {
    const asc_vec2 from = vec2_subtract(vec3_plan(a->position), vec2_scale(away, a->radius / 2));
    const asc_vec2 to = vec2_add(vec3_plan(b->position), vec2_scale(away, b->radius - SKIN));
    return !asc_path_is_clear(map, vec2_raise(from, height), vec2_raise(to, height),
                              ASC_BLOCKS_BODIES);
}

static bool find_contact(const asc_map *map, const actor_slot *first, const actor_slot *second,
                         contact *met) {
    const asc_body *a = &first->actor.body, *b = &second->actor.body;
    const float top = glm_min(a->position.z + a->height, b->position.z + b->height) - SKIN;
    if (top <= glm_max(a->position.z, b->position.z)) {
        return false;
    }
    const asc_vec2 offset = vec3_plan(vec3_subtract(a->position, b->position));
    const float distance = vec2_length(offset);
    met->depth = girth_of(&first->actor) + girth_of(&second->actor) - distance;
    // Actors at one spot part along a line that their slots give, so that a heap spreads out.
    met->away =
        distance > SKIN ? vec2_scale(offset, 1 / distance) : asc_direction((float)(first - second));
    return distance < a->radius + b->radius || !is_walled_off(map, a, b, met->away, top);
}

static float lightness(const actor_slot *slot) {
    return has_flag(slot, ASC_ACTOR_FIXED) ? 0 : 1 / slot->actor.mass;
}

static void give_way(actor_slot *slot, const contact *met, float closing, float share) {
    if (share != 0) {
        slot->shove = vec2_add(slot->shove, vec2_scale(met->away, met->depth * share));
        slot->actor.body.velocity =
            add_scaled(slot->actor.body.velocity, vec2_raise(met->away, 0), closing * share);
    }
}

static void part(actor_slot *first, actor_slot *second, contact met) {
    const float both = lightness(first) + lightness(second);
    if (both == 0 || met.depth < SKIN) {
        return;
    }
    const asc_vec3 relative =
        vec3_subtract(second->actor.body.velocity, first->actor.body.velocity);
    const float closing = glm_max(vec2_dot(vec3_plan(relative), met.away), 0);
    if (closing > 0 && first->id != ASC_PLAYER && second->id != ASC_PLAYER) {
        met.away = asc_turn(met.away, (asc_vec2){1, SIDESTEP});
    }
    give_way(first, &met, closing, lightness(first) / both);
    give_way(second, &met, closing, -lightness(second) / both);
    first->was_at_rest = second->was_at_rest = false;
}

static void meet_neighbours(asc_simulation *world, actor_slot *slot, bool pushes, bool feels) {
    const asc_vec2 centre = vec3_plan(slot->actor.body.position);
    const float girth = girth_of(&slot->actor);
    grid_walk walk = grid_around(world, centre, girth);
    for (const grid_entry *entry; (entry = grid_next(world, &walk)) != NULL;) {
        const asc_vec2 offset = vec2_subtract(centre, entry->centre);
        actor_slot *other = &world->slots[entry->slot];
        // One branch, since it cannot be predicted which entry is the actor's own.
        const int32_t misses =
            (vec2_dot(offset, offset) >= (girth + entry->girth) * (girth + entry->girth)) +
            (other == slot);
        if (misses > 0) {
            continue;
        }
        // Of two that are awake, the earlier parts them.
        const bool parts = pushes && (other > slot || other->is_asleep) && !is_projectile(other);
        contact met;
        if ((!parts && !feels) || !find_contact(world->map, slot, other, &met)) {
            continue;
        }
        if (feels) {
            asc_event touch =
                event_about(ASC_EVENT_TOUCH, slot->id, body_centre(&slot->actor.body));
            touch.other = other->id;
            touch.direction = vec2_raise(vec2_scale(met.away, -1), 0);
            asc_simulation_post(world, &touch);
        }
        if (parts) {
            part(slot, other, met);
        }
    }
}

void asc_jostle(asc_simulation *world) {
    asc_fill_grid(world, ASC_ACTOR_SOLID);
    for (actor_slot *slot = world->slots; slot != NULL; slot = slot_after(world, slot)) {
        const bool pushes =
            has_flag(slot, ASC_ACTOR_SOLID) && !slot->is_asleep && !is_projectile(slot);
        const bool feels = has_flag(slot, ASC_ACTOR_FEELING);
        if (pushes || feels) {
            meet_neighbours(world, slot, pushes, feels);
        }
    }
}
