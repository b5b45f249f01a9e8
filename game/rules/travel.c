#include "rules/travel.h"

#include <math.h>

#define ARRIVAL_DISTANCE 0.9F
#define ARRIVAL_HEIGHT 4.0F
// A route is planned again once its goal has moved this far.
#define STALE_DISTANCE 2.0F

enum {
    SEARCH_EFFORT = 3000,
    LEAST_TICKS_BETWEEN_ROUTES = 30,
    MOST_TRIES = 3,
    MACHINE_HEAD_START_TICKS = 30, // over shoppers, in the queue for a route
};

void travel_start(const agent *self, asc_vec3 goal) {
    self->mind->goal = goal;
    self->mind->route = (asc_route){0};
    self->mind->route_tries = 0;
    self->mind->route_tick = self->played->state.tick - LEAST_TICKS_BETWEEN_ROUTES;
}

static bool has_arrived(const agent *self) {
    const asc_vec3 feet = self->actor->body.position;
    return asc_vec3_length(level_offset(feet, self->mind->goal)) < ARRIVAL_DISTANCE &&
           fabsf(feet.z - self->mind->goal.z) < ARRIVAL_HEIGHT;
}

journey travel(const agent *self, float speed, float altitude) {
    mind *thinking = self->mind;
    if (has_arrived(self)) {
        self->actor->wish = (asc_vec3){0};
        return JOURNEY_ARRIVED;
    }
    const asc_vec3 way =
        asc_route_follow(&thinking->route, self->played->map, &self->actor->body, altitude);
    const bool has_way = asc_vec3_length(way) > 0;
    const bool is_stale = asc_vec3_distance(thinking->goal, thinking->route_goal) > STALE_DISTANCE;
    const int32_t route_age = self->played->state.tick - thinking->route_tick;
    self->actor->wish = asc_vec3_scale(way, speed);
    // A route that has only been stalling for its last second has not got anywhere.
    if (is_stale || (has_way && route_age > 2 * ASC_TICKS_PER_SECOND)) {
        thinking->route_tries = 0;
    }
    if ((!has_way || is_stale) && route_age >= LEAST_TICKS_BETWEEN_ROUTES) {
        if (thinking->route_tries >= MOST_TRIES) {
            return JOURNEY_STUCK;
        }
        thinking->route_wait++;
    }
    return JOURNEY_ON;
}

bool travel_plan(run *played, asc_error *error) {
    agent neediest = {0};
    int32_t longest = 0;
    for (asc_id id = asc_simulation_next_actor(played->simulation, ASC_PLAYER); id != ASC_NONE;
         id = asc_simulation_next_actor(played->simulation, id)) {
        const agent each = agent_of(played, id);
        const int32_t wait = each.mind->route_wait +
                             (each.actor->team == TEAM_MACHINES ? MACHINE_HEAD_START_TICKS : 0);
        if (each.mind->route_wait > 0 && wait > longest) {
            neediest = each;
            longest = wait;
        }
    }
    if (neediest.actor == NULL) {
        return true;
    }
    mind *thinking = neediest.mind;
    thinking->route_wait = 0;
    thinking->route_tick = played->state.tick;
    thinking->route_goal = thinking->goal;
    thinking->route_tries++;
    return asc_route_plan(&thinking->route, played->navigator, neediest.actor->body.position,
                          thinking->goal, SEARCH_EFFORT, error) == ASC_OK;
}
