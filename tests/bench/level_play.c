#include "level_play.h"

#include "timing.h"
#include "town.h"

enum { DOOR_TICKS = ASC_TICKS_PER_SECOND, PATHS = 100, BYSTANDERS = 1000, TRAVELLERS = 40 };

#define DOOR_SECONDS 0.25F
#define NEAR_METRES 30.0F

static asc_vec3 spawn_of(const subject *level) {
    return level->side > 0
               ? town_centre(level)
               : asc_map_mark(level->map, asc_map_find_mark(level->map, "spawn"))->position;
}

// A mark of the mall, or the middle of a town's block, which is inside its shop.
static asc_vec3 any_place(const subject *level, uint64_t *random) {
    if (level->side == 0) {
        return asc_map_mark(level->map, asc_random_below(random, asc_map_mark_count(level->map)))
            ->position;
    }
    const int32_t x = asc_random_below(random, level->side / TOWN_BLOCK) * TOWN_BLOCK;
    const int32_t y = asc_random_below(random, level->side / TOWN_BLOCK) * TOWN_BLOCK;
    return (asc_vec3){(float)x + 11.5F, (float)y + 6.5F, 0};
}

static asc_simulation *start_play(const subject *level, asc_error *error) {
    asc_simulation *world = asc_simulation_create(level->map, NULL, error);
    if (world != NULL && asc_controller_teleport(asc_simulation_player(world), level->map,
                                                 spawn_of(level), 0, error) != ASC_OK) {
        asc_simulation_destroy(world);
        return NULL;
    }
    return world;
}

static bool add_actors(asc_simulation *world, const subject *level, int32_t count, uint32_t flags,
                       asc_error *error) {
    uint64_t random = 1;
    bool is_well = true;
    for (int32_t i = 0; is_well && i < count; i++) {
        asc_actor actor;
        asc_actor_init(&actor, sizeof actor);
        actor.flags = flags;
        actor.body.position = any_place(level, &random);
        is_well = asc_simulation_add_actor(world, &actor, error) != ASC_NONE;
    }
    return is_well;
}

// Frees both, having put the doors back as they were `before`, for the rows that follow.
static bool end_play(asc_simulation *world, asc_simulation *before, bool is_well,
                     asc_error *error) {
    is_well = is_well && asc_simulation_copy(world, before, error) == ASC_OK;
    asc_simulation_destroy(before);
    asc_simulation_destroy(world);
    return is_well;
}

bool time_door(subject *level, asc_error *error) {
    asc_simulation *world = start_play(level, error);
    asc_simulation *before = world != NULL ? start_play(level, error) : NULL;
    bool is_well = before != NULL;
    while (is_well && level->count < MOST_TIMES) {
        const double start = cpu_milliseconds();
        if (level->count % DOOR_TICKS == 0) {
            const asc_id door = level->count / DOOR_TICKS % asc_map_door_count(level->map);
            asc_door_motion motion;
            asc_door_motion_init(&motion, sizeof motion);
            motion.openness = asc_map_door(level->map, door)->openness < 1 ? 1 : 0;
            motion.seconds = DOOR_SECONDS;
            is_well = asc_simulation_move_door(world, door, &motion, error) == ASC_OK;
        }
        is_well = is_well && asc_simulation_step(world, &(asc_command){0}, error) == ASC_OK;
        note_time_since(level, start);
    }
    return end_play(world, before, is_well, error);
}

bool time_busy_doors(subject *level, asc_error *error) {
    asc_simulation *world = start_play(level, error);
    const int32_t blocks = (level->side / TOWN_BLOCK) * (level->side / TOWN_BLOCK);
    bool is_well =
        world != NULL &&
        add_actors(world, level, blocks < BYSTANDERS ? blocks : BYSTANDERS, ASC_ACTOR_SOLID, error);
    asc_door_motion motion;
    asc_door_motion_init(&motion, sizeof motion);
    motion.wait = DOOR_SECONDS;
    motion.repeats = true;
    for (asc_id door = 0; is_well && door < asc_map_door_count(level->map); door++) {
        motion.openness = asc_map_door(level->map, door)->openness < 1 ? 1 : 0;
        is_well = asc_simulation_move_door(world, door, &motion, error) == ASC_OK;
    }
    asc_simulation *before = is_well ? start_play(level, error) : NULL;
    is_well = before != NULL;
    while (is_well && level->count < MOST_TIMES) {
        const double start = cpu_milliseconds();
        is_well = asc_simulation_step(world, &(asc_command){0}, error) == ASC_OK;
        note_time_since(level, start);
    }
    return end_play(world, before, is_well, error);
}

// One navigator finds them all, so the first meet new ground. `aside` is added to each goal.
static bool time_paths(subject *level, float furthest, asc_vec3 aside, asc_error *error) {
    asc_navigator *navigator = asc_navigator_create(level->map, NULL, error);
    uint64_t random = 1;
    bool is_well = navigator != NULL;
    while (is_well && level->count < PATHS) {
        const asc_vec3 from = any_place(level, &random);
        const asc_vec3 to = asc_vec3_add(any_place(level, &random), aside);
        if (asc_vec3_distance(from, to) > 0 && asc_vec3_distance(from, to) < furthest) {
            asc_path path;
            const double start = cpu_milliseconds();
            is_well = asc_navigator_find_path(navigator, from, to, &path, error) == ASC_OK;
            note_time_since(level, start);
        }
    }
    asc_navigator_destroy(navigator);
    return is_well;
}

bool time_near_paths(subject *level, asc_error *error) {
    return time_paths(level, NEAR_METRES, (asc_vec3){0}, error);
}

bool time_any_paths(subject *level, asc_error *error) {
    return time_paths(level, ASC_MAP_MAX_REACH, (asc_vec3){0}, error);
}
bool time_missing_paths(subject *level, asc_error *error) {
    const asc_vec3 on_the_counter = {-2.5F, 6, 1};
    return time_paths(level, ASC_MAP_MAX_REACH, on_the_counter, error);
}

bool time_routes(subject *level, asc_error *error) {
    asc_simulation *world = start_play(level, error);
    asc_navigator *navigator = world != NULL ? asc_navigator_create(level->map, NULL, error) : NULL;
    bool is_well = navigator != NULL && add_actors(world, level, TRAVELLERS, 0, error);
    uint64_t random = 2;
    asc_vec3 goals[TRAVELLERS];
    for (int32_t i = 0; i < TRAVELLERS; i++) {
        goals[i] = any_place(level, &random);
    }
    while (is_well && level->count < MOST_TIMES) {
        is_well = asc_simulation_step(world, &(asc_command){0}, error) == ASC_OK;
        const double start = cpu_milliseconds();
        asc_id id = ASC_PLAYER;
        for (int32_t i = 0; is_well && i < TRAVELLERS; i++) {
            id = asc_simulation_next_actor(world, id);
            asc_route route;
            bool is_planned = false;
            is_well = asc_simulation_plan_route(world, id, goals[i], 0, navigator, &route,
                                                &is_planned, error) == ASC_OK;
            goals[i] = is_planned ? any_place(level, &random) : goals[i];
        }
        note_time_since(level, start);
    }
    asc_navigator_destroy(navigator);
    asc_simulation_destroy(world);
    return is_well;
}
