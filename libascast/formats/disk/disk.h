// What C's own library cannot do with files. The build chooses posix.c or windows.c.
//
// A call that fails leaves the reason in errno.
#ifndef ASC_FORMATS_DISK_H
#define ASC_FORMATS_DISK_H

#include <ascast/file_path.h>

#include <stdio.h>

// The characters that stand between the parts of a path.
extern const char asc_disk_slashes[];

// The bytes at the start of a path that name a drive or a network share, without the next slash.
size_t asc_disk_drive_length(const char *path);

// The absolute path of something that exists, with links followed and `/` alone.
bool asc_disk_resolve(const char *path, char resolved[ASC_FILE_PATH_MAX_BYTES]);

// Changes a path to where it leads, even if nothing is there yet.
bool asc_disk_follow_links(char path[ASC_FILE_PATH_MAX_BYTES]);

// Whether two paths lead to one ordinary file. An `other` of NULL is standard input.
bool asc_disk_is_same_file(const char *path, const char *other);

// Makes a folder for the user alone.
bool asc_disk_make_folder(const char *path);

// Opens for writing, as bytes, a file that was not there. It gets the permissions of `model`, if
// there is one and the system does not take them from the folder.
FILE *asc_disk_create(const char *path, const char *model);

// Waits until what has been flushed is on the disk.
bool asc_disk_commit(FILE *file);

// Renames a file in one step, over any that has the new name.
bool asc_disk_move(const char *from, const char *to);

// An open file of the system's, or ASC_NONE.
typedef intptr_t asc_disk_lock;

// Takes the lock that a file at this path stands for, without waiting: EAGAIN means that it is
// held. The system frees it if the program dies.
asc_disk_lock asc_disk_try_lock(const char *path);

// Frees a lock, and removes its file.
void asc_disk_unlock(asc_disk_lock lock, const char *path);

// Sleeps for under a second. Returns the milliseconds that it took, as far as the system says.
int32_t asc_disk_pause(int32_t milliseconds);

#endif
