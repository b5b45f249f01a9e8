// The reference scene, which docs/speed.md describes so that any raycaster can be timed on it.
#ifndef BENCH_REFERENCE_H
#define BENCH_REFERENCE_H

#include <ascast/ascast.h>

enum { REFERENCE_SIDE = 64, REFERENCE_FRAMES = 240 };

// A solid tile has its floor at its ceiling.
typedef struct reference_tile {
    float floor, ceiling;
    int32_t material;
} reference_tile;

reference_tile reference_tile_at(int32_t x, int32_t y);

// The built map, with lamps for the frames that ask for light. NULL on failure.
asc_map *reference_map(asc_error *error);

// Puts the eye where it is in one frame of the tour.
void reference_view(int32_t frame, asc_view *view);

#endif
