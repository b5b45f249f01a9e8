#include "rules/machines/machines.h"

#include "rules/actors/travel.h"
#include "rules/machines/attacks.h"
#include "rules/machines/breeds.h"
#include "rules/model/ledger.h"

#define SIGHT_DISTANCE 32.0F
// An idle machine sees what lies within this cosine of straight ahead, or this near.
#define SIGHT_COSINE 0.2F
#define SENSED_DISTANCE 5.0F
#define ALARM_LOUDNESS 12.0F
#define REACTION_SECONDS 0.5F
#define SEARCHING_SECONDS 4.0F
#define SEARCHING_TURN_PER_TICK 0.03F
#define PHASE_STUN_SECONDS 1.5F
#define CIRCLING_SHARE 0.6F // of its speed
#define CLIMB_RATE 2.0F     // the share of a wrong height made good per second

enum {
    TICKS_BETWEEN_LOOKS = 4,
    // After losing sight of the player it still knows, for a moment, which way they went.
    HUNCH_TICKS = ASC_TICKS_PER_SECOND * 3 / 4,
    PATIENCE_TICKS = 25 * ASC_TICKS_PER_SECOND,
    MEAN_TICKS_PER_SIDE = 2 * ASC_TICKS_PER_SECOND,
    HEIGHTS = 4, // at which flyers hover, so that a swarm spreads out
};

static bool has_quarry(const run *played) {
    return played->state.outcome == OUTCOME_PLAYING && !played->setup.is_peaceful;
}

static bool is_unaware(const agent *self) {
    return self->mind->mood == MOOD_IDLE || self->mind->mood == MOOD_SEARCHING;
}

static float altitude_of(const agent *self) {
    const float least = breed_of(self)->altitude;
    return least > 0 ? least + 0.3F * (float)(self->id % HEIGHTS) : 0;
}

static void hunt(const agent *self, asc_vec3 place) {
    if (self->mind->mood == MOOD_IDLE) {
        report(self->played, EVENT_ALERTED, self->id, ASC_NONE, 0);
    }
    travel_start(self, place);
    self->actor->wish = (asc_vec3){0};
    self->mind->unseen_ticks = HUNCH_TICKS;
    self->mind->rest_ticks = ticks_in(REACTION_SECONDS);
    agent_set_mood(self, MOOD_HUNTING, REACTION_SECONDS);
}

// Tells a machine where the player is, or seems to be.
static void tip_off(const agent *self, asc_vec3 place) {
    if (!has_quarry(self->played)) {
        return;
    }
    if (is_unaware(self)) {
        hunt(self, place);
    } else if (self->mind->unseen_ticks >= HUNCH_TICKS) {
        self->mind->goal = place;
        self->mind->unseen_ticks = HUNCH_TICKS;
    }
}

static void spread_word(run *played, asc_vec3 source, float loudness, asc_vec3 place) {
    for (agent each = agent_after(played, FAMILY_MACHINE, ASC_NONE); each.actor != NULL;
         each = agent_after(played, FAMILY_MACHINE, each.id)) {
        if (agent_hears(&each, source, loudness)) {
            tip_off(&each, place);
        }
    }
}

void machines_hear(run *played, asc_vec3 source, float loudness) {
    asc_vec3 place = source;
    (void)asc_map_floor_below(played->map, source, &place.z);
    spread_word(played, source, loudness, place);
}

static bool sees_player(const agent *self) {
    const asc_vec3 feet = self->actor->body.position;
    const float distance = asc_vec3_distance(feet, player_feet(self->played));
    const bool is_ahead = asc_vec3_dot(asc_vec3_towards(feet, player_feet(self->played)),
                                       asc_aim(self->actor->yaw, 0)) > SIGHT_COSINE;
    const bool is_noticed = self->mind->mood != MOOD_IDLE || distance < SENSED_DISTANCE ||
                            (is_ahead && distance < SIGHT_DISTANCE);
    return is_noticed && distance < 2 * SIGHT_DISTANCE && has_quarry(self->played) &&
           agent_reaches_player(self, ASC_BLOCKS_SIGHT);
}

