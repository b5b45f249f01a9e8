/** @file
 * Full-screen flashes, limited to three a second because faster flashing harms some players.
 */
#ifndef ASCAST_FLASH_H
#define ASCAST_FLASH_H

#include <ascast/base.h>

#ifdef __cplusplus
extern "C" {
#endif

/** The latest flash. All zeroes is none yet. Its layout is frozen. */
typedef struct asc_flash {
    double start;      /**< In seconds, on any clock. */
    float seconds;     /**< How long it takes to fade. */
    asc_colour colour; /**< At its start; alpha is its strength. */
} asc_flash;

/** Starts a flash at `time`, unless the last began less than a third of a second before.
 *
 * Returns whether it did. NULL, numbers that are not finite and a length not above 0 start none.
 */
ASC_API bool asc_flash_start(asc_flash *flash, double time, asc_colour colour, float seconds);

/** The colour for asc_view::tint at `time`. `strength`, held between 0 and 1, scales its alpha.
 *
 * Outside a flash, and for NULL or NaN, it is none.
 */
ASC_API asc_colour asc_flash_tint(const asc_flash *flash, double time, float strength);

#ifdef __cplusplus
}
#endif

#endif
