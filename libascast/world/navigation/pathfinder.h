// Turns a search of the lattice into a way from one standing place to another, a little at a time.
#ifndef ASC_WORLD_NAVIGATION_PATHFINDER_H
#define ASC_WORLD_NAVIGATION_PATHFINDER_H

#include "world/navigation/search.h"
#include "world/navigation/smooth.h"

typedef struct quest {
    asc_vec3 start, goal;
    int32_t effort; // the most nodes to close
    int32_t spent;  // all the effort, if it gave up
    bool is_over, has_arrived;

    // The node that seems nearest to the goal so far.
    route_stop nearest;
    int32_t before_nearest;
    float least_to_go;
    int32_t fruitless; // nodes closed since
} quest;

typedef struct pathfinder {
    search search;
    quest quest;
    // Once the quest is over: the way from the start to the goal, or else to the place that seems
    // nearest to it. It is not yet smoothed.
    ASC_ARRAY(route_stop) stops;
} pathfinder;

// A quest may be over as soon as it has started.
asc_status asc_start_quest(pathfinder *finder, asc_vec3 start, asc_vec3 goal, int32_t effort,
                           asc_error *error);

// Does the next piece of work on a quest that is not over.
asc_status asc_advance_quest(pathfinder *finder, asc_error *error);

static inline smoother smoother_of(const pathfinder *finder) {
    return (smoother){.stops = finder->stops.items, .count = finder->stops.count};
}

void asc_free_pathfinder(pathfinder *finder);

#endif
