// The keys and the mouse. They work the engine's own steering actions, with its yaw as the slice's.
#ifndef DIVE_CONTROLS_H
#define DIVE_CONTROLS_H

#include <ascast/steering.h>

typedef struct controls {
    asc_input *input;
    asc_steering *steering;
    asc_id lamp, drag, restart, new_cave;
    float pointer_x; // in the last tick
} controls;

// `input` must have the steering actions.
asc_status controls_bind(controls *helm, asc_input *input, asc_steering *steering,
                         asc_error *error);

// The command for the tick that has just started.
asc_command controls_read(controls *helm);

#endif
