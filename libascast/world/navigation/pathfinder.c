#include "world/navigation/pathfinder.h"

#include "base/vector.h"

#include <math.h>

// Within this many metres, the straight way is tried before any search.
#define LONGEST_BEELINE 20.0F
// Where the guide knows no way, a search ends after this part of its effort has brought no gain.
enum { BARRED_PATIENCE_PARTS = 8 };

// Lays out the stops from the start, through the nodes that lead to `last`, to `end`.
static asc_status trace_back(pathfinder *finder, int32_t last, route_stop end, asc_error *error) {
    const lattice *graph = &finder->search.graph;
    int32_t count = 2;
    for (int32_t at = last; at != ASC_NONE; at = graph->nodes.items[at].previous) {
        count++;
    }
    finder->stops.count = 0;
    if (!ASC_RESERVE(&graph->allocator, finder->stops, count, error)) {
        return ASC_ERROR_MEMORY;
    }
    route_stop *stops = finder->stops.items;
    finder->stops.count = count;
    stops[0] = (route_stop){.position = finder->quest.start};
    stops[--count] = end;
    for (int32_t at = last; at != ASC_NONE; at = graph->nodes.items[at].previous) {
        const node *place = &graph->nodes.items[at];
        stops[--count] = (route_stop){.position = node_position(graph, place), .cost = place->cost};
    }
    return ASC_OK;
}

// Whether the straight way is plain walking, which no search could better.
static bool has_beeline(walker *who, asc_vec3 from, asc_vec3 goal, float *cost) {
    const float length = vec3_length(vec3_subtract(goal, from));
    leg walked;
    if (length > LONGEST_BEELINE || from.z != goal.z ||
        !asc_walk_leg(who, from, vec3_plan(goal), false, &walked)) {
        return false;
    }
    *cost = walked.cost;
    return walked.end.z == goal.z && walked.cost <= length + SKIN;
}

static asc_status finish(pathfinder *finder, int32_t last, route_stop end, asc_error *error) {
    finder->quest.is_over = true;
    return trace_back(finder, last, end, error);
}

asc_status asc_start_quest(pathfinder *finder, asc_vec3 start, asc_vec3 goal, int32_t effort,
                           asc_error *error) {
    lattice *graph = &finder->search.graph;
    route_stop end = {.position = goal};
    const bool is_near = has_beeline(&graph->who, start, goal, &end.cost) ||
                         asc_can_finish(graph, start, goal, &end.cost);
    finder->quest = (quest){.start = start,
                            .goal = goal,
                            .effort = effort,
                            .has_arrived = is_near,
                            .nearest = {.position = start},
                            .before_nearest = ASC_NONE,
                            .least_to_go = INFINITY};
    return is_near ? finish(finder, ASC_NONE, end, error)
                   : asc_search_start(&finder->search, start, goal, error);
}

asc_status asc_advance_quest(pathfinder *finder, asc_error *error) {
    if (!asc_search_is_ready(&finder->search)) {
        return asc_search_make_ready(&finder->search, error);
    }
    lattice *graph = &finder->search.graph;
    quest *asked = &finder->quest;
    int32_t index = ASC_NONE;
    const asc_status status =
        asked->spent < asked->effort ? asc_search_next(&finder->search, &index, error) : ASC_OK;
    if (status != ASC_OK || index == ASC_NONE) {
        return status != ASC_OK ? status
                                : finish(finder, asked->before_nearest, asked->nearest, error);
    }
    const node *place = &graph->nodes.items[index];
    float cost = 0;
    asked->has_arrived = asc_can_finish(graph, node_position(graph, place), asked->goal, &cost);
    if (asked->has_arrived) {
        return finish(finder, index,
                      (route_stop){.position = asked->goal, .cost = place->cost + cost}, error);
    }
    asked->spent++;
    asked->fruitless++;
    if (place->to_go < asked->least_to_go) {
        asked->least_to_go = place->to_go;
        asked->before_nearest = place->previous;
        asked->nearest = (route_stop){.position = node_position(graph, place), .cost = place->cost};
        asked->fruitless = 0;
    } else if (asked->least_to_go >= BARRIER_TOLL &&
               asked->fruitless > asked->effort / BARRED_PATIENCE_PARTS) {
        asked->spent = asked->effort;
    }
    return ASC_OK;
}

void asc_free_pathfinder(pathfinder *finder) {
    asc_release(&finder->search.graph.allocator, finder->stops.items);
    asc_search_free(&finder->search);
}
