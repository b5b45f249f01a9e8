/** @file
 * Corruption of a finished picture, for fear, damage or a bad signal. It works on cells, so it
 * shows on every display, and all that it writes is printable ASCII or was there already.
 *
 * What it does where is a function of the seed and the time. Nothing in it changes more than three
 * times a second, but for slow creeping.
 */
#ifndef ASCAST_CORRUPTION_H
#define ASCAST_CORRUPTION_H

#include <ascast/cells.h>

#ifdef __cplusplus
extern "C" {
#endif

/** How to corrupt one frame. The four strengths are held between 0, the default, and 1. */
typedef struct asc_corruption {
    uint32_t size; /**< sizeof this struct. */
    float stripes; /**< Bands of rows that keep an older frame, slip sideways or run down. */
    float swaps;   /**< Patches in which glyphs turn into letters of about their weight. */
    /** For text: letters falter and then crumble. Figures are spared up to 0.7; other glyphs and
     * empty cells always are.
     */
    float decay;
    /** Blots and tendrils that creep in from the edges, and never reach the middle. They are laid
     * over empty cells too, so they may have a layer of their own.
     */
    float intrusion;
    /** The player's flash setting, from 0 to 1; default 1. Less is slower and fainter. At 0 the
     * damage stands still, and no band freezes.
     */
    float flash;
    uint64_t seed;     /**< Default 0. */
    double time;       /**< In seconds, on any clock. */
    float cell_aspect; /**< A cell's width over its height, from 0.01 to 100; default 0.5. */
    asc_colour colour; /**< Of intrusions and decayed letters; default blood red. */
    const char *words; /**< What surfaces in the intrusions, a phrase to a line; default NULL. */
} asc_corruption;

/** Remembers the rows that frozen stripes keep. Use one for each buffer, on one thread at a time.
 */
typedef struct asc_corrupter asc_corrupter;

/** Fills in the defaults. */
ASC_API void asc_corruption_init(asc_corruption *corruption, size_t size);

/** Makes a corrupter. Free it with asc_corrupter_destroy(). */
ASC_API asc_corrupter *asc_corrupter_create(const asc_allocator *allocator, asc_error *error);

/** Frees a corrupter. NULL is allowed. */
ASC_API void asc_corrupter_destroy(asc_corrupter *corrupter);

/** Corrupts a freshly drawn buffer in place.
 *
 * Only `stripes` needs a `corrupter`; without them it may be NULL. It allocates only when stripes
 * meet a new size of buffer. Numbers must be finite. After a failure the cells are as they were.
 */
ASC_API asc_status asc_cells_corrupt(asc_cells *cells, const asc_corruption *corruption,
                                     asc_corrupter *corrupter, asc_error *error);

#ifdef __cplusplus
}
#endif

#endif
