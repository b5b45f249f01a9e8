// Keeps the lattice's nodes in a hash table, and links them.
#include "world/navigation/lattice.h"

#include "base/error.h"
#include "base/hash.h"
#include "base/vector.h"
#include "world/map.h"
#include "world/movement/motion.h"
#include "world/movement/open_floor.h"

#include <math.h>
#include <string.h>

enum { FIRST_SLOT_COUNT = 1024, MOST_NODES_AHEAD = 1 << 15 };

// Links from a node beside a wall or a ledge cost this much more, so that paths keep clear.
#define CRAMPED_COST 1.3F

int32_t asc_sector_of(const asc_map *map, asc_vec3 feet) {
    int32_t tile = 0;
    feet.z += BODY_LEAST_SIZE / 2;
    const int32_t storey = asc_map_span_at(map, feet, &tile);
    return storey != ASC_NONE ? map->regions.items[map->tile_regions[tile]].first_sector + storey
                              : ASC_NONE;
}

static uint32_t first_slot(const lattice *graph, int32_t x, int32_t y) {
    return point_hash(x, y) & (uint32_t)(graph->slot_count - 1);
}

// The slot of the node at this place, or the empty slot where it belongs. Two places to stand at
// one point are a body's height apart, so anything nearer is the same floor, moved by a lift.
static int32_t *find_slot(const lattice *graph, int32_t x, int32_t y, float z) {
    for (uint32_t slot = first_slot(graph, x, y);;
         slot = (slot + 1) & (uint32_t)(graph->slot_count - 1)) {
        if (graph->slots[slot] == 0) {
            return &graph->slots[slot];
        }
        const node *held = &graph->nodes.items[graph->slots[slot] - 1];
        if (held->x == x && held->y == y && fabsf(held->z - z) < graph->who.body.height / 2) {
            return &graph->slots[slot];
        }
    }
}

// Makes the table at least twice as large as a number of nodes.
static bool grow_slots(lattice *graph, int32_t nodes, asc_error *error) {
    int32_t count = FIRST_SLOT_COUNT;
    while (count < 2 * nodes) {
        count *= 2;
    }
    int32_t *slots = asc_allocate(&graph->allocator, (size_t)count, sizeof *slots, error);
    if (slots == NULL) {
        return false;
    }
    asc_release(&graph->allocator, graph->slots);
    graph->slots = slots;
    graph->slot_count = count;
    for (int32_t i = 0; i < graph->nodes.count; i++) {
        const node *place = &graph->nodes.items[i];
        *find_slot(graph, place->x, place->y, place->z) = i + 1;
    }
    return true;
}

bool asc_lattice_reserve(lattice *graph, asc_error *error) {
    const asc_vec2 extent = asc_map_extent(graph->who.map);
    const float points = extent.x * extent.y / (graph->spacing * graph->spacing);
    const int32_t nodes =
        (int32_t)glm_min(points, glm_min((float)graph->max_nodes, MOST_NODES_AHEAD));
    return grow_slots(graph, nodes, error) &&
           ASC_RESERVE(&graph->allocator, graph->nodes, nodes, error);
}

asc_status asc_lattice_node(lattice *graph, int32_t x, int32_t y, float z, int32_t *index,
                            asc_error *error) {
    if (graph->nodes.count >= graph->slot_count / 2 &&
        !grow_slots(graph, graph->nodes.count + 1, error)) {
        return ASC_ERROR_MEMORY;
    }
    int32_t *slot = find_slot(graph, x, y, z);
    if (*slot == 0) {
        if (graph->nodes.count == graph->max_nodes) {
            return asc_fail(error, ASC_ERROR_LIMIT,
                            "the search needs more than %d points: raise the navigator's max_nodes "
                            "or its spacing",
                            (int)graph->max_nodes);
        }
        if (!ASC_RESERVE(&graph->allocator, graph->nodes, 1, error)) {
            return ASC_ERROR_MEMORY;
        }
        graph->nodes.items[graph->nodes.count++] = (node){.x = x, .y = y, .z = INFINITY};
        *slot = graph->nodes.count;
    }
    *index = *slot - 1;
    node *place = &graph->nodes.items[*index];
    if (place->z != z) {
        place->z = z;
        place->sector = asc_sector_of(graph->who.map, node_position(graph, place));
        place->linked = 0;
    }
    return ASC_OK;
}

