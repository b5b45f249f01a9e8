#include "world/navigation/pathfinder.h"

#include "base/error.h"
#include "base/vector.h"
#include "world/lookup.h"
#include "world/validate.h"

// Within this many metres, the straight way is tried before any search.
#define LONGEST_BEELINE 20.0F
// Where the guide knows no way, a search ends after this part of its effort has brought no gain.
enum { BARRED_PATIENCE_PARTS = 8 };

asc_status asc_start_query(asc_navigator *navigator, asc_vec3 from, asc_vec3 to, asc_error *error) {
    if (navigator == NULL) {
        return asc_fail(error, INVALID, "the navigator is NULL");
    }
    if (!vec3_is_finite(from) || !vec3_is_finite(to)) {
        return asc_fail(error, INVALID, "the points of a query must be finite");
    }
    const asc_status status = map_readiness(navigator->search.graph.who.map, error);
    return status == ASC_OK ? asc_search_catch_up(&navigator->search, error) : status;
}

bool asc_made_space(asc_navigator *navigator, asc_status status) {
    if (status == ASC_ERROR_LIMIT) {
        asc_lattice_clear(&navigator->search.graph);
    }
    return status == ASC_ERROR_LIMIT;
}

// Whether the goal is one short leg from a point, and if so the cost of that leg.
static bool can_finish(const lattice *graph, asc_vec3 from, asc_vec3 goal, float *cost) {
    const float reach = SEARCH_END_REACH * graph->spacing;
    leg walked;
    if (fabsf(goal.x - from.x) > reach || fabsf(goal.y - from.y) > reach ||
        !asc_rehearse_leg(&graph->who, from, vec3_plan(goal), &walked)) {
        return false;
    }
    *cost = walked.cost;
    return fabsf(walked.end.z - goal.z) <= SKIN;
}

// Lays out the stops from `from`, through the nodes that lead to `last`, to `end`.
static asc_status trace_back(asc_navigator *navigator, asc_vec3 from, int32_t last, route_stop end,
                             asc_error *error) {
    const lattice *graph = &navigator->search.graph;
    int32_t count = 2;
    for (int32_t at = last; at != ASC_NONE; at = graph->nodes.items[at].previous) {
        count++;
    }
    navigator->stops.count = 0;
    if (!ASC_RESERVE(&graph->allocator, navigator->stops, count, error)) {
        return ASC_ERROR_MEMORY;
    }
    route_stop *stops = navigator->stops.items;
    navigator->stops.count = count;
    stops[0] = (route_stop){.position = from};
    stops[--count] = end;
    for (int32_t at = last; at != ASC_NONE; at = graph->nodes.items[at].previous) {
        const node *place = &graph->nodes.items[at];
        stops[--count] = (route_stop){.position = node_position(graph, place), .cost = place->cost};
    }
    return ASC_OK;
}

// Whether the straight way is plain walking, which no search could better.
static bool has_beeline(const walker *who, asc_vec3 from, asc_vec3 goal, float *cost) {
    const float length = vec3_length(vec3_subtract(goal, from));
    leg walked;
    if (length > LONGEST_BEELINE || from.z != goal.z ||
        !asc_walk_leg(who, from, vec3_plan(goal), false, &walked)) {
        return false;
    }
    *cost = walked.cost;
    return walked.end.z == goal.z && walked.cost <= length + SKIN;
}

asc_status asc_find_stops(asc_navigator *navigator, quest *asked, asc_error *error) {
    const lattice *graph = &navigator->search.graph;
    route_stop end = {.position = asked->goal};
    asked->spent = 0;
    asked->has_arrived = has_beeline(&graph->who, asked->start, asked->goal, &end.cost) ||
                         can_finish(graph, asked->start, asked->goal, &end.cost);
    if (asked->has_arrived) {
        return trace_back(navigator, asked->start, ASC_NONE, end, error);
    }
    asc_status status = asc_search_start(&navigator->search, asked->start, &asked->goal, error);
    int32_t index = ASC_NONE, before_end = ASC_NONE, last_gain = 0;
    float nearest = INFINITY;
    end = (route_stop){.position = asked->start};
    for (; status == ASC_OK && asked->spent < asked->effort; asked->spent++) {
        status = asc_search_next(&navigator->search, &index, error);
        if (status != ASC_OK || index == ASC_NONE) {
            break;
        }
        const node *place = &graph->nodes.items[index];
        float cost = 0;
        asked->has_arrived = can_finish(graph, node_position(graph, place), asked->goal, &cost);
        if (asked->has_arrived) {
            end = (route_stop){.position = asked->goal, .cost = place->cost + cost};
            return trace_back(navigator, asked->start, index, end, error);
        }
        if (place->to_go < nearest) {
            nearest = place->to_go;
            before_end = place->previous;
            end = (route_stop){.position = node_position(graph, place), .cost = place->cost};
            last_gain = asked->spent;
        } else if (nearest >= BARRIER_TOLL &&
                   asked->spent - last_gain > asked->effort / BARRED_PATIENCE_PARTS) {
            asked->spent = asked->effort;
            break;
        }
    }
    return status == ASC_OK ? trace_back(navigator, asked->start, before_end, end, error) : status;
}
