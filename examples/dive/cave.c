// Keeps chunks in a cube of slots that wraps round on every axis. A chunk has one slot, which it
// takes over from a chunk SLOTS away, so there is nothing to search and nothing to free.
#include "cave.h"

#include "numbers.h"
#include "worker.h"

#include <stdlib.h>

enum {
    SLOTS = 8,        // along each axis; a power of two
    STREAM_REACH = 3, // chunks each way: more than the slice shows, however it is turned
};
_Static_assert(2 * STREAM_REACH < SLOTS, "streamed chunks must not take each other's slots");

#define LEAST_STRIDE 0.35F // metres that a ray moves at a time

typedef struct slot {
    chunk piece;
    bool is_filled, is_ordered;
} slot;

struct cave {
    geology ground;
    worker *hand; // or NULL
    cave_tally tally;
    slot slots[SLOTS][SLOTS][SLOTS];
};

cave *cave_create(uint64_t seed, bool wants_worker) {
    cave *world = calloc(1, sizeof *world);
    if (world != NULL) {
        world->ground = (geology){seed, route_plan(seed)};
        world->hand = wants_worker ? worker_start(&world->ground) : NULL;
    }
    return world;
}

void cave_destroy(cave *world) {
    if (world != NULL && world->hand != NULL) {
        worker_stop(world->hand);
    }
    free(world);
}

const geology *cave_geology(const cave *world) {
    return &world->ground;
}

cave_tally cave_count(const cave *world) {
    return world->tally;
}

static slot *slot_of(cave *world, chunk_place place) {
    return &world->slots[(uint32_t)place.z % SLOTS][(uint32_t)place.y % SLOTS]
                        [(uint32_t)place.x % SLOTS];
}

static bool holds(const slot *home, chunk_place place) {
    const chunk_place held = home->piece.place;
    return home->is_filled && held.x == place.x && held.y == place.y && held.z == place.z;
}

static void fill(cave *world, slot *home, chunk_place place) {
    home->piece.place = place;
    home->is_filled = true;
    geology_fill(&world->ground, &home->piece);
}

static chunk_place place_of(asc_vec3 point) {
    return (chunk_place){round_down(point.x / CHUNK_SIDE), round_down(point.y / CHUNK_SIDE),
                         round_down(point.z / CHUNK_SIDE)};
}

// How many chunks apart two are, along the axis where that is most.
static int32_t steps_between(chunk_place a, chunk_place b) {
    const int32_t across = abs(a.x - b.x) > abs(a.y - b.y) ? abs(a.x - b.x) : abs(a.y - b.y);
    return across > abs(a.z - b.z) ? across : abs(a.z - b.z);
}

// A chunk that the game has since left behind is dropped, for its slot may hold a nearer one.
static void collect(cave *world, chunk_place centre) {
    for (const chunk *piece = NULL; (piece = worker_collect(world->hand)) != NULL;) {
        slot *home = slot_of(world, piece->place);
        home->is_ordered = false;
        if (steps_between(piece->place, centre) <= STREAM_REACH && !holds(home, piece->place)) {
            home->piece = *piece;
            home->is_filled = true;
            world->tally.streamed++;
        }
    }
}

// Sees to a missing chunk. False if no more can be seen to for now.
static bool request(cave *world, chunk_place place) {
    slot *home = slot_of(world, place);
    if (world->hand == NULL) {
        fill(world, home, place);
        world->tally.streamed++;
        return false;
    }
    home->is_ordered = home->is_ordered || worker_order(world->hand, place);
    return home->is_ordered;
}

bool cave_stream(cave *world, asc_vec3 centre) {
    const chunk_place middle = place_of(centre);
    if (world->hand != NULL) {
        collect(world, middle);
    }
    bool is_whole = true;
    for (int32_t shell = 0; shell <= STREAM_REACH; shell++) {
        const int32_t side = 2 * shell + 1;
        for (int32_t index = 0; index < side * side * side; index++) {
            const chunk_place place = {middle.x - shell + index % side,
                                       middle.y - shell + index / side % side,
                                       middle.z - shell + index / side / side};
            if (!holds(slot_of(world, place), place)) {
                is_whole = false;
                if (!request(world, place)) {
                    return false;
                }
            }
        }
    }
    return is_whole;
}

// The chunk that holds the node at a whole-numbered point, with the point made relative to it.
static inline const chunk *chunk_at(cave *world, int32_t *x, int32_t *y, int32_t *z) {
    const int32_t whole[] = {*x, *y, *z};
    *x = (int32_t)((uint32_t)*x % CHUNK_SIDE);
    *y = (int32_t)((uint32_t)*y % CHUNK_SIDE);
    *z = (int32_t)((uint32_t)*z % CHUNK_SIDE);
    const chunk_place place = {(whole[0] - *x) / CHUNK_SIDE, (whole[1] - *y) / CHUNK_SIDE,
                               (whole[2] - *z) / CHUNK_SIDE};
    slot *home = slot_of(world, place);
    if (!holds(home, place)) {
        fill(world, home, place);
        world->tally.awaited++;
    }
    return &home->piece;
}

static float along_row(const node *first, float share) {
    return mix(first[0].clearance, first[1].clearance, share);
}

float cave_clearance(cave *world, asc_vec3 point) {
    int32_t x = round_down(point.x);
    int32_t y = round_down(point.y);
    int32_t z = round_down(point.z);
    const asc_vec3 share = {point.x - (float)x, point.y - (float)y, point.z - (float)z};
    const chunk *piece = chunk_at(world, &x, &y, &z);
    const float below = mix(along_row(&piece->nodes[z][y][x], share.x),
                            along_row(&piece->nodes[z][y + 1][x], share.x), share.y);
    const float above = mix(along_row(&piece->nodes[z + 1][y][x], share.x),
                            along_row(&piece->nodes[z + 1][y + 1][x], share.x), share.y);
    return mix(below, above, share.z) / STEPS_PER_METRE;
}

material cave_material(cave *world, asc_vec3 point) {
    int32_t x = round_down(point.x + 0.5F);
    int32_t y = round_down(point.y + 0.5F);
    int32_t z = round_down(point.z + 0.5F);
    const chunk *piece = chunk_at(world, &x, &y, &z);
    return (material)piece->nodes[z][y][x].material;
}

float cave_cast(cave *world, asc_vec3 from, asc_vec3 direction, float reach) {
    float travelled = 0;
    float clearance = cave_clearance(world, from);
    while (clearance > 0 && travelled < reach) {
        // A clearance is only roughly a distance, so the ray does not trust all of it.
        const float stride = most(0.7F * clearance, LEAST_STRIDE);
        const float next =
            cave_clearance(world, asc_vec3_along(from, direction, travelled + stride));
        travelled += next > 0 ? stride : stride * clearance / (clearance - next);
        clearance = next;
    }
    return least(travelled, reach);
}

bool cave_is_clear(cave *world, asc_vec3 from, asc_vec3 to) {
    const float distance = asc_vec3_distance(from, to);
    return cave_cast(world, from, asc_vec3_towards(from, to), distance) >= distance;
}
