// One search runs at a time, for as many ticks as it needs. The simulation keeps only what was
// asked and how much work has been allowed. The search itself is the navigator's, which can always
// do it again, so a copy of the simulation gets the same route in the same tick.
#include "sim/route_queue.h"

#include <ascast/chase.h>

#include "base/hash.h"
#include "world/layout/doors.h"
#include "world/lookup.h"
#include "world/navigation/route_plan.h"
#include "world/validate.h"

enum { SEARCH_EFFORT = 3000, MOST_HEAD_START = 1 << 20 };

// A goal that moves further than this in one tick is a new one.
#define LEAP_METRES 2.0F

static bool has_ticket(const asc_simulation *world, asc_id actor) {
    const route_ticket *ticket = &world->tickets[slot_index(actor)];
    const uint32_t ticks_left = ticket->lapses - world->count.routes.tick;
    return ticket->actor == actor && (ticks_left == 1 || ticks_left == 2);
}

void asc_turn_route_queue(asc_simulation *world) {
    route_queue *queue = &world->count.routes;
    queue->tick++;
    queue->spent = 0;
    queue->first = queue->next_first;
    queue->next_first = (route_claim){0};
    if (!has_ticket(world, queue->searcher)) {
        queue->allowed = 0;
    }
}

uint64_t asc_hash_route_search(uint64_t hash, const asc_simulation *world) {
    const route_queue *queue = &world->count.routes;
    if (queue->allowed > 0) {
        hash = asc_hash_bytes(hash, &queue->allowed, sizeof queue->allowed);
        hash = asc_hash_bytes(hash, &queue->searcher, sizeof queue->searcher);
    }
    return hash;
}

// Returns the ticks for which the actor has asked, counting this one.
static int32_t renew_ticket(asc_simulation *world, asc_id actor) {
    const uint32_t tick = world->count.routes.tick;
    route_ticket *ticket = &world->tickets[slot_index(actor)];
    *ticket = (route_ticket){has_ticket(world, actor) ? ticket->since : tick, tick + 2, actor};
    return (int32_t)((tick - ticket->since) % (INT32_MAX - MOST_HEAD_START)) + 1;
}

static void end_search(asc_simulation *world) {
    route_queue *queue = &world->count.routes;
    queue->allowed = 0;
    world->tickets[slot_index(queue->searcher)].lapses = queue->tick;
}

// Once the first in the queue has begun, what is left of the tick goes to whoever asks next.
static bool begin_search(asc_simulation *world, const actor_slot *slot, asc_vec3 to) {
    route_queue *queue = &world->count.routes;
    if (queue->allowed > 0 || (queue->first.ticks > 0 && queue->first.actor != slot->id)) {
        return false;
    }
    queue->first = (route_claim){0};
    queue->searcher = slot->id;
    queue->from = body_of(world, slot)->position;
    queue->to = queue->last_to = to;
    for (asc_id door = 0; door < world->door_count; door++) {
        world->doors[door].searched = world->map->doors.items[door].openness;
    }
    return true;
}

// A search sees the doors as they stood when it began. A second call puts them back.
static void swap_doors(asc_simulation *world) {
    for (asc_id door = 0; door < world->door_count; door++) {
        const float openness = world->map->doors.items[door].openness;
        if (world->doors[door].searched != openness) {
            asc_slide_door(world->map, door, world->doors[door].searched);
            world->doors[door].searched = openness;
        }
    }
}

static asc_status search_on(asc_simulation *world, asc_navigator *navigator, asc_route *route,
                            bool *is_planned, asc_error *error) {
    route_queue *queue = &world->count.routes;
    const route_request asked = {queue->from, queue->to, SEARCH_EFFORT};
    route_grant grant = {.before = queue->allowed,
                         .more = world->options.route_work - queue->spent};
    swap_doors(world);
    const asc_status status = asc_plan_route_within(navigator, &asked, &grant, route, error);
    swap_doors(world);
    queue->allowed += grant.more;
    queue->spent = world->options.route_work - (grant.unused > 0 ? (int32_t)grant.unused : 0);
    if (status != ASC_OK || grant.is_done) {
        end_search(world);
    }
    *is_planned = grant.is_done;
    return status;
}

asc_status asc_simulation_plan_route(asc_simulation *simulation, asc_id actor, asc_vec3 to,
                                     int32_t head_start, asc_navigator *navigator, asc_route *route,
                                     bool *is_planned, asc_error *error) {
    const actor_slot *slot = find_actor(simulation, actor);
    if (slot == NULL || navigator == NULL || route == NULL || is_planned == NULL) {
        return asc_fail(error, INVALID, "planning needs an actor, a navigator, a route and a flag");
    }
    *is_planned = false;
    if (navigator->finder.search.graph.who.map != simulation->map) {
        return asc_fail(error, INVALID, "the navigator is not of the simulation's map");
    }
    if (!vec3_is_finite(to)) {
        return asc_fail(error, INVALID, "the goal of a route must be finite");
    }
    if (!asc_valid_range((float)head_start, 0, MOST_HEAD_START, "the head start", error)) {
        return INVALID;
    }
    route_queue *queue = &simulation->count.routes;
    bool is_searching = queue->allowed > 0 && queue->searcher == actor;
    if (is_searching && vec3_length(vec3_subtract(to, queue->last_to)) > LEAP_METRES) {
        end_search(simulation);
        is_searching = false;
    }
    const route_claim claim = {actor, renew_ticket(simulation, actor) + head_start};
    const bool has_work = queue->spent < simulation->options.route_work;
    if (is_searching || (has_work && begin_search(simulation, slot, to))) {
        queue->last_to = to;
        return has_work ? search_on(simulation, navigator, route, is_planned, error) : ASC_OK;
    }
    if (claim.ticks > queue->next_first.ticks) {
        queue->next_first = claim;
    }
    return ASC_OK;
}
