// Joins the paths of includes, and checks on the disk where they lead.
#include "formats/level/files.h"

#include "base/error.h"
#include "formats/disk/disk.h"
#include "formats/disk/read_file.h"

#include <stdio.h>
#include <string.h>
#include <sys/stat.h>

// Levels that were written on Windows use either slash. The path of a file that is being read is
// another matter: only the system's own slashes part that, or a level could name its own folder.
static const char slashes[] = "/\\";

static bool fail_outside(const char *path, asc_error *error) {
    asc_fail(error, ASC_ERROR_FORMAT, "'%.200s' is outside the level's folder", path);
    return false;
}

bool asc_level_join_path(include_path *path, const char *level, const char *includer,
                         const char *wanted, asc_error *error) {
    path->folder_length = asc_file_path_folder_length(level);
    size_t length = asc_file_path_folder_length(includer);
    if (strspn(wanted, slashes) > 0 || strchr(wanted, ':') != NULL) {
        return fail_outside(wanted, error);
    }
    if (length + strlen(wanted) >= sizeof path->whole) {
        asc_fail(error, ASC_ERROR_LIMIT, "a path may have at most %d bytes",
                 ASC_FILE_PATH_MAX_BYTES - 1);
        return false;
    }
    memcpy(path->whole, includer, length);
    for (const char *part = wanted; *part != '\0'; part += strspn(part, slashes)) {
        const size_t part_length = strcspn(part, slashes);
        if (part_length == 2 && strncmp(part, "..", 2) == 0) {
            if (length == path->folder_length) {
                return fail_outside(wanted, error);
            }
            path->whole[length - 1] = '\0';
            length = asc_file_path_folder_length(path->whole);
        } else if (part_length > 1 || *part != '.') {
            memcpy(path->whole + length, part, part_length);
            length += part_length;
            path->whole[length++] = '/';
        }
        part += part_length;
    }
    path->whole[length > path->folder_length ? length - 1 : length] = '\0';
    return true;
}

bool asc_level_check_file(const include_path *path, asc_error *error) {
    char folder[ASC_FILE_PATH_MAX_BYTES + 1];
    (void)snprintf(folder, sizeof folder, "%.*s.", (int)path->folder_length, path->whole);
    char real_folder[ASC_FILE_PATH_MAX_BYTES];
    char real_file[ASC_FILE_PATH_MAX_BYTES];
    struct stat status;
    if (!asc_disk_resolve(folder, real_folder) || !asc_disk_resolve(path->whole, real_file) ||
        stat(real_file, &status) != 0) {
        asc_fail_reading(path->whole, error);
        return false;
    }
    if (!S_ISREG(status.st_mode)) {
        asc_fail(error, ASC_ERROR_FILE, "'%.200s' is not an ordinary file", path->whole);
        return false;
    }
    // Only a root ends in a slash.
    size_t length = strlen(real_folder);
    length -= real_folder[length - 1] == '/' ? 1 : 0;
    return (strncmp(real_file, real_folder, length) == 0 && real_file[length] == '/') ||
           fail_outside(path->whole, error);
}
