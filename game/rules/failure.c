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

bool blame_thing(asc_error *error, const asc_map *map, asc_id thing) {
    const asc_error cause = *error;
    const asc_thing *blamed = asc_map_thing(map, thing);
    return fail(error, ASC_ERROR_FORMAT, "%s: %.40s: %s", blamed->origin, blamed->kind,
                cause.message);
}
