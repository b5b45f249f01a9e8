// Files through POSIX.
#define _XOPEN_SOURCE 700

#include "formats/disk/disk.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

enum {
    MAX_LINKS = 40,
    NANOSECONDS_PER_MILLISECOND = 1000000,
    PERMISSIONS = S_IRWXU | S_IRWXG | S_IRWXO
};

_Static_assert(PATH_MAX <= ASC_FILE_PATH_MAX_BYTES, "realpath() may write PATH_MAX bytes");

const char asc_disk_slashes[] = "/";

size_t asc_disk_drive_length(const char *path) {
    (void)path;
    return 0;
}

bool asc_disk_resolve(const char *path, char resolved[ASC_FILE_PATH_MAX_BYTES]) {
    return realpath(path, resolved) != NULL;
}

bool asc_disk_follow_links(char path[ASC_FILE_PATH_MAX_BYTES]) {
    for (int32_t links = 0; links < MAX_LINKS; links++) {
        char link[ASC_FILE_PATH_MAX_BYTES];
        const ssize_t length = readlink(path, link, sizeof link);
        if (length <= 0) {
            return true;
        }
        const char *slash = link[0] != '/' ? strrchr(path, '/') : NULL;
        const size_t folder = slash != NULL ? (size_t)(slash + 1 - path) : 0;
        if (folder + (size_t)length >= ASC_FILE_PATH_MAX_BYTES) {
            errno = ENAMETOOLONG;
            return false;
        }
        memcpy(path + folder, link, (size_t)length);
        path[folder + (size_t)length] = '\0';
    }
    errno = ELOOP;
    return false;
}

static bool is_same(const struct stat *first, const struct stat *second) {
    return first->st_dev == second->st_dev && first->st_ino == second->st_ino;
}

bool asc_disk_is_same_file(const char *path, const char *other) {
    struct stat first, second;
    return stat(path, &first) == 0 && S_ISREG(first.st_mode) &&
           (other != NULL ? stat(other, &second) : fstat(STDIN_FILENO, &second)) == 0 &&
           is_same(&first, &second);
}

bool asc_disk_make_folder(const char *path) {
    return mkdir(path, S_IRWXU) == 0;
}

FILE *asc_disk_create(const char *path, const char *model) {
    FILE *file = fopen(path, "wbx");
    struct stat about;
    if (file != NULL && stat(model, &about) == 0) {
        (void)fchmod(fileno(file), about.st_mode & PERMISSIONS); // not every disk has them
    }
    return file;
}

bool asc_disk_commit(FILE *file) {
    return fsync(fileno(file)) == 0;
}

bool asc_disk_move(const char *from, const char *to) {
    return rename(from, to) == 0;
}

asc_disk_lock asc_disk_try_lock(const char *path) {
    const int file = open(path, O_RDWR | O_CREAT | O_CLOEXEC | O_NOFOLLOW, S_IRUSR | S_IWUSR);
    if (file < 0) {
        return ASC_NONE;
    }
    const bool is_locked = flock(file, LOCK_EX | LOCK_NB) == 0;
    const int reason = is_locked ? EAGAIN : errno;
    // Its last holder may have removed it since it was opened here, and then it guards nothing.
    struct stat held, named;
    if (is_locked && fstat(file, &held) == 0 && stat(path, &named) == 0 && is_same(&held, &named)) {
        return file;
    }
    (void)close(file);
    errno = reason;
    return ASC_NONE;
}

void asc_disk_unlock(asc_disk_lock lock, const char *path) {
    (void)unlink(path);
    (void)close((int)lock);
}

int32_t asc_disk_pause(int32_t milliseconds) {
    (void)nanosleep(&(struct timespec){.tv_nsec = (long)milliseconds * NANOSECONDS_PER_MILLISECOND},
                    NULL);
    return milliseconds;
}
