// Sends a recording to a file a line at a time, so that the file can be played at any moment.
#define _POSIX_C_SOURCE 200809L

#include "base/error.h"
#include "formats/disk/write_file.h"
#include "sim/script/recorder.h"

#include <stdio.h>
#include <string.h>
#include <unistd.h>

typedef struct recording_file {
    asc_allocator allocator;
    FILE *stream;
    size_t whole_bytes; // up to the end of the last line that was written in full
    char path[];
} recording_file;

static asc_status append(void *user, const char *text, size_t length, asc_error *error) {
    recording_file *file = user;
    if (fwrite(text, 1, length, file->stream) == length) {
        file->whole_bytes += length;
        return ASC_OK;
    }
    const asc_status status = asc_fail_writing(file->path, error);
    // Half a line would be a fault. A pipe cannot be cut back, and there is no more to do about it.
    (void)!ftruncate(fileno(file->stream), (off_t)file->whole_bytes);
    return status;
}

static void close_file(void *user) {
    recording_file *file = user;
    const asc_allocator allocator = file->allocator;
    if (file->stream != NULL) {
        (void)fclose(file->stream);
    }
    asc_release(&allocator, file);
}

asc_recorder *asc_recorder_open(const char *path, const asc_input *input,
                                const asc_allocator *allocator, asc_error *error) {
    if (path == NULL || input == NULL) {
        asc_fail(error, ASC_ERROR_ARGUMENT, "the recording's path or input is NULL");
        return NULL;
    }
    const asc_allocator kept = asc_allocator_or_heap(allocator);
    const size_t path_size = strlen(path) + 1;
    recording_file *file = asc_allocate(&kept, 1, sizeof *file + path_size, error);
    if (file == NULL) {
        return NULL;
    }
    file->allocator = kept;
    memcpy(file->path, path, path_size);
    file->stream = fopen(path, "wb");
    asc_recorder *recorder = NULL;
    if (file->stream == NULL || setvbuf(file->stream, NULL, _IONBF, 0) != 0) {
        asc_fail_writing(path, error);
    } else {
        recorder = asc_recorder_create(append, file, input, &kept, error);
    }
    if (recorder == NULL) {
        close_file(file);
        return NULL;
    }
    recorder->close = close_file;
    return recorder;
}
