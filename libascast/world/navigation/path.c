// Finds whole paths, or makes sure that there is none.
#include "base/error.h"
#include "base/vector.h"
#include "world/navigation/navigator.h"

enum { DOUBTFUL_NODES = 500 };

// Whether the goal may be shut in: the guide says so, or many nodes have brought no gain.
static bool is_in_doubt(const pathfinder *finder) {
    const quest *asked = &finder->quest;
    return !asked->is_over && asked->spent > 0 &&
           (asked->fruitless > DOUBTFUL_NODES ||
            (asked->least_to_go >= BARRIER_TOLL && !finder->search.way.is_shut_in));
}

// A search that is in doubt takes turns with a flood back from the goal. Whichever end is shut
// in, the work is then in proportion to the smaller side.
static asc_status pursue(asc_navigator *navigator, asc_error *error) {
    pathfinder *finder = &navigator->finder;
    backflood *flood = &navigator->flood;
    asc_status status = ASC_OK;
    flood->stage = FLOOD_UNSTARTED;
    while (status == ASC_OK && !finder->quest.is_over && flood->stage != FLOOD_SHUT_IN) {
        status = asc_advance_quest(finder, error);
        if (status == ASC_OK && is_in_doubt(finder)) {
            status = asc_advance_flood(flood, &finder->search, error);
        }
    }
    return status;
}

// Leaves no stops if there is no way.
static asc_status find_whole_way(asc_navigator *navigator, asc_vec3 from, asc_vec3 to,
                                 asc_error *error) {
    pathfinder *finder = &navigator->finder;
    walker *who = &finder->search.graph.who;
    leg start, goal;
    finder->stops.count = 0;
    if (!asc_find_footing(who, from, &start) || !asc_find_footing(who, to, &goal)) {
        return ASC_OK;
    }
    asc_status status = asc_start_quest(finder, start.end, goal.end, INT32_MAX, error);
    status = status == ASC_OK ? pursue(navigator, error) : status;
    if (!finder->quest.has_arrived) {
        finder->stops.count = 0;
    }
    return status;
}

asc_status asc_navigator_find_path(asc_navigator *navigator, asc_vec3 from, asc_vec3 to,
                                   asc_path *path, asc_error *error) {
    asc_status status = asc_start_query(navigator, from, to, error);
    if (status != ASC_OK) {
        return status;
    }
    if (path == NULL) {
        return asc_fail(error, ASC_ERROR_ARGUMENT, "the path is NULL");
    }
    navigator->plan.allowed = 0;
    status = find_whole_way(navigator, from, to, error);
    if (asc_made_space(navigator, status)) {
        status = find_whole_way(navigator, from, to, error);
    }
    if (status != ASC_OK) {
        return status;
    }
    lattice *graph = &navigator->finder.search.graph;
    smoother smoothing = smoother_of(&navigator->finder);
    while (!is_smooth(&smoothing)) {
        asc_smooth_some(&smoothing, &graph->who);
    }
    const route_stop *stops = smoothing.stops;
    const int32_t count = smoothing.kept;
    if (!ASC_RESERVE(&graph->allocator, navigator->waypoints, count, error)) {
        return ASC_ERROR_MEMORY;
    }
    *path = (asc_path){.waypoints = navigator->waypoints.items, .count = count};
    for (int32_t i = 0; i < count; i++) {
        navigator->waypoints.items[i] = stops[i + 1].position;
        path->length += vec3_length(vec3_subtract(stops[i + 1].position, stops[i].position));
    }
    return ASC_OK;
}
