#include "rules/reactions.h"

#include "rules/actors/pickups.h"
#include "rules/actors/shoppers.h"
#include "rules/machines/attacks.h"
#include "rules/machines/machines.h"
#include "rules/model/ledger.h"

// How far shoppers hear a machine attack, or any blast.
#define COMMOTION_LOUDNESS 18.0F

// A spread or a blast is one shot, however much it hits.
static void count_hit(run *played, const asc_event *event) {
    if (event->other == ASC_PLAYER && played->state.hit_tick != played->state.tick) {
        played->state.hit_tick = played->state.tick;
        played->now.tally.hits += played->now.tally.hits < played->now.tally.shots;
    }
}

static void on_hurt(const agent *victim, const asc_event *event) {
    run *played = victim->played;
    const family sort = kinds[victim->actor->kind].family;
    if (sort == FAMILY_PLAYER) {
        played->now.tally.damage_taken += (int32_t)event->amount;
        victim->mind->hurt_tick = played->state.tick;
    } else if (sort == FAMILY_SHOPPER) {
        shopper_hurt(victim, event);
    } else if (sort == FAMILY_MACHINE) {
        machine_hurt(victim, event);
        count_hit(played, event);
    }
}

static bool on_killed(const agent *victim, const asc_event *event, asc_error *error) {
    run *played = victim->played;
    if (victim->id == ASC_PLAYER) {
        played->state.outcome = OUTCOME_DEAD;
        played->state.killer = event->other_kind;
        played->now.tally.deaths++;
    }
    return kinds[victim->actor->kind].family != FAMILY_MACHINE || machine_destroy(victim, error);
}

// A blow later in the tick may already have killed the player.
static bool on_touch(const agent *toucher, asc_error *error) {
    const run *played = toucher->played;
    if (played->state.outcome != OUTCOME_PLAYING ||
        asc_simulation_read_actor(played->simulation, ASC_PLAYER)->health <= 0) {
        return true;
    }
    if (kinds[toucher->actor->kind].family == FAMILY_MACHINE) {
        return attack_ram(toucher, error);
    }
    pickup_take(toucher);
    return true;
}

static void on_noise(run *played, const asc_event *event) {
    if (event->kind == EVENT_FIRED && event->actor == ASC_PLAYER) {
        machines_hear(played, event->position, weapons[event->subject].loudness);
        shoppers_hear(played, event->position, weapons[event->subject].loudness);
    } else {
        shoppers_hear(played, event->position, COMMOTION_LOUDNESS);
    }
}

static bool react(run *played, const asc_event *event, asc_error *error) {
    const agent subject = agent_of(played, event->actor);
    if (event->kind == EVENT_FIRED || event->kind == EVENT_CHARGED ||
        event->kind == ASC_EVENT_BLAST) {
        on_noise(played, event);
    } else if (event->kind == ASC_EVENT_KILLED && event->actor_kind == KIND_ROCKET) {
        count_hit(played, event);
    } else if (subject.actor == NULL) {
        return true;
    } else if (event->kind == ASC_EVENT_HURT) {
        on_hurt(&subject, event);
    } else if (event->kind == ASC_EVENT_KILLED) {
        return on_killed(&subject, event, error);
    } else if (event->kind == ASC_EVENT_TOUCH && event->other == ASC_PLAYER) {
        return on_touch(&subject, error);
    }
    return true;
}

bool react_to_events(run *played, asc_error *error) {
    const asc_event *event = NULL;
    for (int32_t index = 0; (event = asc_simulation_event(played->simulation, index)); index++) {
        if (!react(played, event, error)) {
            return false;
        }
    }
    return true;
}
