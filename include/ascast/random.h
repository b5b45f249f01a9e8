/** @file
 * Seeded random numbers that are the same on every platform. They are not cryptographic.
 *
 * A stream is one `uint64_t`, at first the seed, to be copied and hashed with the rest of a game.
 * A NULL stream gives the least number each time.
 */
#ifndef ASCAST_RANDOM_H
#define ASCAST_RANDOM_H

#include <ascast/base.h>

#ifdef __cplusplus
extern "C" {
#endif

/** The stream's next 32 bits. */
ASC_API uint32_t asc_random_bits(uint64_t *stream);

/** A number from `low` up to `high`. */
ASC_API float asc_random_between(uint64_t *stream, float low, float high);

/** A whole number from 0 to `count` - 1, or 0 if `count` is below 1. */
ASC_API int32_t asc_random_below(uint64_t *stream, int32_t count);

#ifdef __cplusplus
}
#endif

#endif
