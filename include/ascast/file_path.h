/** @file
 * The paths of files, whichever way the system writes them.
 *
 * Every call in the library takes `/` between the parts of a path. On Windows it takes `\` and
 * drives too, and a path is in the program's code page, which docs/building.md makes UTF-8.
 */
#ifndef ASCAST_FILE_PATH_H
#define ASCAST_FILE_PATH_H

#include <ascast/base.h>

#ifdef __cplusplus
extern "C" {
#endif

/** Room for any path that the library makes, with its final 0. */
enum { ASC_FILE_PATH_MAX_BYTES = 4096 };

/** Whether a path names the same file from any working folder. NULL does not. */
ASC_API bool asc_file_path_is_absolute(const char *path);

/** The bytes of a path that name its folder, with the last slash. The file's name follows them.
 *
 * It is 0 for a name alone, and for NULL.
 */
ASC_API size_t asc_file_path_folder_length(const char *path);

/** Writes the absolute path of a file or folder that exists, with links followed and `/` alone.
 *
 * It fails with ASC_ERROR_FILE and the system's reason, or with ASC_ERROR_LIMIT if the path needs
 * more than `size` bytes, and then leaves `resolved` as it was.
 */
ASC_API asc_status asc_file_path_resolve(const char *path, char *resolved, size_t size,
                                         asc_error *error);

/** Whether writing to `output` would destroy `input`: both lead to one ordinary file.
 *
 * Files are compared, not names, so links count. An `input` of "-" is standard input, as it is for
 * asc_script_load(). It is false if either is NULL or is not there.
 */
ASC_API bool asc_file_path_overwrites(const char *output, const char *input);

#ifdef __cplusplus
}
#endif

#endif
