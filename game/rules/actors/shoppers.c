#include "rules/actors/shoppers.h"

#include "rules/actors/travel.h"
#include "rules/model/ledger.h"

#include <ascast/vector.h>

#include <float.h>

#define STROLLING_SPEED 1.3F
#define RIDING_SPEED 0.15F // just enough to keep to the middle of an escalator
#define FLEEING_SPEED 4.6F
#define LEAST_BROWSING_SECONDS 3.0F
#define MOST_BROWSING_SECONDS 10.0F
#define FLEEING_SECONDS 9.0F
#define COWERING_SECONDS 6.0F
// One who has run this far from a noise stays down instead of running again.
#define SAFE_DISTANCE 18.0F
// With no spot to go to, a shopper goes this far.
#define AIMLESS_DISTANCE 8.0F

enum {
    LOOKS = 1 << 16,
    SPOTS_WEIGHED = 4,
    LONG_TRIP_ODDS = 3,       // one stroll in this many is to any spot in the mall
    TICKS_BETWEEN_FINES = 10, // the pellets of one shot are one offence
};

static const part *any_spot(run *played) {
    const part *chosen = NULL;
    int32_t seen = 0;
    for (int32_t index = 0; index < played->story.part_count; index++) {
        const part *spot = &played->story.parts[index];
        if (spot->role == ROLE_BROWSE && asc_random_below(&played->state.random, ++seen) == 0) {
            chosen = spot;
        }
    }
    return chosen;
}

// Heads for the best of a few spots: the nearest, but the farther from `threat` the better.
static void choose_spot(const agent *self, int32_t choices, const asc_vec3 *threat) {
    const asc_vec3 feet = self->actor->body.position;
    const float aimless_yaw =
        threat != NULL
            ? asc_yaw_of(level_offset(*threat, feet))
            : asc_random_between(&self->played->state.random, -asc_radians(180), asc_radians(180));
    self->mind->heading = asc_aim(aimless_yaw, 0);
    asc_vec3 goal = asc_vec3_along(feet, self->mind->heading, AIMLESS_DISTANCE);
    float least = FLT_MAX;
    for (int32_t choice = 0; choice < choices; choice++) {
        const part *spot = any_spot(self->played);
        if (spot == NULL) {
            break;
        }
        const float cost = asc_vec3_distance(feet, spot->position) -
                           (threat != NULL ? 1.2F * asc_vec3_distance(*threat, spot->position) : 0);
        if (cost < least) {
            least = cost;
            goal = spot->position;
            self->mind->heading = asc_aim(spot->yaw, 0);
        }
    }
    travel_start(self, goal);
}

static void browse(const agent *self, float least_seconds) {
    self->actor->wish = (asc_vec3){0};
    agent_set_mood(
        self, MOOD_BROWSING,
        asc_random_between(&self->played->state.random, least_seconds, MOST_BROWSING_SECONDS));
}

static void stroll(const agent *self) {
    const bool is_long = asc_random_below(&self->played->state.random, LONG_TRIP_ODDS) == 0;
    choose_spot(self, is_long ? 1 : SPOTS_WEIGHED, NULL);
    agent_set_mood(self, MOOD_STROLLING, 0);
}

void shopper_start(const agent *self) {
    self->mind->variant = asc_random_below(&self->played->state.random, LOOKS);
    self->mind->heading = asc_aim(self->actor->yaw, 0);
    browse(self, 0.5F);
}

static void think(const agent *self) {
    mind *thinking = self->mind;
    thinking->mood_ticks++;
    if (thinking->mood == MOOD_STROLLING) {
        const bool is_riding = (self->actor->body.state & ASC_BODY_CARRIED) != 0;
        if (travel(self, is_riding ? RIDING_SPEED : STROLLING_SPEED, 0) != JOURNEY_ON) {
            browse(self, LEAST_BROWSING_SECONDS);
        }
    } else if (thinking->mood == MOOD_FLEEING) {
        if (travel(self, FLEEING_SPEED, 0) != JOURNEY_ON || agent_mood_is_over(self)) {
            self->actor->wish = (asc_vec3){0};
            agent_set_mood(self, MOOD_COWERING, COWERING_SECONDS);
        }
    } else if (agent_mood_is_over(self)) {
        stroll(self);
    }
    agent_face(self, thinking->mood == MOOD_BROWSING ? thinking->heading : self->actor->wish);
}

void shoppers_think(run *played) {
    for (agent each = agent_after(played, FAMILY_SHOPPER, ASC_NONE); each.actor != NULL;
         each = agent_after(played, FAMILY_SHOPPER, each.id)) {
        think(&each);
    }
}

static void scare(const agent *self, asc_vec3 threat) {
    const mind *thinking = self->mind;
    const bool is_far = asc_vec3_distance(self->actor->body.position, threat) > SAFE_DISTANCE;
    const bool has_just_stopped = thinking->mood_ticks < ASC_TICKS_PER_SECOND;
    if (thinking->mood == MOOD_COWERING && is_far) {
        agent_set_mood(self, MOOD_COWERING, COWERING_SECONDS);
    } else if (thinking->mood != MOOD_FLEEING &&
               (thinking->mood != MOOD_COWERING || !has_just_stopped)) {
        if (thinking->mood != MOOD_COWERING) {
            report(self->played, EVENT_SCREAMED, self->id, ASC_NONE, 0);
        }
        choose_spot(self, 2 * SPOTS_WEIGHED, &threat);
        agent_set_mood(self, MOOD_FLEEING, FLEEING_SECONDS);
    }
}

void shoppers_hear(run *played, asc_vec3 source, float loudness) {
    for (agent each = agent_after(played, FAMILY_SHOPPER, ASC_NONE); each.actor != NULL;
         each = agent_after(played, FAMILY_SHOPPER, each.id)) {
        if (each.mind->mood != MOOD_FLEEING && agent_hears(&each, source, loudness)) {
            scare(&each, source);
        }
    }
}

void shopper_hurt(const agent *self, const asc_event *hurt) {
    run *played = self->played;
    const int32_t last = self->mind->hurt_tick;
    if (hurt->other == ASC_PLAYER &&
        (last == 0 || played->state.tick - last >= TICKS_BETWEEN_FINES)) {
        self->mind->hurt_tick = played->state.tick;
        played->now.tally.shoppers_hit++;
        award(played, self->id, kinds[KIND_SHOPPER].score);
    }
    scare(self, asc_vec3_subtract(hurt->position, hurt->direction));
}
