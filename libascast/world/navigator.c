// The navigator's queries: they join the caller's points to the lattice, run a search and turn its
// result into an answer.
#include <ascast/route.h>

#include "base/error.h"
#include "base/options.h"
#include "base/vector.h"
#include "world/lookup.h"
#include "world/motion.h"
#include "world/search.h"
#include "world/smooth.h"
#include "world/validate.h"

#include <float.h>
#include <string.h>

// Any aisle this much wider than the body has a line of points along it.
#define WIDEST_OWN_SPACING 0.5F

enum { MOST_NODES = 1 << 28 };

struct asc_navigator {
    search search;
    ASC_ARRAY(route_stop) route;
    ASC_ARRAY(asc_vec3) waypoints;
};

void asc_navigator_options_init(asc_navigator_options *options, size_t size) {
    const asc_body body = asc_body_default();
    const asc_navigator_options defaults = {.radius = body.radius,
                                            .height = body.height,
                                            .step_height = body.step_height,
                                            .max_drop = 2,
                                            .speed = 4,
                                            .max_nodes = 1 << 20};
    asc_options_fill(options, size, &defaults, sizeof defaults);
}

// The tile size times a power of two, so that points lie along the middles of doorways.
static float spacing_for(float tile_size) {
    float spacing = tile_size;
    while (spacing <= WIDEST_OWN_SPACING / 2) {
        spacing *= 2;
    }
    while (spacing > WIDEST_OWN_SPACING) {
        spacing /= 2;
    }
    return spacing;
}

static bool valid_options(const asc_navigator_options *options, asc_error *error) {
    return asc_valid_range(options->max_drop, 0, FLT_MAX, "the navigator's max_drop", error) &&
           asc_valid_range(options->speed, 0.1F, ASC_BODY_MAX_SPEED, "the navigator's speed",
                           error) &&
           (options->spacing == 0 ||
            asc_valid_range(options->spacing, 0.05F, 8, "the navigator's spacing", error)) &&
           asc_valid_range((float)options->max_nodes, 1, MOST_NODES, "the navigator's max_nodes",
                           error);
}

asc_navigator *asc_navigator_create(const asc_map *map, const asc_navigator_options *options,
                                    asc_error *error) {
    asc_navigator_options given;
    asc_navigator_options_init(&given, sizeof given);
    if (options != NULL && !ASC_READ_OPTIONS(asc_navigator_options, given, options, error)) {
        return NULL;
    }
    walker who = {map, asc_body_default(), given.speed, given.max_drop};
    who.body.radius = given.radius;
    who.body.height = given.height;
    who.body.step_height = given.step_height;
    if (!asc_valid_map(map, error) || !valid_options(&given, error) ||
        !asc_valid_body(&who.body, error)) {
        return NULL;
    }
    const asc_allocator allocator = asc_allocator_or_heap(given.allocator);
    asc_navigator *navigator = asc_allocate(&allocator, 1, sizeof *navigator, error);
    if (navigator != NULL) {
        navigator->search.graph =
            (lattice){.allocator = allocator,
                      .who = who,
                      .spacing = given.spacing > 0 ? given.spacing : spacing_for(map->tile_size),
                      .max_nodes = given.max_nodes};
    }
    return navigator;
}

void asc_navigator_destroy(asc_navigator *navigator) {
    if (navigator == NULL) {
        return;
    }
    const asc_allocator allocator = navigator->search.graph.allocator;
    asc_search_free(&navigator->search);
    asc_release(&allocator, navigator->route.items);
    asc_release(&allocator, navigator->waypoints.items);
    asc_release(&allocator, navigator);
}

// Checks a query, and brings what has been learnt up to date.
static asc_status start_query(asc_navigator *navigator, asc_vec3 from, asc_vec3 to,
                              asc_error *error) {
    if (navigator == NULL) {
        return asc_fail(error, INVALID, "the navigator is NULL");
    }
    if (!vec3_is_finite(from) || !vec3_is_finite(to)) {
        return asc_fail(error, INVALID, "the points of a query must be finite");
    }
    const asc_status status = map_readiness(navigator->search.graph.who.map, error);
    return status == ASC_OK ? asc_search_catch_up(&navigator->search, error) : status;
}

