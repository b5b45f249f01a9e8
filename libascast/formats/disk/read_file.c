// Reads in blocks until the end, because a pipe cannot tell its size beforehand.
#define _XOPEN_SOURCE 700

#include "formats/disk/read_file.h"

#include "base/error.h"
#include "base/memory.h"

#include <errno.h>
#include <string.h>
#include <sys/stat.h>

enum { BLOCK_BYTES = 65536 };

void asc_fail_reading(const char *name, asc_error *error) {
    asc_fail(error, ASC_ERROR_FILE, "cannot read '%.200s': %s", name, strerror(errno));
}

bool asc_check_file_size(const char *path, int32_t limit, asc_error *error) {
    struct stat status;
    if (stat(path, &status) != 0 || !S_ISREG(status.st_mode) || status.st_size <= limit) {
        return true;
    }
    asc_fail(error, ASC_ERROR_LIMIT, "'%.200s' has %lld bytes, and may have at most %d", path,
             (long long)status.st_size, limit);
    return false;
}

char *asc_read_stream(FILE *stream, const char *name, int32_t limit, size_t *length,
                      const asc_allocator *allocator, asc_error *error) {
    ASC_ARRAY(char) text = {0};
    while (ASC_RESERVE(allocator, text, BLOCK_BYTES, error)) {
        text.count += (int32_t)fread(text.items + text.count, 1, BLOCK_BYTES, stream);
        if (ferror(stream)) {
            asc_fail_reading(name, error);
            break;
        }
        if (feof(stream) || text.count > limit) {
            *length = (size_t)text.count;
            return text.items;
        }
    }
    asc_release(allocator, text.items);
    return NULL;
}

char *asc_read_file(const char *path, int32_t limit, size_t *length, const asc_allocator *allocator,
                    asc_error *error) {
    FILE *file = fopen(path, "rb");
    if (file == NULL) {
        asc_fail_reading(path, error);
        return NULL;
    }
    char *text = asc_read_stream(file, path, limit, length, allocator, error);
    (void)fclose(file);
    return text;
}
