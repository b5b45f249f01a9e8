// Where the user's own files belong, and where the program is.
#include <ascast/folder.h>

#include "base/error.h"
#include "platform/system/places.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

asc_status asc_user_path(int32_t folder, const char *name, char *path, size_t size,
                         asc_error *error) {
    if (folder < 0 || folder >= FOLDER_KINDS || name == NULL || path == NULL) {
        return asc_fail(error, ASC_ERROR_ARGUMENT,
                        "a path needs a kind of folder, a name and room");
    }
    const place *known = asc_system_places(folder);
    for (int32_t index = 0; index < PLACES; index++) {
        const char *root = getenv(known[index].variable);
        if (root == NULL || !asc_file_path_is_absolute(root)) {
            continue;
        }
        if (strlen(root) + strlen(known[index].below) + 1 + strlen(name) >= size) {
            return asc_fail(error, ASC_ERROR_LIMIT, "the path in %s is too long",
                            known[index].variable);
        }
        (void)snprintf(path, size, "%s%s/%s", root, known[index].below, name);
        return ASC_OK;
    }
    return asc_fail(error, ASC_ERROR_PLATFORM, "neither %s nor %s is an absolute path",
                    known[0].variable, known[1].variable);
}

asc_status asc_program_path(char *path, size_t size, asc_error *error) {
    char found[ASC_FILE_PATH_MAX_BYTES];
    return asc_system_program(found) ? asc_file_path_resolve(found, path, size, error)
                                     : asc_fail(error, ASC_ERROR_PLATFORM,
                                                "the system does not say where the program is");
}
