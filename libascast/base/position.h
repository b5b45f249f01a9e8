// Places in a text file, and errors that read `file:line:column: cause`.
#ifndef ASC_BASE_POSITION_H
#define ASC_BASE_POSITION_H

#include "base/error.h"

typedef struct asc_position {
    const char *file;
    int32_t line, column; // both count from 1; columns are characters, not bytes
} asc_position;

// Fills `error`, which may be NULL, with ASC_ERROR_FORMAT and a cause at `position`. Returns false.
bool asc_fail_at(asc_error *error, asc_position position, const char *format, ...) ASC_FORMATS(3);

// Puts `position` in front of the cause that `error` already holds, and returns false. A bad
// argument that came from a file is the file's fault, so it becomes ASC_ERROR_FORMAT.
bool asc_locate_error(asc_error *error, asc_position position);

#endif
