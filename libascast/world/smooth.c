// From each stop that is kept, the furthest one in reach is found by doubling and then halving, so
// that a straight run of n stops takes log n trials, not n.
#include "world/smooth.h"

#include "base/vector.h"
#include "world/gap.h"

// Costs are sampled, so a shortcut may seem dearer by this share plus this many metres.
#define COST_TOLERANCE 1.02F
#define COST_ALLOWANCE 0.5F

// The second pass joins legs that the first ended early, at a stop that was hidden for a moment.
enum { PASSES = 2 };

static bool is_shortcut(const walker *who, const route_stop *from, const route_stop *to) {
    leg walked;
    return asc_walk_leg(who, from->position, vec3_plan(to->position), false, &walked) &&
           fabsf(walked.end.z - to->position.z) <= SKIN &&
           walked.cost <= (to->cost - from->cost) * COST_TOLERANCE + COST_ALLOWANCE;
}

static int32_t furthest_stop(const walker *who, const route_stop *stops, int32_t from,
                             int32_t count) {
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

int32_t asc_smooth_route(const walker *who, route_stop *stops, int32_t count) {
    for (int32_t pass = 0; pass < PASSES; pass++) {
        int32_t kept = 1;
        for (int32_t at = 0; at < count - 1;) {
            at = furthest_stop(who, stops, at, count);
            stops[kept++] = stops[at];
        }
        count = kept;
    }
    return count;
}
