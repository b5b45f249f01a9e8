/** @file
 * Fixed ticks: turns the time between frames into whole steps of the simulation.
 *
 * The core reads no clock, so the caller says how much time has passed.
 */
#ifndef ASCAST_TICKER_H
#define ASCAST_TICKER_H

#include <ascast/command.h>

#ifdef __cplusplus
extern "C" {
#endif

/** The most ticks that one frame is owed. Time beyond that is dropped: a stall brings no burst. */
enum { ASC_FRAME_MAX_TICKS = 8 };

/** Starts as all zeroes. Its layout is frozen. */
typedef struct asc_ticker {
    double owed; /**< Time not yet spent, in ticks. */
} asc_ticker;

/** Adds a frame's time and returns how many ticks to run. NULL, NaN or less than 0 gives none. */
ASC_API int32_t asc_ticker_step(asc_ticker *ticker, double seconds);

/** How far to draw between the last tick's start and its end, from 0 up to 1. NULL gives 0. */
ASC_API float asc_ticker_blend(const asc_ticker *ticker);

#ifdef __cplusplus
}
#endif

#endif
