// When an app helps its player to aim.
#ifndef ASC_PLATFORM_APP_AIMING_H
#define ASC_PLATFORM_APP_AIMING_H

#include <ascast/aim_help.h>
#include <ascast/app.h>

typedef struct asc_aiming {
    const asc_simulation *simulation; // NULL for no help
    int32_t when;                     // an ASC_AIM_HELP value
    asc_aim_help help;
    asc_vec2 left;     // the yaw and pitch as the last tick left them
    bool is_by_mouse;  // it was the mouse that last turned the view
    bool is_by_script; // a script has worked the actions
} asc_aiming;

// As asc_app_set_aim_help() has it.
void asc_aiming_set(asc_aiming *aiming, const asc_simulation *simulation, int32_t when);

// Helps with the command that the steering has just given, if help is due.
void asc_aiming_help(asc_aiming *aiming, const asc_input *input, asc_steering *steering,
                     asc_command *command);

#endif
