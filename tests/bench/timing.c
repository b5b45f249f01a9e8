#define _POSIX_C_SOURCE 200809L

#include "timing.h"

#include <stdlib.h>
#include <time.h>

double milliseconds_on(clockid_t clock) {
    struct timespec now = {0};
    clock_gettime(clock, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

double cpu_milliseconds(void) {
    return milliseconds_on(CLOCK_THREAD_CPUTIME_ID);
}

double all_threads_milliseconds(void) {
    return milliseconds_on(CLOCK_PROCESS_CPUTIME_ID);
}

static int ascending(const void *a, const void *b) {
    const double difference = *(const double *)a - *(const double *)b;
    return (difference > 0) - (difference < 0);
}

void sort_times(double *times, int32_t count) {
    qsort(times, (size_t)count, sizeof *times, ascending);
}
