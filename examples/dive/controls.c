// Binds the keys, and turns a right-drag into yaw.
#include "controls.h"

#include "game.h"
#include "numbers.h"

#define KEY_TURN asc_radians(60)   // a second
#define DRAG_TURN asc_radians(240) // for a drag across the whole screen

static const asc_action actions[] = {
    {"lamp", BUTTON_LAMP, {ASC_KEY_SPACE, ASC_GAMEPAD_A}},
    {"drag", 0, {ASC_MOUSE_RIGHT}},
    {"restart", 0, {'R', ASC_GAMEPAD_SELECT}},
    {"new-cave", 0, {'N', ASC_GAMEPAD_START}},
    {"crt", 0, {'T'}},
};

asc_status controls_bind(controls *helm, asc_input *input, asc_steering *steering,
                         asc_error *error) {
    // The arrows swim, so Q and E turn.
    asc_input_unbind(input, ASC_ACTION_TURN_LEFT, ASC_KEY_LEFT);
    asc_input_unbind(input, ASC_ACTION_TURN_RIGHT, ASC_KEY_RIGHT);
    if (asc_input_add_actions(input, actions, sizeof actions / sizeof *actions, error) ==
            ASC_NONE ||
        asc_input_bind(input, ASC_ACTION_LEFT, ASC_KEY_LEFT, error) ||
        asc_input_bind(input, ASC_ACTION_RIGHT, ASC_KEY_RIGHT, error) ||
        asc_input_bind(input, ASC_ACTION_TURN_LEFT, 'Q', error) ||
        asc_input_bind(input, ASC_ACTION_TURN_RIGHT, 'E', error)) {
        return error->status;
    }
    steering->key_speed.x = KEY_TURN;
    *helm = (controls){.input = input,
                       .steering = steering,
                       .drag = asc_input_find_action(input, "drag"),
                       .restart = asc_input_find_action(input, "restart"),
                       .new_cave = asc_input_find_action(input, "new-cave"),
                       .crt = asc_input_find_action(input, "crt")};
    return ASC_OK;
}

asc_command controls_add_drag(controls *helm, asc_command command) {
    const float pointer_x = asc_input_pointer(helm->input).x;
    // In the tick of the press, the pointer may have come from anywhere.
    if (asc_input_is_held(helm->input, helm->drag) &&
        !asc_input_was_pressed(helm->input, helm->drag)) {
        const float turn = (helm->pointer_x - pointer_x) * DRAG_TURN;
        asc_steering_face(helm->steering, helm->steering->yaw + turn, 0);
    }
    helm->pointer_x = pointer_x;
    command.yaw = helm->steering->yaw;
    return command;
}
