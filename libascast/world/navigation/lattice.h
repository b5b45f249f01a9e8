// The graph that navigation searches: the places where a body can stand at the points of a square
// lattice, one for each storey, and the legs between neighbours. Nodes and links come into being
// only as a search asks for them, and are then kept.
#ifndef ASC_WORLD_NAVIGATION_LATTICE_H
#define ASC_WORLD_NAVIGATION_LATTICE_H

#include "base/memory.h"
#include "world/navigation/leg.h"

enum { LATTICE_LINKS = 8 };

// Where each link leads, in spacings along x and y.
static const int32_t lattice_steps[LATTICE_LINKS][2] = {{1, 0}, {0, 1},  {-1, 0},  {0, -1},
                                                        {1, 1}, {-1, 1}, {-1, -1}, {1, -1}};

typedef struct node {
    int32_t x, y; // in spacings from the origin
    float z;
    int32_t sector;
    door_set doors;               // that can change its links
    uint32_t linked;              // the lattice's age when its links were found, or 0
    int32_t work;                 // of finding them
    int32_t links[LATTICE_LINKS]; // nodes, or ASC_NONE
    float costs[LATTICE_LINKS];

    // The search's notes, which hold only while `search` is its number.
    uint32_t search;
    int32_t previous;
    float cost, to_go;
    bool is_closed;
    bool leads_to_goal; // a note of the flood back from the goal, which holds while `flood` is that
                        // number
    uint32_t flood;
} node;

typedef struct lattice {
    asc_allocator allocator;
    walker who;
    float spacing;
    int32_t max_nodes;
    ASC_ARRAY(node) nodes;
    int32_t *slots;     // a hash table of nodes by x and y: each holds an index plus 1, or 0
    int32_t slot_count; // a power of two
    uint32_t age;       // it grows when doors are seen to have moved
    uint32_t door_ages[DOOR_SET_BITS];   // when each bit's doors last moved
    uint64_t door_hashes[DOOR_SET_BITS]; // of where they then stood
} lattice;

static inline uint32_t point_hash(int32_t x, int32_t y) {
    const uint64_t golden_ratio = 0x9E3779B97F4A7C15U;
    const uint64_t key = (uint64_t)(uint32_t)y << 20 ^ (uint32_t)x;
    return (uint32_t)(key * golden_ratio >> 32);
}

static inline asc_vec2 lattice_point(const lattice *graph, int32_t x, int32_t y) {
    return (asc_vec2){(float)x * graph->spacing, (float)y * graph->spacing};
}

static inline asc_vec3 node_position(const lattice *graph, const node *place) {
    const asc_vec2 point = lattice_point(graph, place->x, place->y);
    return (asc_vec3){point.x, point.y, place->z};
}

// The sector in which a body stands with its feet at `feet`, or ASC_NONE.
int32_t asc_sector_of(const asc_map *map, asc_vec3 feet);

// Gives a new lattice room for the floor of a modest map, so that no search there has to stop and
// copy its nodes. False if memory runs out.
bool asc_lattice_reserve(lattice *graph, asc_error *error);

// Finds or adds the node on the floor at height `z` of lattice point x, y. Nodes may move in
// memory.
asc_status asc_lattice_node(lattice *graph, int32_t x, int32_t y, float z, int32_t *index,
                            asc_error *error);

// Goes through the nodes that there are at a point, from a `*cursor` of 0, and then gives ASC_NONE.
// No node may be added meanwhile.
int32_t asc_lattice_next_at(const lattice *graph, int32_t x, int32_t y, uint32_t *cursor);

// Notes which doors have moved since the last call.
void asc_lattice_watch_doors(lattice *graph);

// Whether what was learnt at `age`, or 0 for never, still holds, if only `doors` can change it.
static inline bool lattice_still_knows(const lattice *graph, uint32_t age, door_set doors) {
    for (door_set left = doors; left != 0; left &= left - 1) {
        if (graph->door_ages[__builtin_ctz(left)] > age) {
            return false;
        }
    }
    return age != 0;
}

// Makes a node's links true of the map as it stands. Nodes may move in memory.
asc_status asc_lattice_link(lattice *graph, int32_t index, asc_error *error);

// Forgets every node, but keeps the memory and the ages.
void asc_lattice_clear(lattice *graph);

void asc_lattice_free(lattice *graph);

#endif
