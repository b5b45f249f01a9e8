#include "rules/model/queries.h"

const mind *run_mind(const run *played, asc_id actor) {
    return asc_simulation_read_data(played->simulation, actor);
}

asc_id run_next(const run *played, family wanted, asc_id previous) {
    asc_id id = asc_simulation_next_actor(played->simulation, previous);
    while (id != ASC_NONE &&
           kinds[asc_simulation_read_actor(played->simulation, id)->kind].family != wanted) {
        id = asc_simulation_next_actor(played->simulation, id);
    }
    return id;
}

asc_vec3 player_feet(const run *played) {
    return asc_simulation_read_player(played->simulation)->body.position;
}

asc_vec3 player_eye(const run *played) {
    return asc_simulation_read_player(played->simulation)->eye;
}

const char *run_zone(const run *played) {
    const asc_body *body = &asc_simulation_read_player(played->simulation)->body;
    const asc_vec3 waist = {body->position.x, body->position.y,
                            body->position.z + body->height / 2};
    const asc_zone *zone = asc_map_zone(played->map, asc_map_zone_at(played->map, waist));
    return zone != NULL ? zone->name : "";
}

const part *run_objective(const run *played) {
    return played->state.objective != ASC_NONE ? &played->story.parts[played->state.objective]
                                               : NULL;
}

asc_id run_boss(const run *played) {
    asc_id id = run_next(played, FAMILY_MACHINE, ASC_NONE);
    while (id != ASC_NONE &&
           (asc_simulation_read_actor(played->simulation, id)->kind != KIND_BOSS ||
            run_mind(played, id)->mood == MOOD_IDLE)) {
        id = run_next(played, FAMILY_MACHINE, id);
    }
    return id;
}

bool is_beginning(const run *played) {
    return played->state.tick == played->state.begun_tick;
}

bool has_checkpoint(const run *played) {
    return !modes[played->setup.mode].is_endless &&
           (played->checkpoint.tally.nodes > 0 || played->checkpoint.stage > 0);
}

bool is_raised(const run *played, int32_t signal) {
    return signal != ASC_NONE && played->now.is_raised[signal];
}

bool is_due(const run *played, const part *waiter) {
    return waiter->when == ASC_NONE || is_raised(played, waiter->when);
}

bool takes_part(const run *played, const part *candidate) {
    if (played->setup.is_peaceful) {
        const bool leads_on = candidate->role == ROLE_EXIT ||
                              (candidate->role == ROLE_OBJECTIVE && candidate->until == ASC_NONE);
        return (leads_on && modes[played->setup.mode].is_endless) || candidate->role == ROLE_LIFT ||
               candidate->role == ROLE_BROWSE ||
               (candidate->role == ROLE_ACTOR && candidate->kind == KIND_SHOPPER);
    }
    return candidate->skill <= played->setup.difficulty;
}

bool is_in_force(const run *played, const part *each) {
    return takes_part(played, each) && is_due(played, each) && !is_raised(played, each->until);
}
