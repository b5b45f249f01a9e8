// Plans routes. Unlike a path, a route makes the best of a start or a goal where a body of the
// navigator's size could not stand.
#include "world/navigation/route_plan.h"

#include "base/error.h"
#include "base/trig.h"
#include "base/vector.h"
#include "world/trace/trace.h"
#include "world/validate.h"

// Other starts are tried in rings about the true one, this many metres apart.
#define RING_SPACING 0.75F
enum { RINGS = 4, BEARINGS = 8 };

// Ground with fewer points than this and no way out is a pocket, such as the top of a shelf.
enum { POCKET_POINTS = 400 };

// Metres above the feet at which the way to another start must be clear.
#define ANKLE_HEIGHT 0.1F

static asc_vec3 goal_for(walker *who, asc_vec3 to) {
    leg stood;
    if (asc_find_footing(who, to, &stood)) {
        return stood.end;
    }
    asc_map_floor_below(who->map, to, &to.z);
    return to;
}

static bool find_other_start(walker *who, asc_vec3 from, int32_t index, leg *stood) {
    const int32_t ring = 1 + index / BEARINGS;
    const asc_vec2 bearing = asc_direction((float)(index % BEARINGS) * (2 * ASC_PI / BEARINGS));
    from.z += ANKLE_HEIGHT;
    const asc_vec3 point = add_scaled(from, vec2_raise(bearing, 0), (float)ring * RING_SPACING);
    who->work++;
    return asc_path_is_clear(who->map, from, point, ASC_BLOCKS_BODIES) &&
           asc_find_footing(who, point, stood);
}

static bool is_in_a_pocket(const quest *asked) {
    return !asked->has_arrived && asked->spent < asked->effort && asked->spent < POCKET_POINTS;
}

static void try_next_start(route_plan *plan) {
    plan->other++;
    plan->stage = plan->other < RINGS * BEARINGS ? PLAN_STARTING : PLAN_DONE;
}

static asc_status start_quest(route_plan *plan, pathfinder *finder, asc_error *error) {
    walker *who = &finder->search.graph.who;
    leg stood;
    if (plan->other == ASC_NONE ? !asc_find_footing(who, plan->asked.from, &stood)
                                : !find_other_start(who, plan->asked.from, plan->other, &stood)) {
        try_next_start(plan);
        return ASC_OK;
    }
    plan->stage = PLAN_SEARCHING;
    return asc_start_quest(finder, stood.end, plan->goal, plan->effort, error);
}

static void end_quest(route_plan *plan, const quest *ended) {
    if (is_in_a_pocket(ended) && ended->effort > 2 * ended->spent) {
        plan->effort -= ended->spent;
        try_next_start(plan);
    } else {
        plan->stage = PLAN_DONE;
    }
}

// Any start but the true one is the first waypoint.
static void take_stops(route_plan *plan) {
    asc_route *route = &plan->best;
    *route = (asc_route){0};
    for (int32_t i = plan->other == ASC_NONE ? 1 : 0;
         i <= plan->smoothing.kept && route->count < ASC_ROUTE_MAX_POINTS; i++) {
        route->points[route->count++] = plan->smoothing.stops[i].position;
    }
}

static asc_status advance(route_plan *plan, pathfinder *finder, asc_error *error) {
    if (plan->stage == PLAN_STARTING) {
        return start_quest(plan, finder, error);
    }
    if (!finder->quest.is_over) {
        return asc_advance_quest(finder, error);
    }
    if (plan->stage == PLAN_SEARCHING && is_in_a_pocket(&finder->quest) && plan->best.count > 0) {
        end_quest(plan, &finder->quest);
    } else if (plan->stage == PLAN_SEARCHING) {
        plan->smoothing = smoother_of(finder);
        plan->stage = PLAN_SMOOTHING;
    } else if (!is_smooth(&plan->smoothing) && plan->smoothing.kept < ASC_ROUTE_MAX_POINTS) {
        asc_smooth_some(&plan->smoothing, &finder->search.graph.who);
    } else {
        take_stops(plan);
        end_quest(plan, &finder->quest);
    }
    return ASC_OK;
}

static void begin(asc_navigator *navigator, const route_request *asked) {
    search *state = &navigator->finder.search;
    state->graph.who.work = 0;
    navigator->plan = (route_plan){.asked = *asked,
                                   .age = state->graph.age,
                                   .build = state->build,
                                   .goal = goal_for(&state->graph.who, asked->to),
                                   .effort = asked->effort,
                                   .other = ASC_NONE};
}

static bool can_go_on(const asc_navigator *navigator, const route_request *asked, int64_t allowed) {
    const route_plan *plan = &navigator->plan;
    const search *state = &navigator->finder.search;
    return allowed > 0 && plan->allowed == allowed && plan->age == state->graph.age &&
           plan->build == state->build &&
           vec3_is_zero(vec3_subtract(plan->asked.from, asked->from)) &&
           vec3_is_zero(vec3_subtract(plan->asked.to, asked->to)) &&
           plan->asked.effort == asked->effort;
}

static asc_status work_until(asc_navigator *navigator, int64_t limit, asc_error *error) {
    asc_status status = ASC_OK;
    while (status == ASC_OK && navigator->plan.stage != PLAN_DONE &&
           navigator->finder.search.graph.who.work < limit) {
        status = advance(&navigator->plan, &navigator->finder, error);
    }
    return status;
}

asc_status asc_plan_route_within(asc_navigator *navigator, const route_request *asked,
                                 route_grant *grant, asc_route *route, asc_error *error) {
    asc_status status = asc_start_query(navigator, asked->from, asked->to, error);
    if (status != ASC_OK) {
        return status;
    }
    if (!can_go_on(navigator, asked, grant->before)) {
        begin(navigator, asked);
    }
    const int64_t limit = grant->before + grant->more;
    status = work_until(navigator, limit, error);
    if (asc_made_space(navigator, status)) {
        begin(navigator, asked);
        status = work_until(navigator, limit, error);
    }
    navigator->plan.allowed = status == ASC_OK ? limit : 0;
    grant->is_done = status == ASC_OK && navigator->plan.stage == PLAN_DONE;
    grant->unused = limit - navigator->finder.search.graph.who.work;
    if (grant->is_done) {
        *route = navigator->plan.best;
    }
    return status;
}

asc_status asc_route_plan(asc_route *route, asc_navigator *navigator, asc_vec3 from, asc_vec3 to,
                          int32_t effort, asc_error *error) {
    if (route == NULL || effort < 0) {
        return asc_fail(error, INVALID, "the route is NULL, or the effort is negative");
    }
    const route_request asked = {from, to, effort > 0 ? effort : INT32_MAX};
    return asc_plan_route_within(navigator, &asked, &(route_grant){.more = INT64_MAX}, route,
                                 error);
}
