// Where the user's own files belong on this platform.
#include <ascast/folder.h>

#include "base/error.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { FOLDER_KINDS = 2, PLACES = 2 };

// A folder is below the first of its variables that holds an absolute path.
typedef struct place {
    const char *variable, *below;
} place;

#if defined(_WIN32)
static const place places[FOLDER_KINDS][PLACES] = {
    [ASC_FOLDER_CONFIGURATION] = {{"APPDATA", ""}, {"USERPROFILE", "/AppData/Roaming"}},
    [ASC_FOLDER_DATA] = {{"APPDATA", ""}, {"USERPROFILE", "/AppData/Roaming"}},
};
#elif defined(__APPLE__)
static const place places[FOLDER_KINDS][PLACES] = {
    [ASC_FOLDER_CONFIGURATION] = {{"XDG_CONFIG_HOME", ""},
                                  {"HOME", "/Library/Application Support"}},
    [ASC_FOLDER_DATA] = {{"XDG_DATA_HOME", ""}, {"HOME", "/Library/Application Support"}},
};
#else
static const place places[FOLDER_KINDS][PLACES] = {
    [ASC_FOLDER_CONFIGURATION] = {{"XDG_CONFIG_HOME", ""}, {"HOME", "/.config"}},
    [ASC_FOLDER_DATA] = {{"XDG_DATA_HOME", ""}, {"HOME", "/.local/share"}},
};
#endif

static bool is_absolute(const char *path) {
#if defined(_WIN32)
    return path[0] == '\\' || (path[0] != '\0' && path[1] == ':');
#else
    return path[0] == '/';
#endif
}

asc_status asc_user_path(int32_t folder, const char *name, char *path, size_t size,
                         asc_error *error) {
    if (folder < 0 || folder >= FOLDER_KINDS || name == NULL || path == NULL) {
        return asc_fail(error, ASC_ERROR_ARGUMENT,
                        "a path needs a kind of folder, a name and room");
    }
    const place *known = places[folder];
    for (int32_t index = 0; index < PLACES; index++) {
        const char *root = getenv(known[index].variable);
        if (root == NULL || !is_absolute(root)) {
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
