#include "base/failure.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

bool fail(asc_error *error, asc_status status, const char *format, ...) {
    char message[sizeof error->message];
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    asc_error_set(error, status, message);
    return false;
}

void *allocate(size_t size, asc_error *error) {
    void *memory = calloc(1, size);
    if (memory == NULL) {
        asc_error_set(error, ASC_ERROR_MEMORY, "out of memory");
    }
    return memory;
}
