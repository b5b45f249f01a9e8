// Writing files so that a crash, a full disk or a second writer loses nothing.
#ifndef ASC_FORMATS_DISK_REPLACE_FILE_H
#define ASC_FORMATS_DISK_REPLACE_FILE_H

#include "formats/disk/disk.h"

// The right to replace a file, among the programs that ask for it.
typedef struct asc_file_lock {
    bool is_held;
    asc_disk_lock handle;
    char path[ASC_FILE_PATH_MAX_BYTES]; // of the lock's own file
} asc_file_lock;

// Whether there is a file at a path, in `*exists`. Anything but a plain file is a failure.
asc_status asc_find_file(const char *path, bool *exists, asc_error *error);

// Gives a file new content in one step, and makes its folders if need be. It follows symbolic
// links, keeps the file's permissions, and refuses a file that may not be written. `lock` is the
// writer's, held or not.
asc_status asc_replace_file(const char *path, const asc_file_lock *lock, const char *bytes,
                            size_t size, asc_error *error);

// Keeps a file's bytes as PATH.damaged-N, for the first N that is free or already has them, and
// gives that path in `copy`.
asc_status asc_keep_aside(const char *path, const char *bytes, size_t size,
                          char copy[ASC_FILE_PATH_MAX_BYTES], asc_error *error);

// Waits for the lock, and then removes what holders that were killed have left beside the file.
asc_status asc_lock_file(asc_file_lock *lock, const char *path, asc_error *error);

// Does nothing unless it is held.
void asc_unlock_file(asc_file_lock *lock);

#endif
