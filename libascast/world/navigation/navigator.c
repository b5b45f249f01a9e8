// Makes navigators, and answers their queries for paths and zones.
#include <ascast/navigation.h>

#include "base/error.h"
#include "base/options.h"
#include "base/vector.h"
#include "world/map.h"
#include "world/movement/motion.h"
#include "world/navigation/pathfinder.h"
#include "world/validate.h"

#include <float.h>
#include <string.h>

// Any aisle this much wider than the body has a line of points along it.
#define WIDEST_OWN_SPACING 0.5F

enum { MOST_NODES = 1 << 28 };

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

bool asc_read_navigator_options(const asc_map *map, const asc_navigator_options *options,
                                lattice *graph, asc_error *error) {
    asc_navigator_options given;
    asc_navigator_options_init(&given, sizeof given);
    if (options != NULL && !ASC_READ_OPTIONS(asc_navigator_options, given, options, error)) {
        return false;
    }
    walker who = {map, asc_body_default(), given.speed, given.max_drop};
    who.body.radius = given.radius;
    who.body.height = given.height;
    who.body.step_height = given.step_height;
    if (!asc_valid_map(map, error) || !valid_options(&given, error) ||
        !asc_valid_body(&who.body, error)) {
        return false;
    }
    *graph = (lattice){.allocator = asc_allocator_or_heap(given.allocator),
                       .who = who,
                       .spacing = given.spacing > 0 ? given.spacing : spacing_for(map->tile_size),
                       .max_nodes = given.max_nodes};
    return true;
}

asc_navigator *asc_navigator_create(const asc_map *map, const asc_navigator_options *options,
                                    asc_error *error) {
    lattice graph;
    if (!asc_read_navigator_options(map, options, &graph, error)) {
        return NULL;
    }
    asc_navigator *navigator = asc_allocate(&graph.allocator, 1, sizeof *navigator, error);
    if (navigator != NULL) {
        navigator->search.graph = graph;
    }
    return navigator;
}

void asc_navigator_destroy(asc_navigator *navigator) {
    if (navigator == NULL) {
        return;
    }
    const asc_allocator allocator = navigator->search.graph.allocator;
    asc_search_free(&navigator->search);
    asc_release(&allocator, navigator->stops.items);
    asc_release(&allocator, navigator->waypoints.items);
    asc_release(&allocator, navigator);
}

// Leaves no stops if there is no way.
static asc_status find_whole_way(asc_navigator *navigator, asc_vec3 from, asc_vec3 to,
                                 asc_error *error) {
    const walker *who = &navigator->search.graph.who;
    leg start, goal;
    quest asked = {.effort = INT32_MAX};
    asc_status status = ASC_OK;
    if (asc_find_footing(who, from, &start) && asc_find_footing(who, to, &goal)) {
        asked.start = start.end;
        asked.goal = goal.end;
        status = asc_find_stops(navigator, &asked, error);
    }
    if (!asked.has_arrived) {
        navigator->stops.count = 0;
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
        return asc_fail(error, INVALID, "the path is NULL");
    }
    status = find_whole_way(navigator, from, to, error);
    if (asc_made_space(navigator, status)) {
        status = find_whole_way(navigator, from, to, error);
    }
    if (status != ASC_OK) {
        return status;
    }
    const lattice *graph = &navigator->search.graph;
    route_stop *stops = navigator->stops.items;
    const int32_t count = asc_smooth_route(&graph->who, stops, navigator->stops.count) - 1;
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
    asc_status status = asc_start_query(navigator, from, from, error);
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
    return asc_made_space(navigator, status) ? flood_zones(navigator, from, reached, count, error)
                                             : status;
}
