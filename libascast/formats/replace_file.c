// New content goes to a file that no one else can have opened, reaches the disk, and is then
// renamed into place. The static functions leave the reason for a failure in errno.
#define _POSIX_C_SOURCE 200809L

#include "formats/replace_file.h"

#include "base/error.h"
#include "formats/read_file.h"
#include "formats/write_file.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { MAX_LINKS = 40, MAX_NUMBER = 10000, PERMISSIONS = S_IRWXU | S_IRWXG | S_IRWXO };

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

// Where a path leads, even if nothing is there yet, which realpath() cannot say.
static bool follow_links(const char *path, char target[ASC_PATH_BYTES]) {
    if (!fits(snprintf(target, ASC_PATH_BYTES, "%s", path), ASC_PATH_BYTES)) {
        return false;
    }
    for (int32_t links = 0; links < MAX_LINKS; links++) {
        char link[ASC_PATH_BYTES];
        const ssize_t length = readlink(target, link, sizeof link);
        if (length <= 0) {
            return true;
        }
        const char *slash = strrchr(target, '/');
        const size_t folder = link[0] != '/' && slash != NULL ? (size_t)(slash - target) + 1 : 0;
        const size_t room = ASC_PATH_BYTES - folder;
        if (!fits(snprintf(target + folder, room, "%.*s", (int)length, link), room)) {
            return false;
        }
    }
    errno = ELOOP;
    return false;
}

// They are for the user alone, as the XDG specification asks.
static bool make_folders(char *path) {
    for (char *slash = strchr(path, '/'); slash != NULL; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        const bool is_there = slash == path || access(path, F_OK) == 0 ||
                              mkdir(path, S_IRWXU) == 0 || errno == EEXIST;
        *slash = '/';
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
    FILE *file = fopen(path, "wbx");
    if (file == NULL) {
        return false;
    }
    struct stat about;
    if (stat(model, &about) == 0) {
        (void)fchmod(fileno(file), about.st_mode & PERMISSIONS); // not every disk has them
    }
    const bool is_written =
        fwrite(bytes, 1, size, file) == size && fflush(file) == 0 && fsync(fileno(file)) == 0;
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
    if (!follow_links(path, target) || !make_folders(target) ||
        (access(target, W_OK) != 0 && errno != ENOENT) ||
        !write_beside(target, "new", false, bytes, size, temporary)) {
        return asc_fail_writing(path, error);
    }
    if (rename(temporary, target) != 0) {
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
