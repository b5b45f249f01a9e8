// A projectile's tick is a ray: against the map from its centre, and against actors grown by its
// radius. So nothing is too thin to stop it.
#include "sim/combat/projectile.h"

#include "base/error.h"
#include "base/options.h"
#include "sim/actor.h"
#include "sim/combat/blast.h"
#include "sim/combat/damage.h"
#include "sim/combat/shot.h"
#include "sim/grid.h"
#include "sim/pace.h"
#include "world/movement/motion.h"
#include "world/trace/trace.h"
#include "world/validate.h"

// Metres from a surface at which a blast starts, so that the surface does not shelter everything.
#define STAND_OFF 0.1F
// The ray goes this many metres past the tick's end, so that rounding cannot carry it through.
#define OVERREACH 0.01F

void asc_projectile_init(asc_projectile *projectile, size_t size) {
    const asc_projectile defaults = {.radius = 0.1F, .lifetime = 10, .hit.attacker = ASC_NONE};
    asc_options_fill(projectile, size, &defaults, sizeof defaults);
}

static asc_actor actor_for(const asc_projectile *given, const assault *by) {
    asc_actor actor;
    asc_actor_init(&actor, sizeof actor);
    actor.kind = given->kind;
    actor.team = by->team != ASC_NONE ? by->team : 0;
    actor.flags = ASC_ACTOR_PROJECTILE | (given->health > 0 ? ASC_ACTOR_SHOOTABLE : 0);
    actor.health = given->health;
    actor.yaw = asc_angle(vec3_plan(given->velocity));
    actor.girth = actor.body.radius = given->radius;
    actor.body.height = 2 * given->radius;
    actor.body.step_height = 0;
    actor.body.gravity = given->gravity;
    actor.body.position = vec3_subtract(given->centre, (asc_vec3){0, 0, given->radius});
    actor.body.velocity = given->velocity;
    return actor;
}

asc_id asc_simulation_launch(asc_simulation *simulation, const asc_projectile *projectile,
                             asc_error *error) {
    asc_projectile given;
    assault by;
    if (!ASC_READ_OPTIONS(asc_projectile, given, projectile, error) ||
        !asc_read_attack(simulation, &given.hit, &by, error) ||
        !asc_valid_range(given.radius, BODY_LEAST_SIZE, ASC_BODY_MAX_SIZE / 2.0F,
                         "the projectile's radius", error) ||
        !asc_valid_range(given.lifetime, 0, LONGEST_TIME, "the projectile's lifetime", error) ||
        !asc_valid_range(given.blast_radius, 0, ASC_MAP_MAX_REACH, "the blast's radius", error)) {
        return ASC_NONE;
    }
    if (given.blast_damage < 0) {
        asc_fail(error, INVALID, "the blast's damage is negative");
        return ASC_NONE;
    }
    const asc_actor actor = actor_for(&given, &by);
    actor_slot *slot =
        asc_valid_actor(&actor, error) ? asc_fill_slot(simulation, &actor, error) : NULL;
    if (slot == NULL) {
        return ASC_NONE;
    }
    slot->payload = (payload){by, given.blast_radius, given.blast_damage, ticks_in(given.lifetime)};
    return slot->id;
}

static void meet_actors(const asc_simulation *world, const actor_slot *slot, cast *probe) {
    const float half = probe->hit.distance / 2, radius = girth_of(&slot->actor);
    grid_walk walk = grid_around(world, vec3_plan(ray_point(&probe->ray, half)), half + radius);
    for (const grid_entry *entry; (entry = grid_next(world, &walk)) != NULL;) {
        const actor_slot *other = &world->slots[entry->slot];
        if (other != slot && is_target(other, &slot->payload.hit) &&
            find_actor(world, other->id) != NULL) {
            asc_meet_actor(world, probe, other, radius);
        }
    }
}

// Off the surface that was hit, unless that is behind another.
static asc_vec3 blast_centre(const asc_map *map, const ray *line, const asc_hit *hit) {
    const asc_vec3 short_of = ray_point(line, glm_max(hit->distance - OVERREACH, 0));
    const asc_vec3 off = add_scaled(short_of, hit->normal, STAND_OFF);
    return asc_path_is_clear(map, short_of, off, ASC_BLOCKS_SHOTS) ? off : short_of;
}

static void fly(asc_simulation *world, actor_slot *slot) {
    asc_body *body = &slot->actor.body;
    asc_vec3 shift = vec3_scale(limit_velocity(body->velocity), TICK);
    shift.z -= body->gravity * TICK * TICK / 2;
    const ray line = {body_centre(body), vec3_unit_or_zero(shift)};
    cast probe = cast_along(line, vec3_length(shift) + OVERREACH, ASC_BLOCKS_SHOTS);
    asc_cast(world->map, &probe);
    meet_actors(world, slot, &probe);
    if (probe.hit.kind == ASC_HIT_NOTHING && --slot->payload.ticks_left > 0) {
        body->position = vec3_add(body->position, shift);
        body->velocity.z -= body->gravity * TICK;
        return;
    }
    const asc_hit hit = asc_cast_result(&probe);
    asc_strike(world, &slot->payload.hit, slot->id, &hit, line.direction);
    asc_burst(world, slot, blast_centre(world->map, &line, &hit));
    asc_burst_shot_down(world);
}

void asc_fly_projectiles(asc_simulation *world) {
    bool has_grid = false;
    for (actor_slot *slot = world->slots; slot != NULL; slot = slot_after(world, slot)) {
        if (!is_projectile(slot)) {
            continue;
        }
        if (!has_grid) {
            asc_fill_grid(world, ASC_ACTOR_SHOOTABLE);
            has_grid = true;
        }
        fly(world, slot);
    }
}
