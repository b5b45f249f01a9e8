// The game's recordings: the setup that they open with, and following a run into a file.
#ifndef MALL_SCRIPT_RECORDING_H
#define MALL_SCRIPT_RECORDING_H

#include "flow/game.h"

#include <ascast/file_path.h>
#include <ascast/recorder.h>

typedef struct recording {
    game *played;
    asc_recorder *recorder;
    bool is_finished;
    asc_error failure; // the first, after which play goes on unrecorded
} recording;

// Fills in from a recording's setup whatever the command line left open. `chosen` may then point to
// `level`. Any other script changes nothing.
bool recording_read_setup(asc_script *script, options *chosen, char level[ASC_FILE_PATH_MAX_BYTES],
                          asc_error *error);

// Whether --record names the script or the level, under any name.
bool records_over_its_input(const options *chosen);

// Records the run that has just begun, until it is left. `taken` must stay where it is.
bool recording_start(recording *taken, game *played, const options *chosen, asc_error *error);

// Closes the file, with the run's hash if it `is_sound`. False if any of it could not be written.
bool recording_end(recording *taken, bool is_sound, asc_error *error);

#endif
