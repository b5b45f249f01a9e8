// From each stop that is kept, the furthest one in reach is found by doubling and then halving, so
// that a straight run of n stops takes log n trials, not n.
#include "world/navigation/smooth.h"

#include "base/vector.h"
#include "world/trace/trace.h"

#include <ascast/fixture.h>

// Costs are sampled, so a shortcut may seem dearer by this share plus this many metres.
#define COST_TOLERANCE 1.02F
#define COST_ALLOWANCE 0.5F

#define RAY_METRES_A_LOOK 8.0F

static bool is_shortcut(walker *who, const route_stop *from, const route_stop *to) {
    // On the level, a ray finds most of what is in the way at a small part of the cost.
    const asc_vec3 waist = {0, 0, who->body.height / 2};
    leg walked;
    who->work += 1 + (int32_t)((to->cost - from->cost) / RAY_METRES_A_LOOK);
    return (from->position.z != to->position.z ||
            asc_path_is_clear(who->map, vec3_add(from->position, waist),
                              vec3_add(to->position, waist), ASC_BLOCKS_BODIES)) &&
           asc_walk_leg(who, from->position, vec3_plan(to->position), false, &walked) &&
           fabsf(walked.end.z - to->position.z) <= SKIN &&
           walked.cost <= (to->cost - from->cost) * COST_TOLERANCE + COST_ALLOWANCE;
}

static int32_t furthest_stop(walker *who, const route_stop *stops, int32_t from, int32_t count) {
    int32_t reached = from + 1, failed = count;
    while (failed - reached > 1) {
        const int32_t doubled = 2 * reached - from < count ? 2 * reached - from : count - 1;
        const int32_t trial = failed == count ? doubled : (reached + failed) / 2;
        if (is_shortcut(who, &stops[from], &stops[trial])) {
            reached = trial;
        } else {
            failed = trial;
        }
    }
    return reached;
}

// The furthest stop in reach may lie well past the corner that hid the rest. This moves the bend
// after `from` back to the corner, or takes it out. Returns whether it took it out.
static bool tighten_bend(walker *who, route_stop *stops, int32_t from) {
    const int32_t bend = stops[from].next, to = stops[bend].next;
    if (is_shortcut(who, &stops[from], &stops[to])) {
        stops[from].next = to;
        return true;
    }
    int32_t failed = from, reached = bend;
    while (reached - failed > 1) {
        const int32_t trial = (reached + failed) / 2;
        if (is_shortcut(who, &stops[trial], &stops[to]) &&
            is_shortcut(who, &stops[from], &stops[trial])) {
            reached = trial;
        } else {
            failed = trial;
        }
    }
    stops[from].next = reached;
    stops[reached].next = to;
    return false;
}

void asc_smooth_some(smoother *state, walker *who) {
    route_stop *stops = state->stops;
    const int32_t at = state->at, bend = stops[at].next, last = state->count - 1;
    if (bend == 0) {
        stops[at].next = furthest_stop(who, stops, at, state->count);
    } else if (bend != last && stops[bend].next == 0) {
        stops[bend].next = furthest_stop(who, stops, bend, state->count);
    } else if (bend == last || !tighten_bend(who, stops, at)) {
        state->at = stops[at].next;
        stops[++state->kept] = stops[state->at];
    }
}
