// Other programs, run without a shell and measured. What one says on standard error is shown only
// if it fails.
#ifndef BENCH_CHILD_H
#define BENCH_CHILD_H

#include <stdbool.h>
#include <stdio.h>
#include <sys/types.h>

typedef struct child {
    pid_t process;
    FILE *output, *errors;
    double milliseconds; // once it has ended, the CPU time of all its threads
} child;

// `arguments` starts with a name or path, and ends with NULL. False if there is no such program.
bool child_start(child *started, const char *const *arguments);

// Reads the rest of its output, and waits for it. Whether it succeeded.
bool child_finish(child *started);

// Starts and finishes it.
bool child_run(child *started, const char *const *arguments);

// Ends it. False if it had ended already.
bool child_stop(child *started);

// So far, for one that is running: the CPU time of all its threads, and its most resident memory.
// NaN if the system does not say.
double child_milliseconds(const child *started);
double child_peak_megabytes(const child *started);

#endif