int32_t asc_lattice_next_at(const lattice *graph, int32_t x, int32_t y, uint32_t *cursor) {
    while (graph->slot_count > 0) {
        const uint32_t slot =
            (first_slot(graph, x, y) + (*cursor)++) & (uint32_t)(graph->slot_count - 1);
        const int32_t index = graph->slots[slot] - 1;
        if (index == ASC_NONE ||
            (graph->nodes.items[index].x == x && graph->nodes.items[index].y == y)) {
            return index;
        }
    }
    return ASC_NONE;
}

void asc_lattice_watch_doors(lattice *graph) {
    const asc_map *map = graph->who.map;
    bool has_moved = false;
    for (int32_t bit = 0; bit < DOOR_SET_BITS && bit < map->doors.count; bit++) {
        uint64_t hash = ASC_HASH_START;
        for (asc_id door = bit; door < map->doors.count; door += DOOR_SET_BITS) {
            hash = asc_hash_bytes(hash, &map->doors.items[door].openness, sizeof(float));
        }
        if (hash != graph->door_hashes[bit]) {
            graph->door_hashes[bit] = hash;
            graph->door_ages[bit] = graph->age + 1;
            has_moved = true;
        }
    }
    graph->age += has_moved;
}

// Whether the floor is open as far as every neighbour.
static bool is_in_the_open(const lattice *graph, const node *place) {
    const bounds around = swept_box(lattice_point(graph, place->x - 1, place->y - 1),
                                    lattice_point(graph, place->x + 1, place->y + 1), place->z,
                                    graph->who.body.radius + SKIN, graph->who.body.height);
    return asc_is_open_floor(graph->who.map, &around);
}

asc_status asc_lattice_link(lattice *graph, int32_t index, asc_error *error) {
    const node *known = &graph->nodes.items[index];
    if (lattice_still_knows(graph, known->linked, known->doors)) {
        graph->who.work += known->work;
        return ASC_OK;
    }
    node place = *known;
    const asc_vec3 from = node_position(graph, &place);
    const int64_t work_before = graph->who.work++;
    const bool is_open = is_in_the_open(graph, &place);
    place.doors = 0;
    bool is_cramped = false;
    for (int32_t i = 0; i < LATTICE_LINKS; i++) {
        const int32_t x = place.x + lattice_steps[i][0], y = place.y + lattice_steps[i][1];
        const asc_vec2 to = lattice_point(graph, x, y);
        leg walked = {.end = vec2_raise(to, from.z),
                      .cost = vec2_length(vec2_subtract(to, vec3_plan(from)))};
        place.links[i] = ASC_NONE;
        if (is_open || asc_walk_leg(&graph->who, from, to, true, &walked)) {
            const asc_status status =
                asc_lattice_node(graph, x, y, walked.end.z, &place.links[i], error);
            if (status != ASC_OK) {
                return status;
            }
        }
        place.costs[i] = walked.cost;
        place.doors |= walked.doors;
        is_cramped |= place.links[i] == ASC_NONE;
    }
    for (int32_t i = 0; i < LATTICE_LINKS && is_cramped; i++) {
        place.costs[i] *= CRAMPED_COST;
    }
    place.linked = graph->age;
    place.work = (int32_t)(graph->who.work - work_before);
    graph->nodes.items[index] = place;
    return ASC_OK;
}

void asc_lattice_clear(lattice *graph) {
    graph->nodes.count = 0;
    if (graph->slots != NULL) {
        memset(graph->slots, 0, (size_t)graph->slot_count * sizeof *graph->slots);
    }
}

void asc_lattice_free(lattice *graph) {
    asc_release(&graph->allocator, graph->nodes.items);
    asc_release(&graph->allocator, graph->slots);
}
