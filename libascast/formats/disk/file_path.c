// Paths for the library's users, over the system's own rules in disk/.
#include <ascast/file_path.h>

#include "base/error.h"
#include "formats/disk/disk.h"

#include <errno.h>
#include <string.h>

bool asc_file_path_is_absolute(const char *path) {
    return path != NULL && (strspn(path, asc_disk_slashes) > 0 ||
                            strspn(path + asc_disk_drive_length(path), asc_disk_slashes) > 0);
}

size_t asc_file_path_folder_length(const char *path) {
    if (path == NULL) {
        return 0;
    }
    const size_t drive = asc_disk_drive_length(path);
    size_t length = strlen(path);
    while (length > drive && strchr(asc_disk_slashes, path[length - 1]) == NULL) {
        length--;
    }
    return length;
}

asc_status asc_file_path_resolve(const char *path, char *resolved, size_t size, asc_error *error) {
    if (path == NULL || resolved == NULL) {
        return asc_fail(error, ASC_ERROR_ARGUMENT, "the path or the room for it is NULL");
    }
    char whole[ASC_FILE_PATH_MAX_BYTES];
    if (!asc_disk_resolve(path, whole)) {
        return asc_fail(error, ASC_ERROR_FILE, "cannot find '%.300s': %s", path, strerror(errno));
    }
    if (strlen(whole) >= size) {
        return asc_fail(error, ASC_ERROR_LIMIT, "the whole path of '%.300s' is too long", path);
    }
    memcpy(resolved, whole, strlen(whole) + 1);
    return ASC_OK;
}

bool asc_file_path_overwrites(const char *output, const char *input) {
    return output != NULL && input != NULL &&
           asc_disk_is_same_file(output, strcmp(input, "-") == 0 ? NULL : input);
}
