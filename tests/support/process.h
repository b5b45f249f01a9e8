// Running other programs from a test, without a shell. A failure to start one fails the test.
#ifndef TESTS_PROCESS_H
#define TESTS_PROCESS_H

#include <sys/types.h>

enum { PROCESS_TEXT_BYTES = 65536 };

typedef struct process_result {
    int exit_status; // or 128 and the number of the signal that ended it
    char output[PROCESS_TEXT_BYTES], errors[PROCESS_TEXT_BYTES];
} process_result;

// Runs a program to its end. `arguments` starts with its name or path, and ends with NULL.
void process_run(process_result *result, const char *const *arguments, const char *input);

// Starts a program that shares the test's streams, and does not wait for it.
pid_t process_start(const char *const *arguments);

// Ends a program that process_start() began.
void process_stop(pid_t process);

#endif
