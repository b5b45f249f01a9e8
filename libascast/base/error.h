// Reporting failures through the caller's asc_error.
#ifndef ASC_BASE_ERROR_H
#define ASC_BASE_ERROR_H

#include <ascast/base.h>

// Has the compiler check a format and the arguments after it. To GCC on Windows, "printf" means
// msvcrt.dll's, which the build does not use.
#if defined(__MINGW32__) && !defined(__clang__)
#define ASC_FORMATS(place) __attribute__((format(gnu_printf, place, (place) + 1)))
#else
#define ASC_FORMATS(place) __attribute__((format(printf, place, (place) + 1)))
#endif

// Fills `error`, which may be NULL, and returns `status`.
asc_status asc_fail(asc_error *error, asc_status status, const char *format, ...) ASC_FORMATS(3);

typedef struct number_text {
    char text[32];
} number_text;

// A number for a message: as %g prints it, but with a decimal point whatever the host's locale.
number_text asc_number_text(double number);

#endif
