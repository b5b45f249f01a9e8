/** @file
 * Smooth seeded noise in three dimensions, for terrain, caves, clouds and flicker.
 *
 * It is a function of its arguments alone, and gives the same bits on every platform and thread.
 * It does not repeat, and all 64 bits of the seed count. For fewer dimensions, hold the others
 * still. A point that is not finite gives 0.
 */
#ifndef ASCAST_NOISE_H
#define ASCAST_NOISE_H

#include <ascast/base.h>

#ifdef __cplusplus
extern "C" {
#endif

/** The most octaves that asc_noise_fractal() adds up. */
enum { ASC_NOISE_MAX_OCTAVES = 16 };

/** A value from -1 to 1, with a mean of 0 and a standard deviation of about 0.27.
 *
 * Its hills are about one unit across: divide a point by the size of the features that you want.
 */
ASC_API float asc_noise(uint64_t seed, asc_vec3 point);

/** Rougher noise, also from -1 to 1: each octave is twice as fine as the last and half as strong.
 *
 * `octaves` is held to 1 to ASC_NOISE_MAX_OCTAVES. One octave is asc_noise().
 */
ASC_API float asc_noise_fractal(uint64_t seed, asc_vec3 point, int32_t octaves);

#ifdef __cplusplus
}
#endif

#endif
