// The inside of a recorder, shared with scripts and with the code that gives it a file.
#ifndef ASC_SIM_SCRIPT_RECORDER_H
#define ASC_SIM_SCRIPT_RECORDER_H

#include <ascast/recorder.h>

#include "base/lines.h"
#include "base/lines_writer.h"

enum { ASC_RECORDING_VERSION = 1 };

struct asc_recorder {
    asc_recorder_callback write;
    void (*close)(void *user); // NULL, unless `user` is the recorder's to close
    void *user;
    const asc_input *input;

    asc_writer line;
    size_t written_bytes;
    asc_command run; // not yet written
    int32_t run_ticks;
    bool has_commands;
    asc_error stopped; // why nothing more can be written, or ASC_OK
};

// Adds a line of a script as it stands.
asc_status asc_recorder_copy_line(asc_recorder *recorder, const asc_line *line, asc_error *error);

#endif
