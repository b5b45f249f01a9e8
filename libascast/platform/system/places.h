// Where a system keeps its user's files, and the program itself. The build chooses one of
// unix_places.c, macos_places.c and windows_places.c.
#ifndef ASC_PLATFORM_SYSTEM_PLACES_H
#define ASC_PLATFORM_SYSTEM_PLACES_H

#include <ascast/file_path.h>
#include <ascast/folder.h>

enum { FOLDER_KINDS = 2, PLACES = 2 };

// A folder is below the first of its variables that holds an absolute path.
typedef struct place {
    const char *variable, *below;
} place;

const place *asc_system_places(int32_t folder);

// Some path to the running executable, or false if the system does not tell.
bool asc_system_program(char path[ASC_FILE_PATH_MAX_BYTES]);

#endif
