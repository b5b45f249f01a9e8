/** @file
 * Where a user's own files belong, and where the program is. Part of ascast-platform.
 */
#ifndef ASCAST_FOLDER_H
#define ASCAST_FOLDER_H

#include <ascast/base.h>

#ifdef __cplusplus
extern "C" {
#endif

/** The kinds of folder. docs/storage.md says where each is on each system. */
enum {
    ASC_FOLDER_CONFIGURATION = 0, /**< What the user has chosen: settings and key bindings. */
    ASC_FOLDER_DATA = 1,          /**< What the user has made or earned: progress and scores. */
};

/** Writes the path of a program's file, such as "my-game/settings.txt", in an ASC_FOLDER.
 *
 * It makes no folder: asc_store_save() does. It fails with ASC_ERROR_PLATFORM if the user has no
 * such folder, and with ASC_ERROR_LIMIT if the path needs more than `size` bytes. It reads the
 * environment, which no other thread may change meanwhile.
 */
ASC_API asc_status asc_user_path(int32_t folder, const char *name, char *path, size_t size,
                                 asc_error *error);

/** Writes the path of the running executable, by the rules of asc_file_path_resolve().
 *
 * Linux, macOS and Windows tell it. Elsewhere it fails with ASC_ERROR_PLATFORM.
 */
ASC_API asc_status asc_program_path(char *path, size_t size, asc_error *error);

#ifdef __cplusplus
}
#endif

#endif
