// Attacks that land at once: hitscan shots, and blows that need no aim.
#include "sim/combat/shot.h"

#include "base/error.h"
#include "sim/combat/blast.h"
#include "sim/combat/damage.h"
#include "sim/event.h"
#include "world/lookup.h"
#include "world/movement/gap.h"
#include "world/trace/trace.h"
#include "world/validate.h"

// Whether a point on an actor's girth is on the same side of every wall as its body.
static bool adjoins_body(const asc_map *map, const asc_body *body, asc_vec3 point) {
    const asc_vec2 offset = vec3_plan(vec3_subtract(point, body->position));
    const float distance = vec2_length(offset);
    const float share = distance > body->radius ? (body->radius - SKIN) / distance : 1;
    const asc_vec3 nearest = vec2_raise(
        vec2_add(vec3_plan(body->position), vec2_scale(offset, share)),
        glm_clamp(point.z, body->position.z + SKIN, body->position.z + body->height - SKIN));
    return asc_path_is_clear(map, point, nearest, ASC_BLOCKS_SHOTS);
}

void asc_meet_actor(const asc_simulation *world, cast *probe, const actor_slot *slot,
                    float margin) {
    const asc_body *body = body_of(world, slot);
    const asc_body grown = {.position = vec3_subtract(body->position, (asc_vec3){0, 0, margin}),
                            .radius = girth_around(&slot->actor, body) + margin,
                            .height = body->height + 2 * margin};
    const asc_hit before = probe->hit;
    asc_cast_meet_body(probe, &grown, slot->id);
    if (probe->hit.body == slot->id &&
        (!vec3_is_finite(body_centre(body)) ||
         !adjoins_body(world->map, body, ray_point(&probe->ray, probe->hit.distance)))) {
        probe->hit = before;
    }
}

void asc_strike(asc_simulation *world, const assault *by, asc_id projectile, const asc_hit *hit,
                asc_vec3 direction) {
    asc_event impact = event_about(ASC_EVENT_IMPACT, projectile, hit->point);
    impact.subject = hit->kind;
    impact.direction = hit->normal;
    asc_post_attack(world, impact, by);
    actor_slot *victim = find_actor(world, hit->body);
    if (victim != NULL) {
        asc_wound(world, victim, by, hit->point, direction);
    }
}

static asc_status trace(const asc_simulation *world, const assault *by, ray line, float range,
                        asc_hit *hit, asc_error *error) {
    asc_ray given;
    asc_ray_init(&given, sizeof given);
    given.from = line.from;
    given.direction = line.direction;
    given.range = range;
    const asc_status status = asc_map_trace(world->map, &given, hit, error);
    if (status != ASC_OK) {
        return status;
    }
    cast probe = {.ray = {line.from, vec3_unit_or_zero(line.direction)}, .hit = *hit};
    for (const actor_slot *slot = world->slots; slot != NULL; slot = slot_after(world, slot)) {
        if (is_target(slot, by)) {
            asc_meet_actor(world, &probe, slot, 0);
        }
    }
    *hit = asc_cast_result(&probe);
    return ASC_OK;
}

asc_status asc_simulation_trace(const asc_simulation *simulation, asc_id attacker, asc_vec3 from,
                                asc_vec3 direction, float range, asc_hit *hit, asc_error *error) {
    assault by;
    return asc_read_attack(simulation, &(asc_attack){.attacker = attacker}, &by, error)
               ? trace(simulation, &by, (ray){from, direction}, range, hit, error)
               : INVALID;
}

asc_status asc_simulation_shoot(asc_simulation *simulation, const asc_attack *attack, asc_vec3 from,
                                asc_vec3 direction, float range, asc_hit *hit, asc_error *error) {
    assault by;
    if (!asc_read_attack(simulation, attack, &by, error)) {
        return INVALID;
    }
    asc_hit unwanted;
    asc_hit *met = hit != NULL ? hit : &unwanted;
    const asc_status status = trace(simulation, &by, (ray){from, direction}, range, met, error);
    if (status == ASC_OK) {
        asc_strike(simulation, &by, ASC_NONE, met, vec3_unit_or_zero(direction));
        asc_burst_shot_down(simulation);
    }
    return status;
}

asc_status asc_simulation_hurt(asc_simulation *simulation, asc_id actor, const asc_attack *attack,
                               asc_vec3 direction, asc_error *error) {
    assault by;
    if (!asc_read_attack(simulation, attack, &by, error)) {
        return INVALID;
    }
    actor_slot *slot = find_actor(simulation, actor);
    if (slot == NULL) {
        return asc_fail(error, INVALID, "there is no actor with id %d", (int)actor);
    }
    if (!vec3_is_finite(direction)) {
        return asc_fail(error, INVALID, "the direction must be finite");
    }
    const asc_status status = map_readiness(simulation->map, error);
    if (status == ASC_OK && (slot->actor.team != by.team || actor == attack->attacker)) {
        asc_wound(simulation, slot, &by, body_centre(body_of(simulation, slot)),
                  vec3_unit_or_zero(direction));
        asc_burst_shot_down(simulation);
    }
    return status;
}
