// Reading a whole file.
#ifndef ASC_FORMATS_DISK_READ_FILE_H
#define ASC_FORMATS_DISK_READ_FILE_H

#include <ascast/base.h>

#include <stdio.h>

// A stream's bytes, for the caller to release, or NULL with `name` and the system's reason in
// `error`. It stops soon after `limit` bytes, so a greater `length` means that there are too many.
char *asc_read_stream(FILE *stream, const char *name, int32_t limit, size_t *length,
                      const asc_allocator *allocator, asc_error *error);

// The same for the file at a path.
char *asc_read_file(const char *path, int32_t limit, size_t *length, const asc_allocator *allocator,
                    asc_error *error);

// Refuses, without reading it, an ordinary file of more than `limit` bytes. All else passes.
bool asc_check_file_size(const char *path, int32_t limit, asc_error *error);

// Fills `error` with the reason, from errno, that a file cannot be read.
void asc_fail_reading(const char *name, asc_error *error);

#endif
