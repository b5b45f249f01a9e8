#include "crowd.h"

#include <ascast/actor.h>
#include <ascast/fixture.h>
#include <ascast/random.h>
#include <ascast/route.h>
#include <ascast/vector.h>

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

// In metres: between bodies at the start, and between pillars.
enum { BODY_SPACING = 3, PILLAR_SPACING = 6 };

#define HALL_HEIGHT 4.0F
#define FARTHEST_GOAL 15.0F
#define WALKING_SPEED 2.0F

struct crowd {
    asc_map *map;
    asc_simulation *simulation;
};

static asc_map *make_hall(int32_t side, asc_error *error) {
    asc_map_options options;
    asc_map_options_init(&options, sizeof options);
    options.width = options.depth = side;
    asc_map *map = asc_map_create(&options, error);
    asc_storey air;
    asc_storey_init(&air, sizeof air);
    air.ceiling = HALL_HEIGHT;
    bool is_well =
        map != NULL && asc_map_add_storey(map, (asc_rect){0, 0, side, side}, &air, error) == ASC_OK;
    for (int32_t y = 2; y < side; y += PILLAR_SPACING) {
        for (int32_t x = 2; is_well && x < side; x += PILLAR_SPACING) {
            is_well = asc_map_add_solid(map, (asc_rect){x, y, 1, 1}, 0, HALL_HEIGHT, ASC_NONE,
                                        error) == ASC_OK;
        }
    }
    if (!is_well || asc_map_build(map, error) != ASC_OK) {
        asc_map_destroy(map);
        return NULL;
    }
    return map;
}

// Plans the way to a goal, and adds the way back to it.
static bool plan_round_trip(asc_route *route, asc_navigator *navigator, asc_vec3 home, float side,
                            uint64_t *random, asc_error *error) {
    asc_vec3 goal = home;
    goal.x = fminf(fabsf(goal.x + asc_random_between(random, -1, 1) * FARTHEST_GOAL), side - 1);
    goal.y = fminf(fabsf(goal.y + asc_random_between(random, -1, 1) * FARTHEST_GOAL), side - 1);
    if (asc_route_plan(route, navigator, home, goal, 1000, error) != ASC_OK) {
        return false;
    }
    for (int32_t i = route->count - 2; i >= -1 && route->count < ASC_ROUTE_MAX_POINTS; i--) {
        route->points[route->count++] = i >= 0 ? route->points[i] : home;
    }
    return true;
}

static bool add_bodies(crowd *walkers, int32_t bodies, int32_t across, asc_error *error) {
    asc_navigator *navigator = asc_navigator_create(walkers->map, NULL, error);
    uint64_t random = 1;
    bool is_well = navigator != NULL;
    for (int32_t i = 0; is_well && i < bodies; i++) {
        const int32_t column = i % across, row = i / across;
        asc_actor walker;
        asc_actor_init(&walker, sizeof walker);
        walker.body.position =
            (asc_vec3){(float)(1 + column * BODY_SPACING), (float)(1 + row * BODY_SPACING), 0};
        const asc_id id = asc_simulation_add_actor(walkers->simulation, &walker, error);
        is_well = id != ASC_NONE && plan_round_trip(asc_simulation_data(walkers->simulation, id),
                                                    navigator, walker.body.position,
                                                    (float)(across * BODY_SPACING), &random, error);
    }
    asc_navigator_destroy(navigator);
    return is_well;
}

crowd *crowd_create(int32_t bodies, asc_error *error) {
    crowd *walkers = calloc(1, sizeof *walkers);
    if (walkers == NULL) {
        snprintf(error->message, sizeof error->message, "out of memory");
        return NULL;
    }
    const int32_t across = (int32_t)ceil(sqrt(bodies));
    asc_simulation_options options;
    asc_simulation_options_init(&options, sizeof options);
    options.max_actors = bodies + 1;
    options.data_size = sizeof(asc_route);
    walkers->map = make_hall(across * BODY_SPACING, error);
    walkers->simulation =
        walkers->map != NULL ? asc_simulation_create(walkers->map, &options, error) : NULL;
    if (walkers->simulation == NULL ||
        asc_controller_teleport(asc_simulation_player(walkers->simulation), walkers->map,
                                (asc_vec3){0.4F, 0.4F, 0}, 0, error) != ASC_OK ||
        !add_bodies(walkers, bodies, across, error)) {
        crowd_destroy(walkers);
        return NULL;
    }
    return walkers;
}

void crowd_destroy(crowd *walkers) {
    if (walkers != NULL) {
        asc_simulation_destroy(walkers->simulation);
        asc_map_destroy(walkers->map);
        free(walkers);
    }
}

bool crowd_tick(crowd *walkers, asc_error *error) {
    asc_simulation *simulation = walkers->simulation;
    for (asc_id id = asc_simulation_next_actor(simulation, ASC_PLAYER); id != ASC_NONE;
         id = asc_simulation_next_actor(simulation, id)) {
        asc_actor *walker = asc_simulation_actor(simulation, id);
        asc_route *route = asc_simulation_data(simulation, id);
        const asc_vec3 way = asc_route_follow(route, walkers->map, &walker->body, 0);
        if (way.x == 0 && way.y == 0) {
            route->next = route->next + 1 < route->count ? route->next + 1 : 0;
            route->nearest = 0;
        }
        walker->wish = asc_vec3_scale(way, WALKING_SPEED);
    }
    return asc_simulation_step(simulation, &(asc_command){0}, error) == ASC_OK;
}
