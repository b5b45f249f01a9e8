// The endless cave, of which a fixed number of chunks is in memory. A chunk that is asked about
// before it has streamed in is filled on the spot, so no answer depends on the worker.
#ifndef DIVE_CAVE_H
#define DIVE_CAVE_H

#include "geology.h"

typedef struct cave cave;

// How many chunks have been filled, and why.
typedef struct cave_tally {
    int32_t streamed; // ahead of need
    int32_t awaited;  // while the game waited
} cave_tally;

// NULL if there is no memory. Without a worker, cave_stream() fills a chunk a call itself.
cave *cave_create(uint64_t seed, bool wants_worker);

void cave_destroy(cave *world);

const geology *cave_geology(const cave *world);

cave_tally cave_count(const cave *world);

// Brings in the chunks around a point, nearest first. True once all of them are there.
bool cave_stream(cave *world, asc_vec3 centre);

// Roughly the metres to the nearest wall: positive in water, negative in rock.
float cave_clearance(cave *world, asc_vec3 point);

material cave_material(cave *world, asc_vec3 point);

// The metres of water along a unit vector, up to `reach`.
float cave_cast(cave *world, asc_vec3 from, asc_vec3 direction, float reach);

// Whether there is only water between two points.
bool cave_is_clear(cave *world, asc_vec3 from, asc_vec3 to);

#endif
