#include "formats/disk/write_file.h"

#include "base/error.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

asc_status asc_fail_writing(const char *path, asc_error *error) {
    return asc_fail(error, ASC_ERROR_FILE, "cannot write %.400s: %s", path, strerror(errno));
}

asc_status asc_write_file(const char *path, const void *bytes, size_t size, asc_error *error) {
    if (path == NULL) {
        return asc_fail(error, ASC_ERROR_ARGUMENT, "the path to write to is NULL");
    }
    FILE *file = fopen(path, "wb");
    if (file != NULL) {
        const bool written = fwrite(bytes, 1, size, file) == size;
        // A full disk may show only when the file is closed.
        if (fclose(file) == 0 && written) {
            return ASC_OK;
        }
    }
    return asc_fail_writing(path, error);
}