static void look(const agent *self) {
    mind *thinking = self->mind;
    thinking->unseen_ticks += thinking->unseen_ticks > 0;
    if (agent_has_turn(self, TICKS_BETWEEN_LOOKS)) {
        const bool sees = sees_player(self);
        if (sees && is_unaware(self)) {
            hunt(self, player_feet(self->played));
            spread_word(self->played, asc_actor_centre(self->actor), ALARM_LOUDNESS,
                        thinking->goal);
        }
        if (sees || thinking->unseen_ticks == 0) {
            thinking->unseen_ticks = !sees;
        }
        thinking->has_line = sees && attack_has_line(self);
    }
    if (!is_unaware(self) && thinking->unseen_ticks < HUNCH_TICKS) {
        thinking->goal = player_feet(self->played);
    }
}

// Keeps its distance from the player, drifting to one side and then the other.
static void circle(const agent *self, asc_vec3 offset) {
    const breed *sort = breed_of(self);
    const asc_body *body = &self->actor->body;
    const int32_t odds =
        (body->state & ASC_BODY_BLOCKED) != 0 ? MEAN_TICKS_PER_SIDE / 8 : MEAN_TICKS_PER_SIDE;
    if (asc_random_below(&self->played->state.random, odds) == 0) {
        self->mind->side = -self->mind->side;
    }
    const asc_vec3 inwards = asc_vec3_towards((asc_vec3){0}, offset);
    const asc_vec3 aside = {inwards.y * (float)self->mind->side,
                            -inwards.x * (float)self->mind->side, 0};
    const float too_near = asc_min(asc_vec3_length(offset) / asc_max(sort->distance, 1) - 0.6F, 0);
    self->actor->wish =
        asc_vec3_scale(asc_vec3_along(aside, inwards, 2 * too_near), sort->speed * CIRCLING_SHARE);
    if (sort->altitude > 0) {
        const float climb =
            (self->mind->goal.z + altitude_of(self) - body->position.z) * CLIMB_RATE;
        self->actor->wish.z = asc_clamp(climb, -sort->speed, sort->speed);
    }
}

static void search(const agent *self) {
    self->actor->wish = (asc_vec3){0};
    agent_set_mood(self, MOOD_SEARCHING, SEARCHING_SECONDS);
}

// One that is stuck in sight of the player sidles about, and tries again from wherever that leads.
static void close_in(const agent *self, asc_vec3 offset) {
    const journey state = travel(self, breed_of(self)->speed, altitude_of(self));
    if (self->mind->unseen_ticks > (state == JOURNEY_ON ? PATIENCE_TICKS : HUNCH_TICKS)) {
        search(self);
    } else if (state == JOURNEY_STUCK) {
        circle(self, offset);
        if (agent_has_turn(self, MEAN_TICKS_PER_SIDE)) {
            travel_start(self, self->mind->goal);
        }
    }
}

// A hunt's first moments, which are its mood's length, go on turning to face the player.
static void pursue(const agent *self) {
    const mind *thinking = self->mind;
    const breed *sort = breed_of(self);
    const asc_vec3 offset = level_offset(self->actor->body.position, thinking->goal);
    const bool sees = thinking->unseen_ticks == 0;
    const bool is_flinching =
        thinking->hurt_tick > 0 &&
        self->played->state.tick - thinking->hurt_tick < ticks_in(sort->flinch);
    if (thinking->has_line && attack_try(self)) {
        return;
    }
    if (is_flinching || thinking->mood_ticks < thinking->mood_length) {
        self->actor->wish = (asc_vec3){0};
    } else if (thinking->has_line && asc_vec3_length(offset) < sort->distance) {
        circle(self, offset);
    } else {
        close_in(self, offset);
    }
    const bool is_still = asc_vec3_length(self->actor->wish) == 0;
    agent_face(self, (sees && sort->distance > 0) || is_still ? offset : self->actor->wish);
}

static const part *post_of(const agent *self) {
    return self->mind->part != ASC_NONE ? &self->played->story.parts[self->mind->part] : NULL;
}

static void go_back(const agent *self) {
    const part *post = post_of(self);
    travel_start(self, post != NULL ? post->position : self->actor->body.position);
    agent_set_mood(self, MOOD_IDLE, 0);
}

static void patrol(const agent *self) {
    const part *post = post_of(self);
    if (post == NULL) {
        return;
    }
    const journey state = travel(self, breed_of(self)->patrol_speed, altitude_of(self));
    agent_face(self, state == JOURNEY_ON ? self->actor->wish : asc_aim(post->yaw, 0));
    if (state != JOURNEY_ON && asc_vec3_length(post->patrol) > 0) {
        const bool was_going_back = asc_vec3_distance(self->mind->goal, post->position) == 0;
        travel_start(self, asc_vec3_along(post->position, post->patrol, was_going_back ? 1.0F : 0));
    }
}

