#include "hud/wayfinder.h"

enum {
    LOOK_TICKS = ASC_TICKS_PER_SECOND / 6,
    LEAST_TICKS_BETWEEN_SEARCHES = ASC_TICKS_PER_SECOND,
    // A way that fell short is tried again after this long, since a door may have opened.
    RETRY_TICKS = 3 * ASC_TICKS_PER_SECOND,
    // The far part of a long way is left for later.
    SEARCH_EFFORT = 600,
};

#define OVER_FURNITURE_METRES 1.5F
#define STRIDE_METRES 1.5F
#define PASSED_METRES 1.2F
#define MOVED_METRES 3.0F
// A stroll, so that no way goes against an escalator.
#define PACE_METRES_A_SECOND 1.3F

static wayfinder afresh(asc_navigator *navigator, int32_t tick) {
    return (wayfinder){.navigator = navigator,
                       .planned_tick = tick - RETRY_TICKS,
                       .looked_tick = tick - LOOK_TICKS};
}

bool wayfinder_start(wayfinder *finder, const run *played, asc_error *error) {
    asc_navigator_options options;
    asc_navigator_options_init(&options, sizeof options);
    options.speed = PACE_METRES_A_SECOND;
    *finder = afresh(asc_navigator_create(played->map, &options, error), played->state.tick);
    return finder->navigator != NULL;
}

void wayfinder_end(wayfinder *finder) {
    asc_navigator_destroy(finder->navigator);
    finder->navigator = NULL;
}

// Nothing taller than furniture is in between, and there is floor all the way.
static bool is_plain_walk(const asc_map *map, asc_vec3 from, asc_vec3 to) {
    from.z += OVER_FURNITURE_METRES;
    to.z += OVER_FURNITURE_METRES;
    if (!asc_map_line_is_clear(map, from, to, ASC_BLOCKS_BODIES)) {
        return false;
    }
    const int32_t strides = (int32_t)(asc_vec3_distance(from, to) / STRIDE_METRES) + 1;
    for (int32_t stride = 1; stride < strides; stride++) {
        const asc_vec3 point = asc_vec3_mix(from, to, (float)stride / (float)strides);
        float floor = 0;
        if (!asc_map_floor_below(map, point, &floor) ||
            point.z - floor > 2 * OVER_FURNITURE_METRES) {
            return false;
        }
    }
    return true;
}

// Passes the corners that can be cut. False if the route is of no use from here.
static bool keep_to_route(asc_route *route, const asc_map *map, asc_vec3 feet) {
    const int32_t first = route->next;
    while (route->next < route->count &&
           (asc_vec3_distance(feet, route->points[route->next]) < PASSED_METRES ||
            (route->next + 1 < route->count &&
             is_plain_walk(map, feet, route->points[route->next + 1])))) {
        route->next++;
    }
    return route->next < route->count &&
           (route->next > first || is_plain_walk(map, feet, route->points[route->next]));
}

// A target may be in the air, or on a counter.
static asc_vec3 goal_of(const run *played) {
    asc_vec3 goal = played->state.target;
    (void)asc_map_floor_below(played->map, goal, &goal.z);
    return goal;
}

bool wayfinder_follow(wayfinder *finder, const run *played, asc_error *error) {
    const int32_t tick = played->state.tick;
    // A new run sets the clock back.
    if (tick < finder->looked_tick) {
        *finder = afresh(finder->navigator, tick);
    }
    if (tick - finder->looked_tick < LOOK_TICKS) {
        return true;
    }
    finder->looked_tick = tick;
    const asc_vec3 feet = player_feet(played), goal = goal_of(played);
    finder->is_straight = is_plain_walk(played->map, feet, goal);
    const bool is_same_goal = asc_vec3_distance(goal, finder->goal) < MOVED_METRES;
    if (finder->is_straight || (is_same_goal && keep_to_route(&finder->route, played->map, feet))) {
        return true;
    }
    const bool is_same_start = asc_vec3_distance(feet, finder->origin) < MOVED_METRES;
    if (played->state.objective == finder->objective &&
        tick - finder->planned_tick <
            (is_same_goal && is_same_start ? RETRY_TICKS : LEAST_TICKS_BETWEEN_SEARCHES)) {
        finder->is_straight = !is_same_goal;
        return true;
    }
    finder->origin = feet;
    finder->goal = goal;
    finder->objective = played->state.objective;
    finder->planned_tick = tick;
    if (asc_route_plan(&finder->route, finder->navigator, feet, goal, SEARCH_EFFORT, error) !=
        ASC_OK) {
        return false;
    }
    (void)keep_to_route(&finder->route, played->map, feet);
    return true;
}

signpost wayfinder_signpost(const wayfinder *finder, const run *played) {
    const asc_route *route = &finder->route;
    const asc_vec3 target = played->state.target;
    asc_vec3 last = player_feet(played);
    if (finder->is_straight || route->next >= route->count) {
        return (signpost){target, asc_vec3_distance(last, target), true};
    }
    float metres = 0;
    for (int32_t index = route->next; index < route->count; index++) {
        metres += asc_vec3_distance(last, route->points[index]);
        last = route->points[index];
    }
    return (signpost){route->points[route->next], metres + asc_vec3_distance(last, target), false};
}
