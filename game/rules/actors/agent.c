#include "rules/actors/agent.h"

#include "rules/model/ledger.h"

#include <math.h>

#define ARRIVING_SECONDS 0.8F
#define TURN_PER_TICK 0.14F
// Through a wall a noise carries this share of the way, and through a floor it does not.
#define MUFFLED_SHARE 0.45F
#define STOREY_HEIGHT 3.0F

// To the map all but the boss are as slim as a person, so that one navigator serves them.
#define BOSS_BODY_RADIUS 0.8F

static const struct {
    int32_t team;
    uint32_t flags;
} natures[] = {
    [FAMILY_MACHINE] = {TEAM_MACHINES, ASC_ACTOR_SOLID | ASC_ACTOR_SHOOTABLE},
    [FAMILY_SHOPPER] = {TEAM_SHOPPERS,
                        ASC_ACTOR_SOLID | ASC_ACTOR_SHOOTABLE | ASC_ACTOR_INVULNERABLE},
    [FAMILY_PICKUP] = {TEAM_SHOPPERS, ASC_ACTOR_FIXED | ASC_ACTOR_FEELING},
    [FAMILY_DEVICE] = {TEAM_SHOPPERS, ASC_ACTOR_FIXED | ASC_ACTOR_SOLID},
    [FAMILY_SCENERY] = {TEAM_SHOPPERS, ASC_ACTOR_FIXED | ASC_ACTOR_SOLID},
};

agent agent_of(run *played, asc_id id) {
    return (agent){played, id, asc_simulation_actor(played->simulation, id),
                   asc_simulation_data(played->simulation, id)};
}

agent agent_after(run *played, family wanted, asc_id previous) {
    return agent_of(played, run_next(played, wanted, previous));
}

asc_actor agent_model(actor_kind kind, asc_vec3 position, float yaw) {
    const kind_row *row = &kinds[kind];
    asc_actor made;
    asc_actor_init(&made, sizeof made);
    made.kind = (int32_t)kind;
    made.team = natures[row->family].team;
    made.flags = natures[row->family].flags;
    made.flags |= kind == KIND_DRONE || kind == KIND_BOSS ? ASC_ACTOR_FLYING : 0U;
    made.health = row->health;
    made.yaw = yaw;
    made.girth = row->girth;
    made.mass = row->mass;
    made.body.position = position;
    made.body.radius = kind == KIND_BOSS ? BOSS_BODY_RADIUS : made.body.radius;
    made.body.height = row->height;
    made.body.step_height = asc_min(made.body.step_height, row->height / 2);
    return made;
}

agent agent_add(run *played, actor_kind kind, asc_vec3 position, float yaw, asc_error *error) {
    asc_actor made = agent_model(kind, position, yaw);
    if (played->setup.is_peaceful) {
        made.flags &= ~(uint32_t)ASC_ACTOR_SOLID;
    }
    const agent added =
        agent_of(played, asc_simulation_add_actor(played->simulation, &made, error));
    if (added.actor != NULL) {
        *added.mind = (mind){.full_health = made.health,
                             .part = ASC_NONE,
                             .summoner = ASC_NONE,
                             .side = 1 - 2 * asc_random_below(&played->state.random, 2),
                             .goal = position};
    }
    return added;
}

void agent_set_mood(const agent *self, mood next, float seconds) {
    self->mind->mood = (int32_t)next;
    self->mind->mood_ticks = 0;
    self->mind->mood_length = ticks_in(seconds);
}

void agent_materialise(const agent *self) {
    agent_set_mood(self, MOOD_ARRIVING, ARRIVING_SECONDS);
    report(self->played, EVENT_ARRIVED, self->id, ASC_NONE, ARRIVING_SECONDS);
}

bool agent_mood_is_over(const agent *self) {
    return self->mind->mood_length > 0 && self->mind->mood_ticks >= self->mind->mood_length;
}

bool agent_has_turn(const agent *self, int32_t period) {
    return self->played->state.tick % period == self->id % period;
}

void agent_face(const agent *self, asc_vec3 direction) {
    if (direction.x != 0 || direction.y != 0) {
        const float turn = asc_turn_between(self->actor->yaw, asc_yaw_of(direction));
        const float turned = self->actor->yaw + asc_clamp(turn, -TURN_PER_TICK, TURN_PER_TICK);
        self->actor->yaw = asc_turn_between(0, turned);
    }
}

bool agent_reaches_player(const agent *self, uint32_t blocks) {
    const run *played = self->played;
    const asc_vec3 from = asc_actor_centre(self->actor);
    const asc_vec3 eye = player_eye(played);
    const asc_vec3 centre =
        asc_actor_centre(asc_simulation_read_actor(played->simulation, ASC_PLAYER));
    return asc_map_line_is_clear(played->map, from, eye, blocks) ||
           asc_map_line_is_clear(played->map, from, centre, blocks);
}

bool agent_hears(const agent *self, asc_vec3 source, float loudness) {
    const asc_vec3 ear = asc_actor_centre(self->actor);
    const float distance = asc_vec3_distance(ear, source);
    if (distance < loudness * MUFFLED_SHARE && fabsf(ear.z - source.z) < STOREY_HEIGHT) {
        return true;
    }
    return distance < loudness &&
           asc_map_line_is_clear(self->played->map, ear, source, ASC_BLOCKS_SIGHT);
}

asc_vec3 level_offset(asc_vec3 from, asc_vec3 to) {
    return (asc_vec3){to.x - from.x, to.y - from.y, 0};
}
