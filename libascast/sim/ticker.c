// The accumulator that keeps the simulation at 60 ticks a second whatever the frame rate.
#include <ascast/ticker.h>

#include <math.h>

// Frame times that add up to a whole tick on paper may fall short of it by rounding.
#define ROUNDING_TICKS 1e-6

int32_t asc_ticker_step(asc_ticker *ticker, double seconds) {
    if (ticker == NULL || !(seconds > 0)) {
        return 0;
    }
    const double carried = fmin(fmax(ticker->owed, -ROUNDING_TICKS), ASC_FRAME_MAX_TICKS);
    const double owed = carried + fmin(seconds * ASC_TICKS_PER_SECOND, ASC_FRAME_MAX_TICKS);
    const double ticks = fmin(floor(owed + ROUNDING_TICKS), ASC_FRAME_MAX_TICKS);
    ticker->owed = owed - ticks;
    return (int32_t)ticks;
}

float asc_ticker_blend(const asc_ticker *ticker) {
    return ticker != NULL && ticker->owed > 0 ? (float)ticker->owed : 0;
}
