#include "rules/director.h"

#include "rules/actors/agent.h"
#include "rules/actors/devices.h"
#include "rules/actors/shoppers.h"
#include "rules/doors.h"
#include "rules/model/ledger.h"
#include "rules/modes.h"

#include <float.h>

// A machine waits this long for a player this near to its place to move away.
#define ELBOW_ROOM_SECONDS 3.0F
#define ELBOW_ROOM 4.0F

enum {
    SECRET_POINTS = 500,
    POINTS_PER_SECOND_SAVED = 5,
    PAR_SECONDS = 25 * 60,
};

static bool has_waited(const run *played, const part *waiter, float more_seconds) {
    const int32_t since = waiter->when != ASC_NONE ? played->state.signal_ticks[waiter->when]
                                                   : played->state.begun_tick;
    return is_due(played, waiter) &&
           played->state.tick - since >= ticks_in(waiter->delay + more_seconds);
}

// Those that were due before the run began stand at their posts; later ones materialise. One whose
// place a door has taken waits for it to move.
static void bring_on(run *played, int32_t index) {
    const part *cue = &played->story.parts[index];
    const family sort = kinds[cue->kind].family;
    const bool is_too_near = sort == FAMILY_MACHINE && !is_beginning(played) &&
                             asc_vec3_distance(cue->position, played->now.position) < ELBOW_ROOM;
    if (sort != FAMILY_DEVICE && (played->now.is_done[index] ||
                                  !has_waited(played, cue, is_too_near ? ELBOW_ROOM_SECONDS : 0))) {
        return;
    }
    const agent added = agent_add(played, cue->kind, cue->position, cue->yaw, NULL);
    if (added.actor == NULL) {
        return;
    }
    played->state.has_appeared[index] = true;
    added.mind->part = index;
    added.mind->variant = (int32_t)cue->card;
    if (sort == FAMILY_SHOPPER) {
        shopper_start(&added);
    } else if (sort == FAMILY_MACHINE && !is_beginning(played)) {
        agent_materialise(&added);
    }
}

static void win(run *played) {
    const int32_t seconds_saved = PAR_SECONDS - played->now.tally.ticks / ASC_TICKS_PER_SECOND;
    asc_actor *player = asc_simulation_actor(played->simulation, ASC_PLAYER);
    const mode_rules *own = &rules_of[played->setup.mode];
    const int32_t usual = player->health * POINTS_PER_HEALTH +
                          (seconds_saved > 0 ? seconds_saved * POINTS_PER_SECOND_SAVED : 0);
    award(played, ASC_PLAYER, own->bonus != NULL ? own->bonus(played) : usual);
    player->flags &= ~(uint32_t)ASC_ACTOR_SHOOTABLE;
    played->state.outcome = OUTCOME_WON;
    report(played, EVENT_WON, ASC_PLAYER, ASC_NONE, 0);
}

static void enter(run *played, int32_t index) {
    const role entered = played->story.parts[index].role;
    finish_part(played, index);
    if (entered == ROLE_SECRET) {
        played->now.tally.secrets++;
        report(played, EVENT_SECRET, ASC_PLAYER, index, 0);
        award(played, ASC_PLAYER, SECRET_POINTS);
    } else if (entered == ROLE_EXIT && !modes[played->setup.mode].is_endless) {
        win(played);
    }
}

static bool is_box(const part *each) {
    return each->role == ROLE_TRIGGER || each->role == ROLE_SECRET || each->role == ROLE_EXIT ||
           each->role == ROLE_SANCTUARY;
}

static void cue_parts(run *played) {
    asc_id trigger = ASC_NONE; // they were added in the parts' order
    for (int32_t index = 0; index < played->story.part_count; index++) {
        const part *each = &played->story.parts[index];
        trigger += is_box(each);
        if (played->state.has_appeared[index] || !takes_part(played, each)) {
            continue;
        }
        if (each->role == ROLE_ACTOR) {
            bring_on(played, index);
        } else if (played->now.is_done[index] || played->state.outcome != OUTCOME_PLAYING ||
                   !has_waited(played, each, 0)) {
            continue;
        } else if (each->role == ROLE_SAY) {
            finish_part(played, index);
            report(played, EVENT_SAID, ASC_PLAYER, index, 0);
        } else if (is_box(each) && asc_simulation_occupant_count(played->simulation, trigger) > 0) {
            enter(played, index);
        }
    }
}

// Where the objective is a fight, it leads to the nearest machine that is left of it.
static asc_vec3 find_target(run *played, const part *objective) {
    const asc_vec3 feet = player_feet(played);
    asc_vec3 target = objective->position;
    float nearest = FLT_MAX;
    for (agent each = agent_after(played, FAMILY_MACHINE, ASC_NONE);
         each.actor != NULL && objective->until != ASC_NONE;
         each = agent_after(played, FAMILY_MACHINE, each.id)) {
        const float distance = asc_vec3_distance(feet, each.actor->body.position);
        if (each.mind->part != ASC_NONE &&
            played->story.parts[each.mind->part].fight == objective->until && distance < nearest) {
            target = each.actor->body.position;
            nearest = distance;
        }
    }
    return target;
}

static void follow_objective(run *played) {
    int32_t current = ASC_NONE;
    for (int32_t index = played->story.part_count - 1; index >= 0; index--) {
        const part *each = &played->story.parts[index];
        current = each->role == ROLE_OBJECTIVE && is_in_force(played, each) ? index : current;
    }
    if (current != played->state.objective && current != ASC_NONE) {
        report(played, EVENT_OBJECTIVE, ASC_PLAYER, current, 0);
    }
    played->state.objective = current;
    if (current != ASC_NONE) {
        played->state.target = find_target(played, &played->story.parts[current]);
    }
}

bool director_tick(run *played, asc_error *error) {
    settle_fights(played);
    if (!doors_work(played, error)) {
        return false;
    }
    cue_parts(played);
    devices_refresh(played);
    follow_objective(played);
    return true;
}

bool director_is_at_portal(const run *played) {
    const int32_t count = modes[played->setup.mode].is_endless ? played->story.part_count : 0;
    for (int32_t index = 0; index < count; index++) {
        if (played->now.is_done[index] && played->story.parts[index].role == ROLE_EXIT) {
            return true;
        }
    }
    return false;
}

bool director_begin(run *played, asc_error *error) {
    played->totals = (tally){0};
    for (int32_t index = 0; index < played->story.part_count; index++) {
        const part *each = &played->story.parts[index];
        if (takes_part(played, each)) {
            played->totals.kills += kinds[each->kind].family == FAMILY_MACHINE;
            played->totals.nodes += each->kind == KIND_NODE;
            played->totals.secrets += each->role == ROLE_SECRET;
        }
        asc_trigger box;
        asc_trigger_init(&box, sizeof box);
        box.low = asc_vec3_along(each->position, level_offset((asc_vec3){0}, each->size), -0.5F);
        box.high = asc_vec3_add(box.low, each->size);
        if (is_box(each) &&
            asc_simulation_add_trigger(played->simulation, &box, error) == ASC_NONE) {
            return false;
        }
    }
    return director_tick(played, error);
}
