// The keys and the mouse. They work the engine's own steering actions, with its yaw as the slice's.
#ifndef DIVE_CONTROLS_H
#define DIVE_CONTROLS_H

#include <ascast/steering.h>

typedef struct controls {
    asc_input *input;
    asc_steering *steering;
    asc_id drag, restart, new_cave, crt;
    float pointer_x; // in the last tick
} controls;

// `input` must have the steering actions.
asc_status controls_bind(controls *helm, asc_input *input, asc_steering *steering,
                         asc_error *error);

// Turns the steering, and the command of the tick that has just started, by any drag.
asc_command controls_add_drag(controls *helm, asc_command command);

#endif
