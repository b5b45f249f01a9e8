// The inside of a program that asc_main() runs, shared by its parts.
#ifndef ASC_PLATFORM_PROGRAM_PROGRAM_H
#define ASC_PLATFORM_PROGRAM_PROGRAM_H

#include <ascast/file_path.h>
#include <ascast/program.h>
#include <ascast/speaker.h>

#include "base/memory.h"

typedef struct asc_launch {
    asc_program program;
    const char *name; // of the executable, for messages
    asc_app *app;
    char folder[ASC_FILE_PATH_MAX_BYTES]; // of the program's files
    asc_script *script;
    asc_script_host host;
    const asc_simulation *simulation; // that the host's player belongs to, or NULL
    bool can_aim;                     // the script has that command
    ASC_ARRAY(asc_map *) levels;
    asc_mixer *mixer;
    asc_speaker *speaker;
    bool has_sought_speaker;
} asc_launch;

// What asc_main() keeps for an app; or NULL, with `error` filled, if it did not make the app.
asc_launch *asc_app_launch(const asc_app *app, asc_error *error);

// Once a frame: feeds the sound device.
void asc_launch_feed(asc_app *app);

#endif
