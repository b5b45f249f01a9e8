// Writing a whole file.
#ifndef ASC_FORMATS_DISK_WRITE_FILE_H
#define ASC_FORMATS_DISK_WRITE_FILE_H

#include <ascast/base.h>

// Replaces a file's content. A failure's message has the path and the system's reason.
asc_status asc_write_file(const char *path, const void *bytes, size_t size, asc_error *error);

// Fills `error` with the reason, from errno, that a file cannot be written.
asc_status asc_fail_writing(const char *path, asc_error *error);

#endif
