#include "base/error.h"

#include <stdarg.h>
#include <stdio.h>

asc_status asc_fail(asc_error *error, asc_status status, const char *format, ...) {
    if (error != NULL) {
        error->status = status;
        va_list arguments;
        va_start(arguments, format);
        (void)vsnprintf(error->message, sizeof error->message, format, arguments);
        va_end(arguments);
    }
    return status;
}
