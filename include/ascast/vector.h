/** @file
 * Vectors and angles for a game's rules. Unlike libm's trigonometry, these give the same bits on
 * every platform, so recordings made with them play anywhere.
 */
#ifndef ASCAST_VECTOR_H
#define ASCAST_VECTOR_H

#include <ascast/base.h>

#ifdef __cplusplus
extern "C" {
#endif

/** Views, controllers and steering hold their pitch to this, up and down. */
enum { ASC_PITCH_MAX_DEGREES = 55 };

/** `a + b`. */
ASC_API asc_vec3 asc_vec3_add(asc_vec3 a, asc_vec3 b);

/** `a - b`. */
ASC_API asc_vec3 asc_vec3_subtract(asc_vec3 a, asc_vec3 b);

/** `a * factor`. */
ASC_API asc_vec3 asc_vec3_scale(asc_vec3 a, float factor);

/** `from + direction * distance`. */
ASC_API asc_vec3 asc_vec3_along(asc_vec3 from, asc_vec3 direction, float distance);

/** The point `share` of the way from `a` to `b`. */
ASC_API asc_vec3 asc_vec3_mix(asc_vec3 a, asc_vec3 b, float share);

/** The dot product. */
ASC_API float asc_vec3_dot(asc_vec3 a, asc_vec3 b);

/** The length. */
ASC_API float asc_vec3_length(asc_vec3 a);

/** How far apart two points are. */
ASC_API float asc_vec3_distance(asc_vec3 a, asc_vec3 b);

/** The unit vector from one point towards another, or zero if they are the same or not finite. */
ASC_API asc_vec3 asc_vec3_towards(asc_vec3 from, asc_vec3 to);

/** The lesser of two numbers, or `b` if they are equal or either is NaN.
 *
 * Between 0 and -0 the C library's `fminf` and `fmaxf` choose by platform, which changes a hash.
 */
ASC_API float asc_min(float a, float b);

/** As asc_min(), for the greater. */
ASC_API float asc_max(float a, float b);

/** A number held from `low` to `high`. NaN gives `low`. */
ASC_API float asc_clamp(float number, float low, float high);

/** An angle in degrees, as radians. */
ASC_API float asc_radians(float degrees);

/** An angle in radians, as degrees. */
ASC_API float asc_degrees(float radians);

/** The unit vector along a yaw and pitch: for a view's angles, the ray through its centre.
 *
 * Zero if an angle is not finite.
 */
ASC_API asc_vec3 asc_aim(float yaw, float pitch);

/** The yaw of a direction, from -pi to pi; 0 if it is upright or zero. */
ASC_API float asc_yaw_of(asc_vec3 direction);

/** The pitch of a direction, from -pi / 2 to pi / 2; 0 if it is zero. */
ASC_API float asc_pitch_of(asc_vec3 direction);

/** The shorter turn from one yaw to another, from -pi to pi; counter-clockwise is positive. */
ASC_API float asc_turn_between(float from, float to);

#ifdef __cplusplus
}
#endif

#endif
