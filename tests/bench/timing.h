// The benchmark's clock.
#ifndef BENCH_TIMING_H
#define BENCH_TIMING_H

#include <stdint.h>

// The CPU time of this thread.
double cpu_milliseconds(void);

void sort_times(double *times, int32_t count);

#endif
