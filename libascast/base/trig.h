// Trigonometry that gives the same bits on every platform, which libm does not promise.
#ifndef ASC_BASE_TRIG_H
#define ASC_BASE_TRIG_H

#include <ascast/vector.h>

#define ASC_PI 3.14159265358979323846F
#define ASC_RADIANS_PER_DEGREE (ASC_PI / 180.0F)

// The unit vector (cos, sin) of a finite angle. It is exact at the quarter turns.
asc_vec2 asc_direction(float angle);

// The angle of a vector, from -pi to pi; 0 if it is zero or not finite.
float asc_angle(asc_vec2 vector);

static inline float asc_limit_pitch(float pitch) {
    const float steepest = ASC_PITCH_MAX_DEGREES * ASC_RADIANS_PER_DEGREE;
    return asc_clamp(pitch, -steepest, steepest);
}

// `point` turned about the origin so that +x comes to lie along the unit vector `axis`.
static inline asc_vec2 asc_turn(asc_vec2 point, asc_vec2 axis) {
    return (asc_vec2){point.x * axis.x - point.y * axis.y, point.x * axis.y + point.y * axis.x};
}

// The inverse of asc_turn().
static inline asc_vec2 asc_turn_back(asc_vec2 point, asc_vec2 axis) {
    return asc_turn(point, (asc_vec2){axis.x, -axis.y});
}

#endif
