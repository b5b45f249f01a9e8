// Errors with a position in a file.
#include "base/position.h"

#include "base/error.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

// A longer file name loses its start, so that there is room left for the cause.
enum { MAX_NAME_BYTES = 160 };

bool asc_locate_error(asc_error *error, asc_position position) {
    if (error == NULL) {
        return false;
    }
    const asc_error cause = *error;
    const size_t length = strlen(position.file);
    const size_t cut = length > MAX_NAME_BYTES ? length - MAX_NAME_BYTES : 0;
    asc_fail(error, cause.status == ASC_ERROR_ARGUMENT ? ASC_ERROR_FORMAT : cause.status,
             "%s%s:%d:%d: %s", cut > 0 ? "..." : "", position.file + cut, (int)position.line,
             (int)position.column, cause.message);
    return false;
}

bool asc_fail_at(asc_error *error, asc_position position, const char *format, ...) {
    if (error != NULL) {
        error->status = ASC_ERROR_FORMAT;
        va_list arguments;
        va_start(arguments, format);
        (void)vsnprintf(error->message, sizeof error->message, format, arguments);
        va_end(arguments);
    }
    return asc_locate_error(error, position);
}
