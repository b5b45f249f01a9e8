// Blasts, which reach an actor if any of five points on its body is in the open.
#include "sim/combat/blast.h"

#include "sim/combat/damage.h"
#include "sim/event.h"
#include "world/lookup.h"
#include "world/trace/trace.h"
#include "world/validate.h"

// How far the points lie from the body's centre to its surface.
#define SAMPLE_SHARE 0.9F
#define OWN_BLAST_SHARE 0.5F

static bool is_exposed(const asc_map *map, const asc_body *body, asc_vec3 blast) {
    const asc_vec3 centre = body_centre(body);
    const asc_vec3 across =
        vec3_scale(vec3_unit_or_zero((asc_vec3){centre.y - blast.y, blast.x - centre.x, 0}),
                   body->radius * SAMPLE_SHARE);
    const asc_vec3 up = {0, 0, body->height / 2 * SAMPLE_SHARE};
    const asc_vec3 points[] = {centre, vec3_add(centre, up), vec3_subtract(centre, up),
                               vec3_add(centre, across), vec3_subtract(centre, across)};
    for (size_t i = 0; i < sizeof points / sizeof *points; i++) {
        if (asc_path_is_clear(map, blast, points[i], ASC_BLOCKS_SHOTS)) {
            return true;
        }
    }
    return false;
}

static float distance_to_surface(const asc_actor *actor, const asc_body *body, asc_vec3 point) {
    const asc_vec3 offset = vec3_subtract(point, body_centre(body));
    return vec2_length(
        (asc_vec2){glm_max(vec2_length(vec3_plan(offset)) - girth_around(actor, body), 0),
                   glm_max(fabsf(offset.z) - body->height / 2, 0)});
}

static void blast(asc_simulation *world, const assault *by, asc_id projectile, asc_vec3 centre,
                  float radius) {
    asc_event event = event_about(ASC_EVENT_BLAST, projectile, centre);
    event.amount = radius;
    asc_post_attack(world, event, by);
    for (actor_slot *slot = world->slots; slot != NULL; slot = slot_after(world, slot)) {
        const bool is_own = slot->id == by->attack.attacker && has_flag(slot, ASC_ACTOR_SHOOTABLE);
        if ((!is_own && !is_target(slot, by)) || slot->id == projectile) {
            continue;
        }
        const asc_body *body = body_of(world, slot);
        const float share = 1 - distance_to_surface(&slot->actor, body, centre) / radius;
        if (share > 0 && vec3_is_finite(body_centre(body)) && isfinite(body->radius) &&
            is_exposed(world->map, body, centre)) {
            assault felt = *by;
            const double damage =
                by->attack.damage * (double)(is_own ? share * OWN_BLAST_SHARE : share);
            felt.attack.damage = (int32_t)ceil(damage);
            felt.attack.push *= share;
            asc_wound(world, slot, &felt, body_centre(body),
                      vec3_unit_or_zero(vec3_subtract(body_centre(body), centre)));
        }
    }
}

void asc_burst(asc_simulation *world, actor_slot *slot, asc_vec3 centre) {
    if (slot->payload.blast_radius > 0) {
        assault by = slot->payload.hit;
        by.attack.damage = slot->payload.blast_damage;
        blast(world, &by, slot->id, centre, slot->payload.blast_radius);
    }
    asc_simulation_remove_actor(world, slot->id);
}

void asc_burst_shot_down(asc_simulation *world) {
    while (world->count.shot_down > 0) {
        world->count.shot_down = 0;
        for (actor_slot *slot = world->slots; slot != NULL; slot = slot_after(world, slot)) {
            if (is_projectile(slot) && has_flag(slot, ASC_ACTOR_DEAD)) {
                asc_burst(world, slot, body_centre(&slot->actor.body));
            }
        }
    }
}

asc_status asc_simulation_blast(asc_simulation *simulation, const asc_attack *attack,
                                asc_vec3 centre, float radius, asc_error *error) {
    assault by;
    if (!asc_read_attack(simulation, attack, &by, error) ||
        !asc_valid_vec3(centre, "the blast's centre", error) ||
        !asc_valid_length(radius, "the blast's radius", error)) {
        return INVALID;
    }
    const asc_status status = map_readiness(simulation->map, error);
    if (status == ASC_OK) {
        blast(simulation, &by, ASC_NONE, centre, radius);
        asc_burst_shot_down(simulation);
    }
    return status;
}
