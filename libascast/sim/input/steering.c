// The first-person actions, and the look angles that they and the mouse turn.
#include <ascast/steering.h>

#include <ascast/place.h>

#include "base/error.h"
#include "base/options.h"
#include "base/trig.h"
#include "sim/input/input.h"

#include <math.h>

#define WHOLE_TURN (2 * ASC_PI)

static const asc_action actions[] = {
    [ASC_ACTION_FORWARD] = {"forward", 0, {'W', ASC_KEY_UP, ASC_LEFT_STICK_UP}},
    [ASC_ACTION_BACK] = {"back", 0, {'S', ASC_KEY_DOWN, ASC_LEFT_STICK_DOWN}},
    [ASC_ACTION_LEFT] = {"left", 0, {'A', ASC_LEFT_STICK_LEFT}},
    [ASC_ACTION_RIGHT] = {"right", 0, {'D', ASC_LEFT_STICK_RIGHT}},
    [ASC_ACTION_TURN_LEFT] = {"turn-left", 0, {ASC_KEY_LEFT, ASC_RIGHT_STICK_LEFT}},
    [ASC_ACTION_TURN_RIGHT] = {"turn-right", 0, {ASC_KEY_RIGHT, ASC_RIGHT_STICK_RIGHT}},
    [ASC_ACTION_LOOK_UP] = {"look-up", 0, {ASC_KEY_PAGE_UP, ASC_RIGHT_STICK_UP}},
    [ASC_ACTION_LOOK_DOWN] = {"look-down", 0, {ASC_KEY_PAGE_DOWN, ASC_RIGHT_STICK_DOWN}},
    [ASC_ACTION_RUN] = {"run",
                        ASC_BUTTON_RUN,
                        {ASC_KEY_LEFT_SHIFT, ASC_KEY_RIGHT_SHIFT, ASC_GAMEPAD_LEFT_TRIGGER}},
    [ASC_ACTION_JUMP] = {"jump", ASC_BUTTON_JUMP, {ASC_KEY_SPACE, ASC_GAMEPAD_A}},
};

asc_status asc_input_add_steering_actions(asc_input *input, asc_error *error) {
    if (input == NULL) {
        return asc_fail(error, ASC_ERROR_ARGUMENT, "the input is NULL");
    }
    if (asc_input_action_name(input, 0) != NULL) {
        return asc_fail(error, ASC_ERROR_STATE, "add the steering actions before any others");
    }
    // An empty input has room for all of these, so this cannot fail.
    asc_input_add_actions(input, actions, sizeof actions / sizeof *actions, NULL);
    return ASC_OK;
}

void asc_steering_init(asc_steering *steering, size_t size) {
    const asc_steering defaults = {.sensitivity = {0.0022F, 0.0022F}, .key_speed = {2.4F, 1.2F}};
    asc_options_fill(steering, size, &defaults, sizeof defaults);
}

static void set_angles(asc_steering *steering, float yaw, float pitch) {
    const float within_turn = isfinite(yaw) ? fmodf(yaw, WHOLE_TURN) : 0;
    steering->yaw = within_turn < 0 ? fmodf(within_turn + WHOLE_TURN, WHOLE_TURN) : within_turn;
    steering->pitch = isfinite(pitch) ? asc_limit_pitch(pitch) : 0;
}

void asc_steering_face(asc_steering *steering, float yaw, float pitch) {
    asc_steering ours;
    if (ASC_READ_OPTIONS(asc_steering, ours, steering, NULL)) {
        set_angles(&ours, yaw, pitch);
        ours.key_turn = (asc_vec2){0, 0};
        asc_options_fill(steering, steering->size, &ours, sizeof ours);
    }
}

asc_status asc_steering_go_to(asc_steering *steering, asc_controller *player, const asc_map *map,
                              const char *mark, asc_error *error) {
    if (steering == NULL || map == NULL || mark == NULL) {
        return asc_fail(error, ASC_ERROR_ARGUMENT, "the steering, map or mark's name is NULL");
    }
    const asc_mark *found = asc_map_mark(map, asc_map_find_mark(map, mark));
    if (found == NULL) {
        return asc_fail(error, ASC_ERROR_ARGUMENT, "the level has no mark called '%.40s'", mark);
    }
    const asc_status status =
        asc_controller_teleport(player, map, found->position, found->yaw, error);
    if (status == ASC_OK) {
        asc_steering_face(steering, found->yaw, 0);
    }
    return status;
}

static void follow_mouse(asc_steering *steering, asc_input *input) {
    const asc_vec2 motion = asc_input_take_motion(input);
    set_angles(steering, steering->yaw - motion.x * steering->sensitivity.x,
               steering->pitch - motion.y * steering->sensitivity.y);
}

static float axis(const asc_input *input, asc_id positive, asc_id negative) {
    return asc_input_strength(input, positive) - asc_input_strength(input, negative);
}

static void follow_keys(asc_steering *steering, const asc_input *input) {
    const float turn = axis(input, ASC_ACTION_TURN_LEFT, ASC_ACTION_TURN_RIGHT) *
                       steering->key_speed.x / ASC_TICKS_PER_SECOND;
    const float tilt = axis(input, ASC_ACTION_LOOK_UP, ASC_ACTION_LOOK_DOWN) *
                       steering->key_speed.y / ASC_TICKS_PER_SECOND;
    const float pitch_before = steering->pitch;
    set_angles(steering, steering->yaw + turn, steering->pitch + tilt);
    steering->key_turn = (asc_vec2){isfinite(turn) ? turn : 0, steering->pitch - pitch_before};
}

static uint32_t held_buttons(const asc_input *input) {
    uint32_t buttons = 0;
    for (asc_id action = 0; asc_input_action_name(input, action) != NULL; action++) {
        buttons |= asc_input_is_held(input, action) ? asc_input_button(input, action) : 0;
    }
    return buttons;
}

asc_command asc_steering_command(asc_steering *steering, asc_input *input) {
    asc_steering ours;
    if (input == NULL || !ASC_READ_OPTIONS(asc_steering, ours, steering, NULL)) {
        return (asc_command){0};
    }
    follow_mouse(&ours, input);
    follow_keys(&ours, input);
    asc_options_fill(steering, steering->size, &ours, sizeof ours);
    return (asc_command){
        .buttons = held_buttons(input),
        .forward = axis(input, ASC_ACTION_FORWARD, ASC_ACTION_BACK),
        .right = axis(input, ASC_ACTION_RIGHT, ASC_ACTION_LEFT),
        .yaw = ours.yaw,
        .pitch = ours.pitch,
    };
}

asc_vec2 asc_steering_look(asc_steering *steering, asc_input *input, float blend) {
    asc_steering ours;
    if (!ASC_READ_OPTIONS(asc_steering, ours, steering, NULL)) {
        return (asc_vec2){0, 0};
    }
    follow_mouse(&ours, input);
    asc_options_fill(steering, steering->size, &ours, sizeof ours);
    const float to_come = blend > 0 ? 1 - fminf(blend, 1) : 1;
    return (asc_vec2){ours.yaw - to_come * ours.key_turn.x, ours.pitch - to_come * ours.key_turn.y};
}
