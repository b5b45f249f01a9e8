// The benchmark's clock.
#ifndef BENCH_TIMING_H
#define BENCH_TIMING_H

#include <stdint.h>
#include <sys/types.h>

double milliseconds_on(clockid_t clock);

// The CPU time of this thread.
double cpu_milliseconds(void);

// The CPU time of all the threads, such as those of a graphics driver.
double all_threads_milliseconds(void);

void sort_times(double *times, int32_t count);

#endif
