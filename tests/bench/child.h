// Other programs, run without a shell and measured.
#ifndef BENCH_CHILD_H
#define BENCH_CHILD_H

#include <stdbool.h>
#include <stdio.h>
#include <sys/types.h>

typedef struct child {
    pid_t process;
    FILE *output; // its standard output
    // Once it has finished: the CPU time of all its threads, and its most resident memory.
    double milliseconds, megabytes;
} child;

// `arguments` starts with a name or path, and ends with NULL. False if there is no such program.
bool child_start(child *started, const char *const *arguments);

// Reads the rest of its output, and waits for it. Whether it succeeded.
bool child_finish(child *started);

#endif
