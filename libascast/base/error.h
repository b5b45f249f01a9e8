// Reporting failures through the caller's asc_error.
#ifndef ASC_BASE_ERROR_H
#define ASC_BASE_ERROR_H

#include <ascast/base.h>

// Fills `error`, which may be NULL, and returns `status`.
asc_status asc_fail(asc_error *error, asc_status status, const char *format, ...)
    __attribute__((format(printf, 3, 4)));

typedef struct number_text {
    char text[32];
} number_text;

// A number for a message: as %g prints it, but with a decimal point whatever the host's locale.
number_text asc_number_text(double number);

#endif
