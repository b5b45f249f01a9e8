// Makes, copies and hashes a simulation.
#include "base/error.h"
#include "base/hash.h"
#include "base/memory.h"
#include "base/options.h"
#include "sim/actor.h"
#include "sim/door.h"
#include "sim/grid.h"
#include "sim/route_queue.h"
#include "world/layout/doors.h"
#include "world/lookup.h"
#include "world/validate.h"

#include <stdalign.h>

enum { MOST_TRIGGERS = 4096, MOST_DATA = 4096, MOST_EVENTS = 1 << 20, EVENTS_PER_ACTOR = 4 };
enum { MOST_ROUTE_WORK = 1 << 30 };

void asc_simulation_options_init(asc_simulation_options *options, size_t size) {
    const asc_simulation_options defaults = {
        .max_actors = 1024, .max_triggers = 256, .route_work = 1000};
    asc_options_fill(options, size, &defaults, sizeof defaults);
}

static bool valid_options(const asc_simulation_options *options, asc_error *error) {
    return asc_valid_range((float)options->max_actors, 1, MOST_SLOTS, "max_actors", error) &&
           asc_valid_range((float)options->max_triggers, 0, MOST_TRIGGERS, "max_triggers", error) &&
           asc_valid_range((float)options->max_events, 0, MOST_EVENTS, "max_events", error) &&
           asc_valid_range((float)options->route_work, 1, MOST_ROUTE_WORK, "route_work", error) &&
           asc_valid_range((float)options->data_size, 0, MOST_DATA, "data_size", error);
}

static size_t aligned(size_t size) {
    return (size + alignof(max_align_t) - 1) / alignof(max_align_t) * alignof(max_align_t);
}

// The next array of the block, or NULL while the block is only being measured.
static void *carve(asc_simulation *world, size_t count, size_t size) {
    const size_t start = world->block_size;
    world->block_size += aligned(count * size);
    return world->block != NULL ? world->block + start : NULL;
}

static void lay_out(asc_simulation *world) {
    const asc_simulation_options *options = &world->options;
    const size_t actors = (size_t)options->max_actors;
    world->block_size = 0;
    world->data = carve(world, actors, world->data_stride);
    world->live = carve(world, words_for(options->max_actors), sizeof *world->live);
    world->inside = carve(world, actors * world->trigger_words, sizeof *world->inside);
    world->slots = carve(world, actors, sizeof *world->slots);
    world->sleepers = carve(world, actors, sizeof *world->sleepers);
    world->tickets = carve(world, actors, sizeof *world->tickets);
    world->doors = carve(world, (size_t)world->door_count, sizeof *world->doors);
    world->triggers = carve(world, (size_t)options->max_triggers, sizeof *world->triggers);
    world->events = carve(world, (size_t)options->max_events, sizeof *world->events);
    world->unsorted = carve(world, actors, sizeof *world->unsorted);
    world->entries = carve(world, actors, sizeof *world->entries);
    world->buckets = carve(world, (size_t)asc_grid_buckets(options->max_actors) + STRAY_BOUNDS,
                           sizeof *world->buckets);
}

// Starts a simulation whose block is all zeroes.
static void begin(asc_simulation *world) {
    asc_controller_init(&world->player, sizeof world->player);
    world->count = (counts){.last_slot = ASC_NONE};
    asc_actor player;
    asc_actor_init(&player, sizeof player);
    asc_fill_slot(world, &player, NULL);
    for (asc_id door = 0; door < world->door_count; door++) {
        world->doors[door].trip.openness = world->map->doors.items[door].openness;
        if (world->map->built) {
            world->doors[door].reach = asc_door_parts(world->map, door).reach;
        }
    }
}

