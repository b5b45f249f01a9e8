// New content goes to a file that no one else can have opened, reaches the disk, and is then
// renamed into place. The static functions leave the reason for a failure in errno.
#include "formats/disk/replace_file.h"

#include "base/error.h"
#include "formats/disk/disk.h"
#include "formats/disk/read_file.h"
#include "formats/disk/write_file.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { MAX_NUMBER = 10000 };

asc_status asc_find_file(const char *path, bool *exists, asc_error *error) {
    struct stat about;
    *exists = stat(path, &about) == 0;
    if (!*exists && errno != ENOENT && errno != ENOTDIR) {
        asc_fail_reading(path, error);
        return ASC_ERROR_FILE;
    }
    return !*exists || S_ISREG(about.st_mode)
               ? ASC_OK
               : asc_fail(error, ASC_ERROR_FILE, "cannot read '%.200s': it is not a file", path);
}

static bool fits(int length, size_t room) {
    errno = ENAMETOOLONG;
    return length >= 0 && (size_t)length < room;
}

static char *next_slash(char *from) {
    return strpbrk(from, asc_disk_slashes);
}

// They are for the user alone, as the XDG specification asks.
static bool make_folders(char *path) {
    char *root = path + asc_disk_drive_length(path);
    for (char *end = next_slash(root); end != NULL; end = next_slash(end + 1)) {
        const char slash = *end;
        *end = '\0';
        const bool is_there =
            end == root || access(path, F_OK) == 0 || asc_disk_make_folder(path) || errno == EEXIST;
        *end = slash;
        if (!is_there) {
            return false;
        }
    }
    return true;
}

static void discard(const char *path) {
    const int reason = errno;
    (void)remove(path);
    errno = reason;
}

// Makes a file that was not there, with the permissions of `model` if there is one, or leaves none.
static bool write_new(const char *path, const char *model, const char *bytes, size_t size) {
    FILE *file = asc_disk_create(path, model);
    if (file == NULL) {
        return false;
    }
    const bool is_written =
        fwrite(bytes, 1, size, file) == size && fflush(file) == 0 && asc_disk_commit(file);
    if (fclose(file) != 0 || !is_written) {
        discard(path);
        return false;
    }
    return true;
}

static bool holds(const char *path, const char *bytes, size_t size) {
    bool exists = false;
    FILE *file = asc_find_file(path, &exists, NULL) == ASC_OK ? fopen(path, "rb") : NULL;
    if (file == NULL) {
        return false;
    }
    size_t same = 0;
    while (same < size && getc(file) == (uint8_t)bytes[same]) {
        same++;
    }
    const bool is_equal = same == size && getc(file) == EOF;
    (void)fclose(file);
    return is_equal;
}

// Writes PATH.LABEL-N for the first N that is free or, if it `may_share`, that holds these bytes.
static bool write_beside(const char *path, const char *label, bool may_share, const char *bytes,
                         size_t size, char made[ASC_PATH_BYTES]) {
    for (int number = 1; number <= MAX_NUMBER; number++) {
        if (!fits(snprintf(made, ASC_PATH_BYTES, "%s.%s-%d", path, label, number),
                  ASC_PATH_BYTES)) {
            return false;
        }
        if ((may_share && holds(made, bytes, size)) || write_new(made, path, bytes, size)) {
            return true;
        }
        if (errno != EEXIST) {
            return false;
        }
    }
    return false;
}

asc_status asc_replace_file(const char *path, const char *bytes, size_t size, asc_error *error) {
    char target[ASC_PATH_BYTES];
    char temporary[ASC_PATH_BYTES];
    if (!fits(snprintf(target, sizeof target, "%s", path), sizeof target) ||
        !asc_disk_follow_links(target) || !make_folders(target) ||
        (access(target, W_OK) != 0 && errno != ENOENT) ||
        !write_beside(target, "new", false, bytes, size, temporary)) {
        return asc_fail_writing(path, error);
    }
    if (!asc_disk_move(temporary, target)) {
        discard(temporary);
        return asc_fail_writing(path, error);
    }
    return ASC_OK;
}

asc_status asc_keep_aside(const char *path, const char *bytes, size_t size,
                          char copy[ASC_PATH_BYTES], asc_error *error) {
    return write_beside(path, "damaged", true, bytes, size, copy)
               ? ASC_OK
               : asc_fail(error, ASC_ERROR_FILE, "cannot keep a copy of %.300s: %s", path,
                          strerror(errno));
}
