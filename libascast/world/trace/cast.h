// The walk of a ray through a map, under every kind of trace.
#ifndef ASC_WORLD_TRACE_CAST_H
#define ASC_WORLD_TRACE_CAST_H

#include "world/trace/ray.h"

#include <ascast/trace.h>

// Longer than the diagonal of the largest map.
#define ACROSS_ANY_MAP (4.0F * ASC_MAP_MAX_REACH)

typedef struct cast {
    ray ray;
    uint32_t blocks;
    bool takes_any_fixture; // stop at the first panel or box found, though another may be nearer
    bool ignores_fixtures;
    bool ignores_glass;
    // The nearest hit so far; `distance` is its t, and at first the ray's range. The point is left
    // unset, and the normal has any length.
    asc_hit hit;
} cast;

// Where a ray has got to.
typedef struct ray_place {
    int32_t x, y; // the tile by which it entered its region
    int32_t storey;
    float t;
    bool submerged; // water does not stop it: it has not yet been above the surface
} ray_place;

static inline cast cast_along(ray line, float range, uint32_t blocks) {
    return (cast){
        .ray = line,
        .blocks = blocks,
        .hit = {.distance = range, .material = ASC_NONE, .door = ASC_NONE, .body = ASC_NONE}};
}

// Follows the ray through tiles, panels and props, and puts what it meets in `probe->hit`.
void asc_cast(const asc_map *map, cast *probe);

// The same for a ray whose start has been found, which many rays may share.
void asc_cast_from(const asc_map *map, cast *probe, const ray_place *start);

// Takes a body as the hit, under `index`, if it is nearer than the hit so far.
void asc_cast_meet_body(cast *probe, const asc_body *body, int32_t index);

// The hit, with its point and a unit normal.
asc_hit asc_cast_result(const cast *probe);

// The normal of the face by which a ray entered a shape. `east` is the way its east face looks.
asc_vec3 asc_passage_normal(const passage *inside, asc_vec2 east);

#endif
