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

// Whoever takes the lock clears away what its last holder left. A writer without it may be at work
// even then, so its file has another name.
#define NEW_LABEL "new"
#define LOCKED_LABEL "locked"
#define LOCK_ENDING ".lock"

enum {
    MAX_NUMBER = 10000,
    LOCK_PAUSE_MILLISECONDS = 1,
    LOCK_WAIT_MILLISECONDS = 3000,
    // Windows refuses a lock's file while it is being removed, as it does one that is forbidden.
    REFUSED_LOCK_TRIES = 5,
};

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

static bool name_beside(const char *path, const char *label, int number,
                        char made[ASC_FILE_PATH_MAX_BYTES]) {
    return fits(snprintf(made, ASC_FILE_PATH_MAX_BYTES, "%s.%s-%d", path, label, number),
                ASC_FILE_PATH_MAX_BYTES);
}

// Writes PATH.LABEL-N for the first N that is free or, if it `may_share`, that holds these bytes.
static bool write_beside(const char *path, const char *label, bool may_share, const char *bytes,
                         size_t size, char made[ASC_FILE_PATH_MAX_BYTES]) {
    for (int number = 1; number <= MAX_NUMBER; number++) {
        if (!name_beside(path, label, number, made)) {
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

// Finds where a path leads, and makes the folders for that.
static bool prepare_target(const char *path, char target[ASC_FILE_PATH_MAX_BYTES]) {
    return fits(snprintf(target, ASC_FILE_PATH_MAX_BYTES, "%s", path), ASC_FILE_PATH_MAX_BYTES) &&
           asc_disk_follow_links(target) && make_folders(target);
}

static const char *label_for(const char *target, const asc_file_lock *lock) {
    const size_t length = strlen(target);
    const bool is_locked = lock->is_held && strncmp(lock->path, target, length) == 0 &&
                           strcmp(lock->path + length, LOCK_ENDING) == 0;
    return is_locked ? LOCKED_LABEL : NEW_LABEL;
}

asc_status asc_replace_file(const char *path, const asc_file_lock *lock, const char *bytes,
                            size_t size, asc_error *error) {
    char target[ASC_FILE_PATH_MAX_BYTES];
    char temporary[ASC_FILE_PATH_MAX_BYTES];
    if (!prepare_target(path, target) || (access(target, W_OK) != 0 && errno != ENOENT) ||
        !write_beside(target, label_for(target, lock), false, bytes, size, temporary)) {
        return asc_fail_writing(path, error);
    }
    if (!asc_disk_move(temporary, target)) {
        discard(temporary);
        return asc_fail_writing(path, error);
    }
    return ASC_OK;
}

asc_status asc_keep_aside(const char *path, const char *bytes, size_t size,
                          char copy[ASC_FILE_PATH_MAX_BYTES], asc_error *error) {
    return write_beside(path, "damaged", true, bytes, size, copy)
               ? ASC_OK
               : asc_fail(error, ASC_ERROR_FILE, "cannot keep a copy of %.300s: %s", path,
                          strerror(errno));
}

static bool wait_for(asc_file_lock *lock) {
    for (int32_t waited = 0, refusals = 0;;) {
        lock->handle = asc_disk_try_lock(lock->path);
        if (lock->handle != ASC_NONE) {
            return true;
        }
        refusals = errno == EAGAIN ? 0 : refusals + 1;
        if (waited >= LOCK_WAIT_MILLISECONDS || refusals == REFUSED_LOCK_TRIES) {
            return false;
        }
        waited += asc_disk_pause(LOCK_PAUSE_MILLISECONDS);
    }
}

asc_status asc_lock_file(asc_file_lock *lock, const char *path, asc_error *error) {
    char target[ASC_FILE_PATH_MAX_BYTES];
    lock->is_held = prepare_target(path, target) &&
                    fits(snprintf(lock->path, sizeof lock->path, "%s" LOCK_ENDING, target),
                         sizeof lock->path) &&
                    wait_for(lock);
    if (!lock->is_held) {
        return asc_fail(error, ASC_ERROR_FILE, "cannot lock %.300s: %s", path,
                        errno == EAGAIN ? "another program keeps it locked" : strerror(errno));
    }
    char left[ASC_FILE_PATH_MAX_BYTES];
    for (int number = 1; name_beside(target, LOCKED_LABEL, number, left) && unlink(left) == 0;) {
        number++;
    }
    return ASC_OK;
}

void asc_unlock_file(asc_file_lock *lock) {
    if (lock->is_held) {
        asc_disk_unlock(lock->handle, lock->path);
        lock->is_held = false;
    }
}
