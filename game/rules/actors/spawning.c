#include "rules/actors/spawning.h"

#include "base/failure.h"
#include "rules/actors/agent.h"
#include "rules/actors/shoppers.h"

#define SPAWN_STEP 0.25F
enum { SPAWN_STEPS = 4 };

// False inside a solid.
static bool find_spawning_place(const run *played, actor_kind kind, asc_vec2 look, float distance,
                                asc_vec3 *feet) {
    const asc_vec3 eye = player_eye(played);
    const asc_vec3 centre = asc_vec3_along(eye, asc_aim(look.x, look.y), distance);
    *feet = centre;
    const bool has_floor = asc_map_floor_below(played->map, centre, &feet->z);
    const float hovering = centre.z - kinds[kind].height / 2;
    if ((agent_model(kind, *feet, 0).flags & ASC_ACTOR_FLYING) != 0 && hovering > feet->z) {
        feet->z = hovering;
    }
    return has_floor;
}

bool run_spawn(run *played, actor_kind kind, asc_vec2 look, float distance, asc_error *error) {
    const family sort = kinds[kind].family;
    if (sort == FAMILY_PLAYER || sort == FAMILY_PROJECTILE) {
        return fail(error, ASC_ERROR_ARGUMENT, "a %s cannot be spawned", kinds[kind].name);
    }
    // One that would overlap something beside that spot comes a little nearer.
    agent added = {0};
    for (int32_t step = 0; step <= SPAWN_STEPS && added.actor == NULL; step++) {
        const float nearer = distance - SPAWN_STEP * (float)step;
        asc_vec3 place;
        if (!find_spawning_place(played, kind, look, nearer, &place)) {
            break;
        }
        added = agent_add(played, kind, place, look.x + asc_radians(180), NULL);
    }
    if (added.actor == NULL) {
        return fail(error, ASC_ERROR_ARGUMENT, "there is no room for a %s %g m ahead",
                    kinds[kind].name, (double)distance);
    }
    played->totals.kills += sort == FAMILY_MACHINE;
    added.mind->variant = kind == KIND_KEYCARD ? CARD_BLUE : 0;
    if (sort == FAMILY_SHOPPER) {
        shopper_start(&added);
    }
    return true;
}
