#include "sim/arena.h"

#include <check.h>

asc_simulation_options arena_options(void) {
    asc_simulation_options options;
    asc_simulation_options_init(&options, sizeof options);
    options.max_actors = 128;
    options.data_size = ARENA_DATA;
    return options;
}

arena arena_open(asc_map *map) {
    arena place = {.map = map != NULL ? map : yard_create(ARENA_SIDE, ARENA_SIDE)};
    yard_build(place.map);
    const asc_simulation_options options = arena_options();
    place.world = asc_simulation_create(place.map, &options, NULL);
    ck_assert_ptr_nonnull(place.world);
    arena_put_player(&place, 1, 1, 0);
    return place;
}

void arena_close(arena *place) {
    asc_simulation_destroy(place->world);
    asc_map_destroy(place->map);
}

asc_actor arena_foe(float x, float y, float z) {
    asc_actor actor;
    asc_actor_init(&actor, sizeof actor);
    actor.team = FOE_TEAM;
    actor.kind = FOE_KIND;
    actor.body.position = (asc_vec3){x, y, z};
    return actor;
}

asc_id arena_add(arena *place, asc_actor actor) {
    asc_error error = {0};
    const asc_id id = asc_simulation_add_actor(place->world, &actor, &error);
    ck_assert_msg(id != ASC_NONE, "%s", error.message);
    return id;
}

asc_actor *arena_actor(arena *place, asc_id id) {
    asc_actor *actor = asc_simulation_actor(place->world, id);
    ck_assert_ptr_nonnull(actor);
    return actor;
}

void arena_put_player(arena *place, float x, float y, float z) {
    asc_controller *player = asc_simulation_player(place->world);
    ck_assert_int_eq(asc_controller_teleport(player, place->map, (asc_vec3){x, y, z}, 0, NULL),
                     ASC_OK);
    arena_run(place, 1);
}

void arena_run(arena *place, int32_t ticks) {
    for (int32_t tick = 0; tick < ticks; tick++) {
        asc_error error;
        if (asc_simulation_step(place->world, &place->command, &error) != ASC_OK) {
            ck_abort_msg("%s", error.message);
        }
    }
}

asc_event arena_await(arena *place, int32_t kind, int32_t most_ticks, int32_t *ticks) {
    int32_t taken = 0;
    do {
        arena_run(place, 1);
    } while (++taken < most_ticks && arena_count(place, kind) == 0);
    if (ticks != NULL) {
        *ticks = taken;
    }
    return arena_first(place, kind);
}

int32_t arena_count(const arena *place, int32_t kind) {
    int32_t count = 0;
    const asc_event *event = NULL;
    for (int32_t i = 0; (event = asc_simulation_event(place->world, i)) != NULL; i++) {
        count += event->kind == kind;
    }
    return count;
}

asc_event arena_first(const arena *place, int32_t kind) {
    const asc_event *event = NULL;
    for (int32_t i = 0; (event = asc_simulation_event(place->world, i)) != NULL; i++) {
        if (event->kind == kind) {
            return *event;
        }
    }
    ck_abort_msg("there is no event of kind %d", kind);
    return (asc_event){0};
}
