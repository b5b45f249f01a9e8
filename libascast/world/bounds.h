// Building up axis-aligned bounds.
#ifndef ASC_WORLD_BOUNDS_H
#define ASC_WORLD_BOUNDS_H

#include "base/vector.h"
#include "world/geometry.h"

#include <float.h>

// Bounds that hold nothing, and overlap nothing.
static inline bounds bounds_empty(void) {
    return (bounds){{FLT_MAX, FLT_MAX, FLT_MAX}, {-FLT_MAX, -FLT_MAX, -FLT_MAX}};
}

static inline bool bounds_are_empty(const bounds *a) {
    return !bounds_overlap(a, a);
}

static inline bounds bounds_intersection(bounds a, bounds b) {
    return (bounds){
        {glm_max(a.low.x, b.low.x), glm_max(a.low.y, b.low.y), glm_max(a.low.z, b.low.z)},
        {glm_min(a.high.x, b.high.x), glm_min(a.high.y, b.high.y), glm_min(a.high.z, b.high.z)}};
}

static inline bounds bounds_union(bounds a, bounds b) {
    return (bounds){
        {glm_min(a.low.x, b.low.x), glm_min(a.low.y, b.low.y), glm_min(a.low.z, b.low.z)},
        {glm_max(a.high.x, b.high.x), glm_max(a.high.y, b.high.y), glm_max(a.high.z, b.high.z)}};
}

static inline bounds bounds_with(bounds a, asc_vec3 point) {
    return bounds_union(a, (bounds){point, point});
}

static inline bounds bounds_grown(bounds a, float margin) {
    return (bounds){{a.low.x - margin, a.low.y - margin, a.low.z - margin},
                    {a.high.x + margin, a.high.y + margin, a.high.z + margin}};
}

// All that `a` passes through as it slides by `travel`.
static inline bounds bounds_swept(bounds a, asc_vec3 travel) {
    return bounds_union(a, (bounds){vec3_add(a.low, travel), vec3_add(a.high, travel)});
}

// From a point to the nearest point of the bounds.
static inline float bounds_distance_squared(const bounds *a, asc_vec3 point) {
    const asc_vec3 away = {point.x - glm_clamp(point.x, a->low.x, a->high.x),
                           point.y - glm_clamp(point.y, a->low.y, a->high.y),
                           point.z - glm_clamp(point.z, a->low.z, a->high.z)};
    return vec3_dot(away, away);
}

static inline bounds box_bounds(const placed_box *box) {
    const float x = fabsf(box->axis.x) * box->half.x + fabsf(box->axis.y) * box->half.y;
    const float y = fabsf(box->axis.y) * box->half.x + fabsf(box->axis.x) * box->half.y;
    return (bounds){{box->centre.x - x, box->centre.y - y, box->bottom},
                    {box->centre.x + x, box->centre.y + y, box->top}};
}

#endif
