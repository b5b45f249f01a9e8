// A device takes its sound in gulps, so a feed may find one more gone than any before it did. The
// queue holds the recent most, and that gulp.
#include "platform/sound/pacing.h"

#include <math.h>

// No queue can bridge a longer gap, and a program that sleeps between frames would stutter.
#define STALL_SECONDS 0.25

// After a slow frame, the queue shortens by 16 ms a second.
#define FORGOTTEN_CHUNKS_PER_SECOND 3.0F

// 53 ms, which lasts through a sudden drop to 30 frames a second with the usual sizes of gulp.
enum { LEAST_CHUNKS = 10 };

int32_t asc_pace(pacing *pace, device_state device, double seconds) {
    const int32_t played = pace->queued - device.waiting;
    const bool ran_dry = pace->queued > 0 && !device.is_playing;
    pace->underruns += ran_dry ? 1 : 0;
    pace->queued = device.waiting;
    if (seconds > STALL_SECONDS) {
        return 0;
    }
    // A queue that ran dry hides how much more was wanted, but the clock does not.
    const float wanted = fmaxf((float)played, (float)seconds * ASC_SOUND_RATE / CHUNK_FRAMES);
    pace->appetite = fmaxf(wanted, pace->appetite - (float)seconds * FORGOTTEN_CHUNKS_PER_SECOND);
    const float needed = ceilf(pace->appetite) + (float)device.gulp;
    const int32_t goal = (int32_t)fminf(fmaxf(needed, LEAST_CHUNKS), MOST_CHUNKS);
    pace->queued = goal > device.waiting ? goal : device.waiting;
    return pace->queued - device.waiting;
}
