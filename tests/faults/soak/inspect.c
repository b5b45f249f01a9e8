// Where the bodies are. Check's assertions each cost a write, so a test comes before any of them.
#include "faults/soak/soak.h"

#include <check.h>
#include <inttypes.h>

// NULL if the body is where one may be. A projectile is a point, and may touch what it will hit.
static const char *fault_of(const asc_map *map, const asc_body *body, bool is_projectile) {
    const asc_vec2 extent = asc_map_extent(map);
    const asc_vec3 feet = body->position;
    if (!(feet.x >= 0 && feet.x <= extent.x && feet.y >= 0 && feet.y <= extent.y)) {
        return "is outside the map";
    }
    if (is_projectile) {
        return NULL;
    }
    if ((body->state & ASC_BODY_STUCK) != 0 || !asc_body_fits(body, map, feet)) {
        return "is in a solid";
    }
    // A ray shares no code with the movement that is on trial.
    const asc_vec3 middle = {feet.x, feet.y, feet.z + body->height / 2};
    return asc_map_floor_below(map, middle, &(float){0}) ? NULL : "has no floor under its middle";
}

void inspect_bodies(soak *trial) {
    const run *current = trial->played->run;
    const asc_simulation *world = current->simulation;
    for (asc_id id = asc_simulation_next_actor(world, ASC_NONE); id != ASC_NONE;
         id = asc_simulation_next_actor(world, id)) {
        const asc_actor *actor = asc_simulation_read_actor(world, id);
        if ((actor->flags & ASC_ACTOR_FIXED) != 0) {
            continue;
        }
        const asc_body *body =
            id == ASC_PLAYER ? &asc_simulation_read_player(world)->body : &actor->body;
        const char *fault =
            fault_of(current->map, body, (actor->flags & ASC_ACTOR_PROJECTILE) != 0);
        if (fault != NULL) {
            ck_abort_msg("tick %" PRId64 ": a %s at %.3f, %.3f, %.3f %s", trial->counts.ticks,
                         kinds[actor->kind].name, body->position.x, body->position.y,
                         body->position.z, fault);
        }
        trial->counts.bodies++;
    }
}
