// Failures of the game's own, reported as the engine reports its.
#ifndef MALL_BASE_FAILURE_H
#define MALL_BASE_FAILURE_H

#include <ascast/base.h>

// As asc_error_set(), with a printf format. Returns false.
bool fail(asc_error *error, asc_status status, const char *format, ...)
    __attribute__((format(printf, 3, 4)));

// Zeroed memory for free(), or NULL with the cause in `error`.
void *allocate(size_t size, asc_error *error);

#endif
