// Arithmetic on the public vector types, by value. It is scalar, so that the simulation gives the
// same bits everywhere, which cglm's vector functions do not promise.
#ifndef ASC_BASE_VECTOR_H
#define ASC_BASE_VECTOR_H

#include <ascast/base.h>

#include <cglm/util.h>
#include <math.h>

static inline asc_vec2 vec2_add(asc_vec2 a, asc_vec2 b) {
    return (asc_vec2){a.x + b.x, a.y + b.y};
}

static inline asc_vec2 vec2_subtract(asc_vec2 a, asc_vec2 b) {
    return (asc_vec2){a.x - b.x, a.y - b.y};
}

static inline asc_vec2 vec2_scale(asc_vec2 a, float factor) {
    return (asc_vec2){a.x * factor, a.y * factor};
}

static inline float vec2_dot(asc_vec2 a, asc_vec2 b) {
    return a.x * b.x + a.y * b.y;
}

// Positive when `b` points to the left of `a`.
static inline float vec2_cross(asc_vec2 a, asc_vec2 b) {
    return a.x * b.y - a.y * b.x;
}

static inline float vec2_length(asc_vec2 a) {
    return sqrtf(vec2_dot(a, a));
}

// A point of the floor plan, at height `z`.
static inline asc_vec3 vec2_raise(asc_vec2 a, float z) {
    return (asc_vec3){a.x, a.y, z};
}

// Where a point lies on the floor plan.
static inline asc_vec2 vec3_plan(asc_vec3 a) {
    return (asc_vec2){a.x, a.y};
}

static inline asc_vec3 vec3_add(asc_vec3 a, asc_vec3 b) {
    return (asc_vec3){a.x + b.x, a.y + b.y, a.z + b.z};
}

static inline asc_vec3 vec3_subtract(asc_vec3 a, asc_vec3 b) {
    return (asc_vec3){a.x - b.x, a.y - b.y, a.z - b.z};
}

static inline asc_vec3 vec3_scale(asc_vec3 a, float factor) {
    return (asc_vec3){a.x * factor, a.y * factor, a.z * factor};
}

// Axis by axis, or channel by channel.
static inline asc_vec3 vec3_product(asc_vec3 a, asc_vec3 b) {
    return (asc_vec3){a.x * b.x, a.y * b.y, a.z * b.z};
}

static inline asc_vec3 add_scaled(asc_vec3 sum, asc_vec3 more, float scale) {
    return vec3_add(sum, vec3_scale(more, scale));
}

static inline float vec3_dot(asc_vec3 a, asc_vec3 b) {
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

static inline float vec3_length(asc_vec3 a) {
    return sqrtf(vec3_dot(a, a));
}

// The unit vector along any finite vector, or zero. Doubles hold the square of every float.
static inline asc_vec3 vec3_unit_or_zero(asc_vec3 vector) {
    const double x = (double)vector.x, y = (double)vector.y, z = (double)vector.z;
    const double length = sqrt(x * x + y * y + z * z);
    return length > 0 ? (asc_vec3){(float)(x / length), (float)(y / length), (float)(z / length)}
                      : (asc_vec3){0};
}

static inline bool vec3_is_zero(asc_vec3 a) {
    return a.x == 0 && a.y == 0 && a.z == 0;
}

static inline bool vec3_is_finite(asc_vec3 a) {
    return isfinite(a.x) && isfinite(a.y) && isfinite(a.z);
}

#endif
