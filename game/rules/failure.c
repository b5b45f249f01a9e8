#include "rules/failure.h"

#include <stdarg.h>
#include <stdio.h>

bool fail(asc_error *error, asc_status status, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    error->status = status;
    (void)vsnprintf(error->message, sizeof error->message, format, arguments);
    va_end(arguments);
    return false;
}

bool blame_thing(asc_error *error, const char *kind, asc_vec3 position) {
    const asc_error cause = *error;
    return fail(error, cause.status, "the %.40s at %g,%g,%g: %s", kind, (double)position.x,
                (double)position.y, (double)position.z, cause.message);
}
