// The XDG folders. Linux names the program in /proc, and most other Unix systems do not.
#include "platform/system/places.h"

#include <unistd.h>

const place *asc_system_places(int32_t folder) {
    static const place places[FOLDER_KINDS][PLACES] = {
        [ASC_FOLDER_CONFIGURATION] = {{"XDG_CONFIG_HOME", ""}, {"HOME", "/.config"}},
        [ASC_FOLDER_DATA] = {{"XDG_DATA_HOME", ""}, {"HOME", "/.local/share"}},
    };
    return places[folder];
}

bool asc_system_program(char path[ASC_FILE_PATH_MAX_BYTES]) {
    const ssize_t length = readlink("/proc/self/exe", path, ASC_FILE_PATH_MAX_BYTES - 1);
    path[length > 0 ? length : 0] = '\0';
    return length > 0;
}
