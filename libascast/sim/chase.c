// Steers one actor after another along a route that is kept fresh.
#include <ascast/chase.h>
#include <ascast/vector.h>

#include "sim/state.h"
#include "world/validate.h"

enum { TICKS_BETWEEN_ROUTES = ASC_TICKS_PER_SECOND / 2 };

// Beyond this, a route costs most to plan and goes stale slowest, so it is kept for longer.
#define FAR_METRES 20.0F
enum { TICKS_BETWEEN_FAR_ROUTES = 4 * TICKS_BETWEEN_ROUTES };

// This near, and with nothing between, it goes straight: a route's goal is up to half a second old.
#define POUNCE_METRES 2.5F

static bool can_pounce(const asc_map *map, const asc_body *body, const asc_body *quarry) {
    const asc_vec3 step = {0, 0, body->step_height};
    return vec3_length(vec3_subtract(quarry->position, body->position)) < POUNCE_METRES &&
           asc_map_line_is_clear(map, vec3_add(body->position, step),
                                 vec3_add(quarry->position, step), ASC_BLOCKS_BODIES);
}

static bool is_route_due(const asc_chase *chase, float metres) {
    const bool can_wait = metres > FAR_METRES && chase->route.next < chase->route.count;
    return chase->ticks <= 0 ||
           chase->ticks >= (can_wait ? TICKS_BETWEEN_FAR_ROUTES : TICKS_BETWEEN_ROUTES);
}

asc_status asc_simulation_chase(asc_simulation *simulation, asc_id actor, asc_id quarry,
                                float speed, asc_chase *chase, asc_navigator *navigator,
                                asc_error *error) {
    actor_slot *self = find_actor(simulation, actor);
    const actor_slot *other = find_actor(simulation, quarry);
    if (self == NULL || other == NULL || chase == NULL || navigator == NULL) {
        return asc_fail(error, INVALID, "a chase needs two actors, its memory and a navigator");
    }
    if (!asc_valid_range(speed, 0, ASC_BODY_MAX_SPEED, "the speed of a chase", error)) {
        return INVALID;
    }
    const asc_body *body = body_of(simulation, self);
    const asc_body *goal = body_of(simulation, other);
    if (is_route_due(chase, vec3_length(vec3_subtract(goal->position, body->position)))) {
        bool is_planned = false;
        const asc_status status = asc_simulation_plan_route(
            simulation, actor, goal->position, 0, navigator, &chase->route, &is_planned, error);
        if (status != ASC_OK) {
            return status;
        }
        chase->ticks = is_planned ? 1 : 0;
    } else {
        chase->ticks++;
    }
    asc_vec3 way = asc_route_follow(&chase->route, simulation->map, body, 0);
    if (can_pounce(simulation->map, body, goal)) {
        way = vec3_unit_or_zero(
            vec2_raise(vec3_plan(vec3_subtract(goal->position, body->position)), 0));
    }
    self->actor.wish = vec3_scale(way, speed);
    self->actor.yaw = vec3_is_zero(way) ? self->actor.yaw : asc_yaw_of(way);
    return ASC_OK;
}
