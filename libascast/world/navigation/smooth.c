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

// Makes one trial towards the furthest stop in reach of `from`, which is then its next.
static void seek_furthest(smoother *state, walker *who, int32_t from) {
    route_stop *stops = state->stops;
    const int32_t count = state->count;
    if (state->reached == 0) {
        state->reached = from + 1;
        state->failed = count;
    }
    if (state->failed - state->reached <= 1) {
        stops[from].next = state->reached;
        state->reached = state->failed = 0;
        return;
    }
    const int32_t doubled =
        2 * state->reached - from < count ? 2 * state->reached - from : count - 1;
    const int32_t trial = state->failed == count ? doubled : (state->reached + state->failed) / 2;
    *(is_shortcut(who, &stops[from], &stops[trial]) ? &state->reached : &state->failed) = trial;
}

static void settle(smoother *state, int32_t stop) {
    state->at = stop;
    state->stops[++state->kept] = state->stops[stop];
    state->reached = state->failed = 0;
}

// The furthest stop in reach may lie well past the corner that hid the rest. This makes one trial
// towards taking out the next bend, or else moving it back to the corner.
static void tighten_bend(smoother *state, walker *who) {
    route_stop *stops = state->stops;
    const int32_t from = state->at, bend = stops[from].next, to = stops[bend].next;
    if (state->reached == 0) {
        if (is_shortcut(who, &stops[from], &stops[to])) {
            stops[from].next = to;
        } else {
            state->reached = bend;
            state->failed = from;
        }
    } else if (state->reached - state->failed > 1) {
        const int32_t trial = (state->reached + state->failed) / 2;
        const bool will_do = is_shortcut(who, &stops[trial], &stops[to]) &&
                             is_shortcut(who, &stops[from], &stops[trial]);
        *(will_do ? &state->reached : &state->failed) = trial;
    } else {
        stops[state->reached].next = to;
        settle(state, state->reached);
    }
}

void asc_smooth_some(smoother *state, walker *who) {
    const int32_t bend = state->stops[state->at].next;
    if (bend == 0) {
        seek_furthest(state, who, state->at);
    } else if (bend == state->count - 1) {
        settle(state, bend);
    } else if (state->stops[bend].next == 0) {
        seek_furthest(state, who, bend);
    } else {
        tighten_bend(state, who);
    }
}
