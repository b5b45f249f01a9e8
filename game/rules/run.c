// A run's life: its start, its checkpoints, and the order of things in a tick.
#include "rules/run.h"

#include "base/failure.h"
#include "rules/actors/agent.h"
#include "rules/actors/arms.h"
#include "rules/actors/shoppers.h"
#include "rules/actors/travel.h"
#include "rules/director.h"
#include "rules/machines/machines.h"
#include "rules/model/ledger.h"
#include "rules/modes.h"
#include "rules/reactions.h"
#include "rules/venue.h"

#include <ascast/vector.h>

#include <stdlib.h>
#include <string.h>

enum {
    POINTS_PER_LEVEL = 1000,
    // So that a node reached on a sliver of health is not a trap.
    LEAST_CHECKPOINT_HEALTH = 75,
};

// The padding at its end must not reach the hash.
enum { RUN_STATE_BYTES = offsetof(run_state, door_orders) + STORY_MAX_DOORS };
_Static_assert(sizeof(run_state) - RUN_STATE_BYTES < sizeof(uint64_t),
               "door_orders is the last field");

run *run_create(asc_map *level, asc_error *error) {
    run *played = allocate(sizeof *played, error);
    if (played == NULL) {
        return NULL;
    }
    played->level = level;
    if (level != NULL && !run_prepare(played, &played->setup, error)) {
        run_destroy(played);
        return NULL;
    }
    return played;
}

void run_destroy(run *played) {
    if (played != NULL) {
        venue_close(played);
        free(played);
    }
}

bool run_prepare(run *played, const setup *chosen, asc_error *error) {
    played->setup = *chosen;
    return venue_open(played, chosen, 0, error);
}

static const asc_mark *spawn_of(const run *played) {
    return asc_map_mark(played->map, asc_map_find_mark(played->map, "spawn"));
}

// Rebuilds the world as the checkpoint has it. The clock and the random stream go on.
static bool restore(run *played, asc_error *error) {
    const int32_t tick = played->state.tick;
    played->now = played->checkpoint;
    played->state = (run_state){.random = played->state.random,
                                .tick = tick,
                                .begun_tick = tick,
                                .killer = ASC_NONE,
                                .objective = ASC_NONE};
    for (int32_t signal = 0; signal < played->story.signal_count; signal++) {
        played->state.signal_ticks[signal] = tick;
    }
    asc_simulation_reset(played->simulation);
    const agent player = agent_of(played, ASC_PLAYER);
    player.actor->health = played->now.health;
    player.actor->flags |= played->setup.is_peaceful ? ASC_ACTOR_INVULNERABLE : 0U;
    player.mind->full_health = FULL_HEALTH;
    player.mind->part = player.mind->summoner = ASC_NONE;
    report(played, EVENT_BEGUN, ASC_PLAYER, ASC_NONE, 0);
    if (!director_begin(played, error)) {
        return false;
    }
    asc_controller *controller = asc_simulation_player(played->simulation);
    // A door may have shut there, or the progress be from a release with another floor plan.
    if (!asc_body_fits(&controller->body, played->map, played->now.position)) {
        played->now.position = spawn_of(played)->position;
        played->now.yaw = spawn_of(played)->yaw;
    }
    if (asc_controller_teleport(controller, played->map, played->now.position, played->now.yaw,
                                error) != ASC_OK) {
        return false;
    }
    player.actor->body = controller->body;
    player.actor->last_position = controller->body.position;
    const mode_rules *own = &rules_of[played->setup.mode];
    return own->begin == NULL || own->begin(played, error);
}

// Progress that has lost a line, or is from another release, must not leave the story stuck.
static void make_good(progress *saved, const story *told) {
    saved->has_weapon[WEAPON_SCANNER] = true;
    for (int32_t index = 0; index < told->part_count; index++) {
        const part *each = &told->parts[index];
        saved->is_done[index] &= each->role != ROLE_EXIT;
        if (saved->is_done[index] && each->sets != ASC_NONE) {
            saved->is_raised[each->sets] = true;
        }
        saved->has_card[each->card] |= saved->is_done[index] && each->kind == KIND_KEYCARD;
    }
}

// Begins a map of an endless mode with what `carried` has, apart from its place.
static bool arrive(run *played, const progress *carried, asc_error *error) {
    if (!venue_open(played, &played->setup, carried->depth, error)) {
        return false;
    }
    played->checkpoint = *carried;
    played->checkpoint.position = spawn_of(played)->position;
    played->checkpoint.yaw = spawn_of(played)->yaw;
    played->checkpoint.has_weapon[WEAPON_SCANNER] = true;
    return restore(played, error);
}

