// The public face of the vector arithmetic and the portable trigonometry.
#include <ascast/vector.h>

#include "base/trig.h"
#include "base/vector.h"

asc_vec3 asc_vec3_add(asc_vec3 a, asc_vec3 b) {
    return vec3_add(a, b);
}

asc_vec3 asc_vec3_subtract(asc_vec3 a, asc_vec3 b) {
    return vec3_subtract(a, b);
}

asc_vec3 asc_vec3_scale(asc_vec3 a, float factor) {
    return vec3_scale(a, factor);
}

asc_vec3 asc_vec3_along(asc_vec3 from, asc_vec3 direction, float distance) {
    return add_scaled(from, direction, distance);
}

asc_vec3 asc_vec3_mix(asc_vec3 a, asc_vec3 b, float share) {
    return add_scaled(a, vec3_subtract(b, a), share);
}

float asc_vec3_dot(asc_vec3 a, asc_vec3 b) {
    return vec3_dot(a, b);
}

float asc_vec3_length(asc_vec3 a) {
    return vec3_length(a);
}

float asc_vec3_distance(asc_vec3 a, asc_vec3 b) {
    return vec3_length(vec3_subtract(a, b));
}

asc_vec3 asc_vec3_towards(asc_vec3 from, asc_vec3 to) {
    const asc_vec3 run = vec3_subtract(to, from);
    return vec3_is_finite(run) ? vec3_unit_or_zero(run) : (asc_vec3){0};
}

float asc_min(float a, float b) {
    return a < b ? a : b;
}

float asc_max(float a, float b) {
    return a > b ? a : b;
}

float asc_clamp(float number, float low, float high) {
    return asc_min(asc_max(number, low), high);
}

float asc_radians(float degrees) {
    return degrees * ASC_RADIANS_PER_DEGREE;
}

float asc_degrees(float radians) {
    return radians / ASC_RADIANS_PER_DEGREE;
}

asc_vec3 asc_aim(float yaw, float pitch) {
    if (!isfinite(yaw) || !isfinite(pitch)) {
        return (asc_vec3){0};
    }
    const asc_vec2 slope = asc_direction(pitch);
    return vec2_raise(vec2_scale(asc_direction(yaw), slope.x), slope.y);
}

float asc_yaw_of(asc_vec3 direction) {
    return asc_angle(vec3_plan(direction));
}

float asc_pitch_of(asc_vec3 direction) {
    const asc_vec3 unit = vec3_unit_or_zero(direction);
    return asc_angle((asc_vec2){vec2_length(vec3_plan(unit)), unit.z});
}

float asc_turn_between(float from, float to) {
    const double turn = (double)to - (double)from;
    return isfinite(turn) ? (float)remainder(turn, 2 * GLM_PI) : 0;
}
