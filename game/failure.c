#include "failure.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

bool fail(asc_error *error, asc_status status, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    error->status = status;
    (void)vsnprintf(error->message, sizeof error->message, format, arguments);
    va_end(arguments);
    return false;
}

void *allocate(size_t size, asc_error *error) {
    void *memory = calloc(1, size);
    if (memory == NULL) {
        fail(error, ASC_ERROR_MEMORY, "out of memory");
    }
    return memory;
}
