// The list of what has happened since the last step began.
#include "sim/event.h"

const asc_event *asc_simulation_event(const asc_simulation *simulation, int32_t index) {
    return simulation != NULL && index >= 0 && index < simulation->count.events
               ? &simulation->events[index]
               : NULL;
}

static int32_t kind_of(const asc_simulation *world, asc_id actor) {
    const actor_slot *slot = find_actor(world, actor);
    return slot != NULL ? slot->actor.kind : ASC_NONE;
}

static void post(asc_simulation *world, asc_event event, int32_t other_kind) {
    if (world->count.events < world->options.max_events) {
        event.actor_kind = kind_of(world, event.actor);
        event.other_kind = other_kind;
        world->events[world->count.events++] = event;
    }
}

void asc_simulation_post(asc_simulation *simulation, const asc_event *event) {
    if (simulation != NULL && event != NULL) {
        post(simulation, *event, kind_of(simulation, event->other));
    }
}

void asc_post_attack(asc_simulation *world, asc_event event, const assault *by) {
    event.other = by->attack.attacker;
    post(world, event, by->kind);
}
