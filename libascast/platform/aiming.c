// Tells a player who aims with the mouse from one who needs help.
#include "platform/app.h"

#include <ascast/vector.h>

#include <math.h>

// More than rounding, and less than one count of a mouse at a tenth of the usual sensitivity.
#define LEAST_MOTION_RADIANS 1e-4F

void asc_app_set_aim_help(asc_app *app, const asc_simulation *simulation, int32_t when) {
    if (app != NULL && when >= ASC_AIM_HELP_AUTOMATIC && when <= ASC_AIM_HELP_OFF) {
        app->aiming.simulation = simulation;
        app->aiming.when = when;
        asc_aim_help_init(&app->aiming.help, sizeof app->aiming.help);
    }
}

static void follow_device(asc_app *app) {
    asc_aiming *aiming = &app->aiming;
    const asc_steering *now = &app->steering;
    const float motion = fabsf(asc_turn_between(aiming->left.x, now->yaw - now->key_turn.x)) +
                         fabsf(now->pitch - now->key_turn.y - aiming->left.y);
    if (motion > LEAST_MOTION_RADIANS) {
        aiming->is_by_mouse = !asc_input_uses_touch(app->input);
    } else if (now->key_turn.x != 0 || asc_input_uses_touch(app->input)) {
        aiming->is_by_mouse = false;
    }
}

void asc_app_help_aim(asc_app *app, asc_command *command) {
    asc_aiming *aiming = &app->aiming;
    follow_device(app);
    const bool is_needed = !aiming->is_by_mouse && !aiming->is_by_script;
    if (aiming->simulation != NULL && (aiming->when == ASC_AIM_HELP_ON ||
                                       (aiming->when == ASC_AIM_HELP_AUTOMATIC && is_needed))) {
        // It fails only for a steering that the program has spoilt, which gives no command either.
        (void)asc_aim_help_step(&aiming->help, aiming->simulation, &app->steering, command, NULL);
    }
}
