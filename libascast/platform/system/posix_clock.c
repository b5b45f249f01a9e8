// Time through POSIX, in seconds.
#include "platform/system/clock.h"

#include <time.h>

#define NANOSECONDS_PER_SECOND 1e9

double asc_clock_seconds(void) {
    struct timespec now = {0};
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / NANOSECONDS_PER_SECOND;
}

void asc_sleep(double seconds) {
    if (seconds > 0) {
        struct timespec span = {.tv_sec = (time_t)seconds};
        span.tv_nsec = (long)((seconds - (double)span.tv_sec) * NANOSECONDS_PER_SECOND);
        nanosleep(&span, NULL);
    }
}