asc_simulation *asc_simulation_create(asc_map *map, const asc_simulation_options *options,
                                      asc_error *error) {
    asc_simulation_options given;
    asc_simulation_options_init(&given, sizeof given);
    if (!asc_map_check_built(map, error) ||
        (options != NULL && !ASC_READ_OPTIONS(asc_simulation_options, given, options, error)) ||
        !valid_options(&given, error)) {
        return NULL;
    }
    const asc_allocator allocator = asc_allocator_or_heap(given.allocator);
    asc_simulation *world = asc_allocate(&allocator, 1, sizeof *world, error);
    if (world == NULL) {
        return NULL;
    }
    given.allocator = NULL;
    given.max_events =
        given.max_events > 0 ? given.max_events : EVENTS_PER_ACTOR * given.max_actors;
    *world = (asc_simulation){.allocator = allocator,
                              .map = map,
                              .options = given,
                              .door_count = map->doors.count,
                              .data_stride = aligned(given.data_size),
                              .trigger_words = words_for(given.max_triggers)};
    lay_out(world);
    world->block = asc_allocate(&allocator, 1, world->block_size, error);
    world->stale_from =
        asc_allocate(&allocator, (size_t)world->door_count, sizeof *world->stale_from, error);
    if (world->block == NULL || world->stale_from == NULL) {
        asc_simulation_destroy(world);
        return NULL;
    }
    for (asc_id door = 0; door < world->door_count; door++) {
        world->stale_from[door] = ASC_NONE;
    }
    lay_out(world);
    begin(world);
    return world;
}

void asc_simulation_destroy(asc_simulation *simulation) {
    if (simulation != NULL) {
        const asc_allocator allocator = simulation->allocator;
        asc_release(&allocator, simulation->block);
        asc_release(&allocator, simulation->stale_from);
        asc_release(&allocator, simulation);
    }
}

const asc_map *asc_simulation_map(const asc_simulation *simulation) {
    return simulation != NULL ? simulation->map : NULL;
}

void asc_simulation_reset(asc_simulation *simulation) {
    if (simulation != NULL) {
        memset(simulation->block, 0, simulation->block_size);
        begin(simulation);
    }
}

static bool are_alike(const asc_simulation *a, const asc_simulation *b) {
    return a->map == b->map && a->door_count == b->door_count &&
           a->options.max_actors == b->options.max_actors &&
           a->options.max_triggers == b->options.max_triggers &&
           a->options.max_events == b->options.max_events &&
           a->options.route_work == b->options.route_work &&
           a->options.data_size == b->options.data_size;
}

asc_status asc_simulation_copy(asc_simulation *simulation, const asc_simulation *source,
                               asc_error *error) {
    if (!asc_valid_simulation(simulation, error) || !asc_valid_simulation(source, error)) {
        return INVALID;
    }
    if (!are_alike(simulation, source)) {
        return asc_fail(error, INVALID, "a copy needs the same map and options as its source");
    }
    const asc_status status = map_readiness(source->map, error);
    if (status == ASC_OK) {
        simulation->player = source->player;
        simulation->count = source->count;
        memmove(simulation->block, source->block, source->block_size);
        asc_restore_doors(simulation);
    }
    return status;
}

asc_controller *asc_simulation_player(asc_simulation *simulation) {
    return simulation != NULL ? &simulation->player : NULL;
}

const asc_controller *asc_simulation_read_player(const asc_simulation *simulation) {
    return simulation != NULL ? &simulation->player : NULL;
}

uint64_t asc_simulation_hash(const asc_simulation *simulation) {
    if (simulation == NULL) {
        return 0;
    }
    uint64_t hash = asc_hash_bytes(ASC_HASH_START, &simulation->player, sizeof simulation->player);
    for (const actor_slot *slot = simulation->slots; slot != NULL;
         slot = slot_after(simulation, slot)) {
        hash = asc_hash_bytes(hash, &slot->actor, sizeof slot->actor);
        hash = asc_hash_bytes(hash, &slot->id, sizeof slot->id);
        hash = asc_hash_bytes(hash, &slot->payload, sizeof slot->payload);
        hash = asc_hash_bytes(hash, asc_simulation_read_data(simulation, slot->id),
                              simulation->options.data_size);
    }
    for (asc_id door = 0; door < simulation->door_count; door++) {
        hash = asc_hash_bytes(hash, &simulation->doors[door].trip, sizeof(journey));
    }
    hash = asc_hash_route_search(hash, simulation);
    return asc_hash_bytes(hash, simulation->triggers,
                          (size_t)simulation->count.triggers * sizeof *simulation->triggers);
}
