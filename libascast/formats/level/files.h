// The paths of a level's includes, which stay inside its folder.
#ifndef ASC_LEVEL_FILES_H
#define ASC_LEVEL_FILES_H

#include <ascast/file_path.h>

typedef struct include_path {
    char whole[ASC_FILE_PATH_MAX_BYTES];
    size_t folder_length; // the bytes of `whole` that name the level's folder, with its last slash
} include_path;

// The path of the file that `includer`, a file of the level `level`, calls `wanted`.
bool asc_level_join_path(include_path *path, const char *level, const char *includer,
                         const char *wanted, asc_error *error);

// Whether a path leads to an ordinary file that is still in the folder once links are followed.
bool asc_level_check_file(const include_path *path, asc_error *error);

#endif