static void finish_arriving(const agent *self) {
    const part *post = post_of(self);
    go_back(self);
    if (post == NULL || !post->is_waiting) {
        tip_off(self, player_feet(self->played));
    }
}

static bool think(const agent *self, asc_error *error) {
    mind *thinking = self->mind;
    self->actor->grip = breed_of(self)->grip;
    thinking->mood_ticks++;
    thinking->rest_ticks -= thinking->rest_ticks > 0;
    if (thinking->mood != MOOD_ARRIVING) {
        look(self);
    }
    if (thinking->mood == MOOD_IDLE) {
        patrol(self);
    } else if (thinking->mood == MOOD_HUNTING) {
        pursue(self);
    } else if (thinking->mood == MOOD_WINDING_UP || thinking->mood == MOOD_ATTACKING) {
        return attack_go_on(self, error);
    } else if (!agent_mood_is_over(self)) {
        self->actor->yaw += thinking->mood == MOOD_SEARCHING ? SEARCHING_TURN_PER_TICK : 0;
    } else if (thinking->mood == MOOD_ARRIVING) {
        finish_arriving(self);
    } else if (thinking->mood == MOOD_STUNNED) {
        agent_set_mood(self, MOOD_HUNTING, 0);
    } else {
        go_back(self);
    }
    return true;
}

bool machines_think(run *played, asc_error *error) {
    int32_t hunters = 0;
    int32_t attackers = 0;
    for (agent each = agent_after(played, FAMILY_MACHINE, ASC_NONE); each.actor != NULL;
         each = agent_after(played, FAMILY_MACHINE, each.id)) {
        if ((each.actor->flags & ASC_ACTOR_DEAD) == 0 && !think(&each, error)) {
            return false;
        }
        hunters += !is_unaware(&each) && each.mind->mood != MOOD_ARRIVING;
        attackers += each.mind->mood == MOOD_WINDING_UP || each.mind->mood == MOOD_ATTACKING;
    }
    played->state.hunters = hunters;
    played->state.attackers = attackers;
    return true;
}

void machine_hurt(const agent *self, const asc_event *hurt) {
    mind *thinking = self->mind;
    thinking->hurt_tick = self->played->state.tick;
    if (hurt->other == ASC_PLAYER) {
        tip_off(self, player_feet(self->played));
    }
    const int32_t lost = thinking->full_health - self->actor->health;
    const int32_t phase = lost * breed_of(self)->phase_count / thinking->full_health;
    if (self->actor->health > 0 && phase > thinking->variant) {
        thinking->variant = phase;
        thinking->attack = 0;
        attack_stun(self, PHASE_STUN_SECONDS);
        report(self->played, EVENT_PHASE, self->id, phase, 0);
    }
}

static bool take_summoned_along(const agent *self, asc_error *error) {
    run *played = self->played;
    for (agent each = agent_after(played, FAMILY_MACHINE, ASC_NONE); each.actor != NULL;
         each = agent_after(played, FAMILY_MACHINE, each.id)) {
        if (each.mind->summoner == self->id && each.actor->health > 0 &&
            asc_simulation_hurt(played->simulation, each.id,
                                &(asc_attack){ASC_NONE, each.actor->health, 0}, (asc_vec3){0},
                                error) != ASC_OK) {
            return false;
        }
    }
    return true;
}

// Summoned machines are endless, so they count for nothing.
bool machine_destroy(const agent *self, asc_error *error) {
    run *played = self->played;
    const part *post = post_of(self);
    asc_vec3 place = asc_actor_centre(self->actor);
    if (self->mind->summoner == ASC_NONE) {
        played->now.tally.kills++;
        award(played, self->id, kinds[self->actor->kind].score);
    }
    finish_part(played, self->mind->part);
    const bool has_all_gone = take_summoned_along(self, error);
    asc_simulation_remove_actor(played->simulation, self->id);
    if (post != NULL && post->drops != ASC_NONE &&
        asc_map_floor_below(played->map, place, &place.z)) {
        if (!travel_bring_within_reach(played, &place, error)) {
            return false;
        }
        agent_add(played, (actor_kind)post->drops, place, 0, NULL); // in the room that it has left
    }
    return has_all_gone;
}
