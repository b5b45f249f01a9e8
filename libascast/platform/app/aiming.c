// Tells a player who aims with the mouse from one who needs help.
#include "platform/app/aiming.h"

#include <ascast/vector.h>

#include <math.h>

// More than rounding, and less than one count of a mouse at a tenth of the usual sensitivity.
#define LEAST_MOTION_RADIANS 1e-4F

void asc_aiming_set(asc_aiming *aiming, const asc_simulation *simulation, int32_t when) {
    if (when >= ASC_AIM_HELP_AUTOMATIC && when <= ASC_AIM_HELP_OFF) {
        aiming->simulation = simulation;
        aiming->when = when;
        asc_aim_help_init(&aiming->help, sizeof aiming->help);
    }
}

static void follow_device(asc_aiming *aiming, const asc_input *input, const asc_steering *now) {
    const float motion = fabsf(asc_turn_between(aiming->left.x, now->yaw - now->key_turn.x)) +
                         fabsf(now->pitch - now->key_turn.y - aiming->left.y);
    if (motion > LEAST_MOTION_RADIANS) {
        aiming->is_by_mouse = !asc_input_uses_touch(input);
    } else if (now->key_turn.x != 0 || asc_input_uses_touch(input)) {
        aiming->is_by_mouse = false;
    }
}

void asc_aiming_help(asc_aiming *aiming, const asc_input *input, asc_steering *steering,
                     asc_command *command) {
    follow_device(aiming, input, steering);
    const bool is_needed = !aiming->is_by_mouse && !aiming->is_by_script;
    if (aiming->simulation != NULL && (aiming->when == ASC_AIM_HELP_ON ||
                                       (aiming->when == ASC_AIM_HELP_AUTOMATIC && is_needed))) {
        // It fails only for a steering that the program has spoilt, which gives no command either.
        (void)asc_aim_help_step(&aiming->help, aiming->simulation, steering, command, NULL);
    }
}
