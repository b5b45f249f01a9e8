// Lines for the user. Names come from files and arguments, so no control character gets through.
#ifndef ASCAST_CLI_SPEECH_H
#define ASCAST_CLI_SPEECH_H

#include <ascast/base.h>

#include <stdio.h>

#define PROGRAM_NAME "ascast"

#define FORMATS(place) __attribute__((format(printf, place, (place) + 1)))

// Prints a line.
FORMATS(2) void say(FILE *stream, const char *format, ...);

// Prints a line after the program's name, on standard error.
FORMATS(1) void complain(const char *format, ...);

// Fills an error, and returns false.
FORMATS(3) bool fail(asc_error *error, asc_status status, const char *format, ...);

// Prints an error, and returns EXIT_FAILURE.
int report(const asc_error *error);

// The ending of a noun that is counted.
static inline const char *plural(int32_t count) {
    return count == 1 ? "" : "s";
}

#endif
