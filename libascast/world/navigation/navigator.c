// Makes navigators, and readies them for each query.
#include "world/navigation/navigator.h"

#include "base/error.h"
#include "base/options.h"
#include "base/vector.h"
#include "world/lookup.h"
#include "world/movement/motion.h"
#include "world/validate.h"

#include <float.h>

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
    walker who = {map, asc_body_default(), given.speed, given.max_drop, 0};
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
    if (navigator == NULL) {
        return NULL;
    }
    navigator->finder.search.graph = graph;
    if (asc_search_prepare(&navigator->finder.search, error) != ASC_OK) {
        asc_navigator_destroy(navigator);
        return NULL;
    }
    return navigator;
}

void asc_navigator_destroy(asc_navigator *navigator) {
    if (navigator == NULL) {
        return;
    }
    const asc_allocator allocator = navigator->finder.search.graph.allocator;
    asc_free_pathfinder(&navigator->finder);
    asc_release(&allocator, navigator->flood.waiting.items);
    asc_release(&allocator, navigator->waypoints.items);
    asc_release(&allocator, navigator);
}

asc_status asc_start_query(asc_navigator *navigator, asc_vec3 from, asc_vec3 to, asc_error *error) {
    if (navigator == NULL) {
        return asc_fail(error, INVALID, "the navigator is NULL");
    }
    if (!vec3_is_finite(from) || !vec3_is_finite(to)) {
        return asc_fail(error, INVALID, "the points of a query must be finite");
    }
    const asc_status status = map_readiness(navigator->finder.search.graph.who.map, error);
    return status == ASC_OK ? asc_search_catch_up(&navigator->finder.search, error) : status;
}

bool asc_made_space(asc_navigator *navigator, asc_status status) {
    if (status == ASC_ERROR_LIMIT) {
        asc_lattice_clear(&navigator->finder.search.graph);
    }
    return status == ASC_ERROR_LIMIT;
}
