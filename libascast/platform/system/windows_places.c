// Windows keeps every kind of file in the roaming folder.
#include "platform/system/places.h"

#include <windows.h>

const place *asc_system_places(int32_t folder) {
    static const place places[PLACES] = {{"APPDATA", ""}, {"USERPROFILE", "/AppData/Roaming"}};
    (void)folder;
    return places;
}

bool asc_system_program(char path[ASC_FILE_PATH_MAX_BYTES]) {
    const DWORD length = GetModuleFileNameA(NULL, path, ASC_FILE_PATH_MAX_BYTES);
    return length > 0 && length < ASC_FILE_PATH_MAX_BYTES;
}
