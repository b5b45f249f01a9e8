#include "rules/actors/travel.h"

#include <ascast/chase.h>

#include <math.h>

#define ARRIVAL_DISTANCE 0.9F
#define ARRIVAL_HEIGHT 4.0F
// A route is planned again once its goal has moved this far, and this share of the way there.
#define STALE_DISTANCE 2.0F
#define STALE_SHARE 0.25F
#define CLOSE_BY_METRES 5.0F

enum {
    REACH_EFFORT = 600, // enough to cross a shop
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

static void note_route(const agent *self) {
    self->mind->wants_route = false;
    self->mind->route_tick = self->played->state.tick;
    self->mind->route_goal = self->mind->goal;
    self->mind->route_tries++;
}

// A flyer with a clear course to its goal needs no search.
static bool fly_straight(const agent *self, float altitude) {
    asc_route straight = {.count = 1, .points = {self->mind->goal}};
    if (!asc_map_floor_below(self->played->map, self->mind->goal, &straight.points[0].z)) {
        return false;
    }
    asc_route_follow(&straight, self->played->map, &self->actor->body, altitude);
    if (straight.course != 0) {
        self->mind->route = straight;
        note_route(self);
    }
    return straight.course != 0;
}

static bool has_goal_moved(const agent *self) {
    const float moved = asc_vec3_distance(self->mind->goal, self->mind->route_goal);
    return moved > STALE_DISTANCE &&
           moved > STALE_SHARE * asc_vec3_distance(self->mind->goal, self->actor->body.position);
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
    const bool is_stale = has_goal_moved(self);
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
        const bool is_first_try = thinking->route_tries == 0 && !thinking->wants_route;
        if (altitude == 0 || !is_first_try || !fly_straight(self, altitude)) {
            thinking->wants_route = true;
        }
    }
    return JOURNEY_ON;
}

bool travel_plan(run *played, asc_error *error) {
    for (asc_id id = asc_simulation_next_actor(played->simulation, ASC_PLAYER); id != ASC_NONE;
         id = asc_simulation_next_actor(played->simulation, id)) {
        const agent each = agent_of(played, id);
        const int32_t head_start = each.actor->team == TEAM_MACHINES ? MACHINE_HEAD_START_TICKS : 0;
        bool is_planned = false;
        if (each.mind->wants_route &&
            asc_simulation_plan_route(played->simulation, id, each.mind->goal, head_start,
                                      played->navigator, &each.mind->route, &is_planned,
                                      error) != ASC_OK) {
            return false;
        }
        if (is_planned) {
            note_route(&each);
        }
    }
    return true;
}

bool travel_bring_within_reach(run *played, asc_vec3 *place, asc_error *error) {
    asc_route way;
    if (asc_route_plan(&way, played->navigator, player_feet(played), *place, REACH_EFFORT, error) !=
        ASC_OK) {
        return false;
    }
    if (way.count > 0 && asc_vec3_distance(way.points[way.count - 1], *place) < CLOSE_BY_METRES) {
        *place = way.points[way.count - 1];
    }
    return true;
}
