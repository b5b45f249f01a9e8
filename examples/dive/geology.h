// What the cave is made of, a cube at a time. It is a function of the seed and the place alone, so
// it makes no difference which thread asks, or when.
#ifndef DIVE_GEOLOGY_H
#define DIVE_GEOLOGY_H

#include "route.h"

enum {
    CHUNK_SIDE = 16,              // metres, with a node at each
    CHUNK_NODES = CHUNK_SIDE + 1, // The last layer of nodes is also the next chunk's first.
    STEPS_PER_METRE = 16,         // of a node's clearance
};

typedef enum material { CHALK, SLATE, BASALT, MOSS, CRYSTAL, EMBER, MATERIAL_COUNT } material;

typedef struct geology {
    uint64_t seed;
    route way;
} geology;

typedef struct node {
    int8_t clearance; // Roughly how far the nearest wall is: positive in water, negative in rock.
    uint8_t material;
} node;

// Which chunk: its lowest corner divided by CHUNK_SIDE.
typedef struct chunk_place {
    int32_t x, y, z;
} chunk_place;

typedef struct chunk {
    chunk_place place;
    node nodes[CHUNK_NODES][CHUNK_NODES][CHUNK_NODES]; // by z, y and x
} chunk;

// Fills in the nodes of a chunk whose place is set.
void geology_fill(const geology *ground, chunk *piece);

#endif
