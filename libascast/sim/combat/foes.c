// What actors know of each other: who is in sight, and who is a foe.
#include "sim/combat/foes.h"

#include <math.h>

static bool sees(const asc_map *map, const asc_body *self, const asc_body *other) {
    return asc_map_line_is_clear(map, head_of(self), body_centre(other), ASC_BLOCKS_SIGHT) ||
           asc_map_line_is_clear(map, head_of(self), head_of(other), ASC_BLOCKS_SIGHT);
}

bool asc_simulation_sees(const asc_simulation *simulation, asc_id actor, asc_id other) {
    const actor_slot *self = find_actor(simulation, actor);
    const actor_slot *seen = find_actor(simulation, other);
    return self != NULL && seen != NULL &&
           sees(simulation->map, body_of(simulation, self), body_of(simulation, seen));
}

int32_t asc_simulation_foe_count(const asc_simulation *simulation, asc_id actor) {
    const actor_slot *self = find_actor(simulation, actor);
    int32_t count = 0;
    for (const actor_slot *other = self != NULL ? slot_from(simulation, 0) : NULL; other != NULL;
         other = slot_after(simulation, other)) {
        count += is_foe(self, other);
    }
    return count;
}

asc_id asc_simulation_nearest_foe(const asc_simulation *simulation, asc_id actor) {
    const actor_slot *self = find_actor(simulation, actor);
    asc_id nearest = ASC_NONE;
    float least = INFINITY;
    for (const actor_slot *other = self != NULL ? slot_from(simulation, 0) : NULL; other != NULL;
         other = slot_after(simulation, other)) {
        const asc_body *own = body_of(simulation, self);
        const asc_body *body = body_of(simulation, other);
        const float distance = vec3_length(vec3_subtract(body->position, own->position));
        if (is_foe(self, other) && distance < least && sees(simulation->map, own, body)) {
            nearest = other->id;
            least = distance;
        }
    }
    return nearest;
}