// Whether a query should be run again because the lattice was full. It may have been full of what
// earlier queries left, so it is emptied.
static bool made_space(asc_navigator *navigator, asc_status status) {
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

// Lays out the route from `from`, through the nodes that lead to `last`, to `end`.
static asc_status trace_back(asc_navigator *navigator, asc_vec3 from, int32_t last, route_stop end,
                             asc_error *error) {
    const lattice *graph = &navigator->search.graph;
    int32_t count = 2;
    for (int32_t at = last; at != ASC_NONE; at = graph->nodes.items[at].previous) {
        count++;
    }
    if (!ASC_RESERVE(&graph->allocator, navigator->route, count, error)) {
        return ASC_ERROR_MEMORY;
    }
    route_stop *stops = navigator->route.items;
    navigator->route.count = count;
    stops[0] = (route_stop){.position = from};
    stops[--count] = end;
    for (int32_t at = last; at != ASC_NONE; at = graph->nodes.items[at].previous) {
        const node *place = &graph->nodes.items[at];
        stops[--count] = (route_stop){.position = node_position(graph, place), .cost = place->cost};
    }
    return ASC_OK;
}

// Leaves the route empty if there is none. With an effort above 0, it settles for the nearest node.
static asc_status find_route(asc_navigator *navigator, asc_vec3 from, asc_vec3 to, int32_t effort,
                             asc_error *error) {
    const lattice *graph = &navigator->search.graph;
    leg start, goal;
    float cost = 0;
    navigator->route.count = 0;
    goal.end = to;
    if (!asc_find_footing(&graph->who, from, &start) ||
        (!asc_find_footing(&graph->who, to, &goal) && effort == 0)) {
        return ASC_OK;
    }
    if (can_finish(graph, start.end, goal.end, &cost)) {
        return trace_back(navigator, start.end, ASC_NONE,
                          (route_stop){.position = goal.end, .cost = cost}, error);
    }
    asc_status status = asc_search_start(&navigator->search, start.end, &goal.end, error);
    int32_t index = ASC_NONE, best = ASC_NONE;
    float nearest = INFINITY;
    for (int32_t spent = 0; status == ASC_OK && (effort == 0 || spent < effort); spent++) {
        status = asc_search_next(&navigator->search, &index, error);
        if (status != ASC_OK || index == ASC_NONE) {
            break;
        }
        const node *place = &graph->nodes.items[index];
        if (can_finish(graph, node_position(graph, place), goal.end, &cost)) {
            return trace_back(navigator, start.end, index,
                              (route_stop){.position = goal.end, .cost = place->cost + cost},
                              error);
        }
        if (place->to_go < nearest) {
            nearest = place->to_go;
            best = index;
        }
    }
    if (status != ASC_OK || effort == 0 || best == ASC_NONE) {
        return status;
    }
    const node *last = &graph->nodes.items[best];
    return trace_back(navigator, start.end, last->previous,
                      (route_stop){.position = node_position(graph, last), .cost = last->cost},
                      error);
}

static asc_status find_path(asc_navigator *navigator, asc_vec3 from, asc_vec3 to, int32_t effort,
                            asc_path *path, asc_error *error) {
    asc_status status = start_query(navigator, from, to, error);
    if (status != ASC_OK) {
        return status;
    }
    if (path == NULL) {
        return asc_fail(error, INVALID, "the path is NULL");
    }
    status = find_route(navigator, from, to, effort, error);
    if (made_space(navigator, status)) {
        status = find_route(navigator, from, to, effort, error);
    }
    if (status != ASC_OK) {
        return status;
    }
    const lattice *graph = &navigator->search.graph;
    route_stop *stops = navigator->route.items;
    const int32_t count = asc_smooth_route(&graph->who, stops, navigator->route.count) - 1;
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

asc_status asc_navigator_find_path(asc_navigator *navigator, asc_vec3 from, asc_vec3 to,
                                   asc_path *path, asc_error *error) {
    return find_path(navigator, from, to, 0, path, error);
}

asc_status asc_route_plan(asc_route *route, asc_navigator *navigator, asc_vec3 from, asc_vec3 to,
                          int32_t effort, asc_error *error) {
    if (route == NULL || effort < 0) {
        return asc_fail(error, INVALID, "the route is NULL, or the effort is negative");
    }
    asc_path path = {0};
    const asc_status status =
        find_path(navigator, from, to, effort > 0 ? effort : INT32_MAX, &path, error);
    if (status == ASC_OK) {
        *route = (asc_route){0};
        for (; route->count < path.count && route->count < ASC_ROUTE_MAX_POINTS; route->count++) {
            route->points[route->count] = path.waypoints[route->count];
        }
    }
    return status;
}

// Marks a zone, and returns 1 if it was not marked before.
static int32_t mark_zone(bool *reached, asc_id zone) {
    if (zone == ASC_NONE || reached[zone]) {
        return 0;
    }
    reached[zone] = true;
    return 1;
}

static asc_status flood_zones(asc_navigator *navigator, asc_vec3 from, bool *reached, int32_t count,
                              asc_error *error) {
    const lattice *graph = &navigator->search.graph;
    memset(reached, 0, (size_t)count * sizeof *reached);
    leg start;
    if (!asc_find_footing(&graph->who, from, &start)) {
        return ASC_OK;
    }
    int32_t found = mark_zone(reached, start.zone);
    asc_status status = asc_search_start(&navigator->search, start.end, NULL, error);
    while (status == ASC_OK && found < count) {
        int32_t index = ASC_NONE;
        status = asc_search_next(&navigator->search, &index, error);
        if (index == ASC_NONE) {
            break;
        }
        found += mark_zone(reached, graph->nodes.items[index].zone);
    }
    return status;
}

asc_status asc_navigator_find_zones(asc_navigator *navigator, asc_vec3 from, bool *reached,
                                    int32_t count, asc_error *error) {
    asc_status status = start_query(navigator, from, from, error);
    if (status != ASC_OK) {
        return status;
    }
    const int32_t zones = navigator->search.graph.who.map->zones.count;
    if (count != zones || (count > 0 && reached == NULL)) {
        return asc_fail(error, INVALID,
                        "`reached` must be an array with one entry for each of the map's %d zones",
                        (int)zones);
    }
    if (count == 0) {
        return ASC_OK;
    }
    status = flood_zones(navigator, from, reached, count, error);
    return made_space(navigator, status) ? flood_zones(navigator, from, reached, count, error)
                                         : status;
}
