// Making folders and files that were not there. The build chooses making_posix.c or
// making_windows.c. A failure leaves its reason in errno.
#ifndef ASCAST_CLI_MAKING_H
#define ASCAST_CLI_MAKING_H

#include <stdbool.h>
#include <stdio.h>

// The characters that stand between the parts of a path.
extern const char path_slashes[];

// Both have the permissions that the user's files usually get.
bool make_folder(const char *path);
FILE *make_file(const char *path);

#endif
