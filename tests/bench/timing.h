// The benchmark's clock, and its table of times.
#ifndef BENCH_TIMING_H
#define BENCH_TIMING_H

#include <stdint.h>

// The CPU time of this thread.
double cpu_milliseconds(void);

void sort_times(double *times, int32_t count);

// Sorts the times, and returns their mean.
double print_row(const char *name, int32_t frames_run, double *times, int32_t count);

#endif