bool run_descend(run *played, int32_t depth, asc_error *error) {
    if (!modes[played->setup.mode].is_endless || played->level != NULL ||
        played->state.outcome != OUTCOME_PLAYING) {
        return fail(error, ASC_ERROR_ARGUMENT, "only a living player in the tunnels can descend");
    }
    const tally behind = played->totals;
    progress carried = played->now;
    carried.depth = depth;
    memset(carried.has_card, 0, sizeof carried.has_card);
    memset(carried.is_raised, 0, sizeof carried.is_raised);
    memset(carried.is_done, 0, sizeof carried.is_done);
    if (!arrive(played, &carried, error)) {
        return false;
    }
    played->totals.kills += behind.kills;
    played->totals.secrets += behind.secrets;
    return true;
}

// The reward comes in the new map, whose events are the ones that will be read.
static bool pass_portal(run *played, asc_error *error) {
    if (!run_descend(played, played->now.depth + 1, error)) {
        return false;
    }
    report(played, EVENT_DESCENDED, ASC_PLAYER, played->now.depth, 0);
    award(played, ASC_PLAYER,
          POINTS_PER_LEVEL * played->now.depth + POINTS_PER_HEALTH * played->now.health);
    return true;
}

bool run_begin(run *played, const setup *chosen, const progress *saved, asc_error *error) {
    if (!run_prepare(played, chosen, error)) {
        return false;
    }
    const asc_mark *spawn = spawn_of(played);
    if (spawn == NULL) {
        return fail(error, ASC_ERROR_ARGUMENT, "the level has no mark called 'spawn'");
    }
    played->state = (run_state){.random = chosen->seed};
    played->night = (night){0};
    played->checkpoint =
        saved != NULL
            ? *saved
            : (progress){.position = spawn->position, .yaw = spawn->yaw, .health = FULL_HEALTH};
    make_good(&played->checkpoint, &played->story);
    return restore(played, error);
}

progress run_fallback(const run *played) {
    progress fallback = played->checkpoint;
    fallback.tally.ticks = played->now.tally.ticks;
    fallback.tally.deaths = played->now.tally.deaths;
    fallback.tally.damage_taken = played->now.tally.damage_taken;
    return fallback;
}

static void note_player(run *played) {
    const asc_controller *player = asc_simulation_read_player(played->simulation);
    const int32_t health = asc_simulation_actor(played->simulation, ASC_PLAYER)->health;
    played->now.position = player->body.position;
    played->now.yaw = player->yaw;
    played->now.health = health > 0 ? health : 0;
}

static void make_checkpoint(run *played) {
    played->checkpoint = played->now;
    if (played->checkpoint.health < LEAST_CHECKPOINT_HEALTH) {
        played->checkpoint.health = LEAST_CHECKPOINT_HEALTH;
    }
}

bool run_tick(run *played, const asc_command *command, asc_error *error) {
    run_state *state = &played->state;
    const bool is_playing = state->outcome == OUTCOME_PLAYING;
    state->tick++;
    if (state->outcome == OUTCOME_DEAD && (command->buttons & BUTTON_RESTART) != 0) {
        if (modes[played->setup.mode].is_endless) {
            return arrive(played, &(progress){.health = FULL_HEALTH}, error);
        }
        played->checkpoint = run_fallback(played);
        return restore(played, error);
    }
    const asc_command obeyed =
        is_playing ? *command : (asc_command){.yaw = command->yaw, .pitch = command->pitch};
    const uint32_t pressed = obeyed.buttons & ~state->buttons;
    state->buttons = obeyed.buttons;
    state->outcome_ticks += !is_playing;
    played->now.tally.ticks += is_playing;
    const tally before = played->now.tally;
    const mode_rules *own = &rules_of[played->setup.mode];
    const asc_command bodily = own->restrain != NULL ? own->restrain(played, obeyed) : obeyed;
    if (asc_simulation_step(played->simulation, &bodily, error) != ASC_OK ||
        (modes[played->setup.mode].is_armed &&
         !arms_tick(played, obeyed.buttons, pressed, error)) ||
        !machines_think(played, error)) {
        return false;
    }
    shoppers_think(played);
    if (!travel_plan(played, error) || !react_to_events(played, error)) {
        return false;
    }
    if (!is_playing) {
        played->now.tally = before; // shots that were still in flight count for nothing
    }
    note_player(played);
    if ((pressed & BUTTON_USE) != 0 && devices_use(played)) {
        make_checkpoint(played);
    }
    return (own->tick == NULL || own->tick(played, pressed, error)) &&
           director_tick(played, error) &&
           (!director_is_at_portal(played) || pass_portal(played, error));
}

uint64_t run_hash(const run *played) {
    const uint64_t hash =
        asc_hash(asc_simulation_hash(played->simulation), &played->now, sizeof played->now);
    return asc_hash(asc_hash(hash, &played->state, RUN_STATE_BYTES), &played->night,
                    sizeof played->night);
}
