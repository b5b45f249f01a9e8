#include "sim/trigger.h"

#include "base/error.h"
#include "base/options.h"
#include "world/validate.h"

void asc_trigger_init(asc_trigger *trigger, size_t size) {
    const asc_trigger defaults = {.teams = 1};
    asc_options_fill(trigger, size, &defaults, sizeof defaults);
}

asc_id asc_simulation_add_trigger(asc_simulation *simulation, const asc_trigger *trigger,
                                  asc_error *error) {
    asc_trigger given;
    if (!asc_valid_simulation(simulation, error) ||
        !ASC_READ_OPTIONS(asc_trigger, given, trigger, error) ||
        !asc_valid_vec3(given.low, "the trigger's least corner", error) ||
        !asc_valid_vec3(given.high, "the trigger's greatest corner", error)) {
        return ASC_NONE;
    }
    if (given.low.x > given.high.x || given.low.y > given.high.y || given.low.z > given.high.z) {
        asc_fail(error, INVALID, "the trigger's least corner is beyond its greatest");
        return ASC_NONE;
    }
    if (simulation->count.triggers == simulation->options.max_triggers) {
        asc_fail(error, ASC_ERROR_LIMIT, "there are already %d triggers: raise max_triggers",
                 (int)simulation->count.triggers);
        return ASC_NONE;
    }
    simulation->triggers[simulation->count.triggers] = (trigger_slot){.given = given};
    simulation->count.watched_teams |= given.teams;
    return simulation->count.triggers++;
}

int32_t asc_simulation_occupant_count(const asc_simulation *simulation, asc_id trigger) {
    return simulation != NULL && trigger >= 0 && trigger < simulation->count.triggers
               ? simulation->triggers[trigger].occupants
               : 0;
}

// A bit for each trigger of one word that holds a point and notices a team, given as its bit.
static uint64_t triggers_holding(const asc_simulation *world, int32_t first, asc_vec3 point,
                                 uint32_t team) {
    uint64_t holding = 0;
    for (int32_t i = first; team != 0 && i < world->count.triggers && i < first + WORD_BITS; i++) {
        const asc_trigger *box = &world->triggers[i].given;
        if (bounds_overlap(&(bounds){box->low, box->high}, &(bounds){point, point}) &&
            (box->teams & team) != 0) {
            holding |= bit_in_word(i);
        }
    }
    return holding;
}

static void watch_actor(asc_simulation *world, const actor_slot *slot, uint32_t team) {
    uint64_t *inside = &world->inside[(size_t)slot_index(slot->id) * world->trigger_words];
    const asc_vec3 centre = body_centre(&slot->actor.body);
    for (int32_t first = 0; first < world->count.triggers; first += WORD_BITS, inside++) {
        const uint64_t holding = triggers_holding(world, first, centre, team);
        for (uint64_t changed = holding ^ *inside; changed != 0; changed &= changed - 1) {
            const int32_t trigger = first + __builtin_ctzll(changed);
            const bool entered = (holding & bit_in_word(trigger)) != 0;
            asc_event event =
                event_about(entered ? ASC_EVENT_ENTERED : ASC_EVENT_LEFT, slot->id, centre);
            event.subject = trigger;
            asc_simulation_post(world, &event);
            world->triggers[trigger].occupants += entered ? 1 : -1;
        }
        *inside = holding;
    }
}

void asc_watch_triggers(asc_simulation *world) {
    if (world->count.triggers == 0) {
        return;
    }
    for (const actor_slot *slot = world->slots; slot != NULL; slot = slot_after(world, slot)) {
        const uint32_t team = has_flag(slot, ASC_ACTOR_SOLID) ? 1U << slot->actor.team : 0;
        watch_actor(world, slot, team & world->count.watched_teams);
    }
}

void asc_leave_triggers(asc_simulation *world, const actor_slot *slot) {
    watch_actor(world, slot, 0);
}
