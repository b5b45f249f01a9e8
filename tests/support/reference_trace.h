// A slow, plain trace to hold the library's traces and its renderer to. It tries every face of
// every tile, panel and box, in doubles, and shares no code with the library.
#ifndef TESTS_REFERENCE_TRACE_H
#define TESTS_REFERENCE_TRACE_H

#include <ascast/trace.h>

typedef struct reference_hit {
    double distance; // in lengths of the direction; INFINITY if the ray met nothing
    int32_t kind;    // an ASC_HIT value
    asc_id material;
} reference_hit;

// The first surface that faces a ray from a point in open air, above any water. Panels and boxes
// count if they share a bit with `blocks`.
reference_hit reference_trace(const asc_map *map, asc_vec3 from, asc_vec3 direction,
                              uint32_t blocks);

// Whether a point is in rock, or in a box that shares a bit with `blocks`. Water is not solid.
bool reference_is_solid(const asc_map *map, asc_vec3 point, uint32_t blocks);

#endif
