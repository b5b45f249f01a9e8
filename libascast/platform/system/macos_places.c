// The folders of macOS, unless the user has asked for XDG's.
#include "platform/system/places.h"

#include <mach-o/dyld.h>

const place *asc_system_places(int32_t folder) {
    static const place places[FOLDER_KINDS][PLACES] = {
        [ASC_FOLDER_CONFIGURATION] = {{"XDG_CONFIG_HOME", ""},
                                      {"HOME", "/Library/Application Support"}},
        [ASC_FOLDER_DATA] = {{"XDG_DATA_HOME", ""}, {"HOME", "/Library/Application Support"}},
    };
    return places[folder];
}

bool asc_system_program(char path[ASC_FILE_PATH_MAX_BYTES]) {
    uint32_t size = ASC_FILE_PATH_MAX_BYTES;
    return _NSGetExecutablePath(path, &size) == 0;
}
