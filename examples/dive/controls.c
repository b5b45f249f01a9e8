// Binds the keys, and turns a right-drag into yaw.
#include "controls.h"

#include "game.h"
#include "numbers.h"

#define KEY_TURN asc_radians(60)   // a second
#define DRAG_TURN asc_radians(240) // for a drag across the whole screen

asc_status controls_bind(controls *helm, asc_input *input, asc_steering *steering,
                         asc_error *error) {
    *helm = (controls){.input = input, .steering = steering};
    helm->lamp = asc_input_add_action(input, "lamp", error);
    helm->drag = asc_input_add_action(input, "drag", error);
    helm->restart = asc_input_add_action(input, "restart", error);
    helm->new_cave = asc_input_add_action(input, "new-cave", error);
    helm->crt = asc_input_add_action(input, "crt", error);
    const struct {
        asc_id action;
        asc_key key;
    } bindings[] = {
        {ASC_ACTION_LEFT, ASC_KEY_LEFT},
        {ASC_ACTION_RIGHT, ASC_KEY_RIGHT},
        {ASC_ACTION_TURN_LEFT, 'Q'},
        {ASC_ACTION_TURN_RIGHT, 'E'},
        {helm->lamp, ASC_KEY_SPACE},
        {helm->lamp, ASC_GAMEPAD_A},
        {helm->restart, 'R'},
        {helm->restart, ASC_GAMEPAD_SELECT},
        {helm->new_cave, 'N'},
        {helm->new_cave, ASC_GAMEPAD_START},
        {helm->crt, 'T'},
        {helm->drag, ASC_MOUSE_RIGHT},
    };
    asc_input_unbind(input, ASC_ACTION_TURN_LEFT, ASC_KEY_LEFT);
    asc_input_unbind(input, ASC_ACTION_TURN_RIGHT, ASC_KEY_RIGHT);
    asc_input_set_button(input, helm->lamp, BUTTON_LAMP);
    steering->key_speed.x = KEY_TURN;
    asc_status status = ASC_OK;
    for (size_t row = 0; row < sizeof bindings / sizeof *bindings && status == ASC_OK; row++) {
        status = asc_input_bind(input, bindings[row].action, bindings[row].key, error);
    }
    return status;
}

asc_command controls_add_drag(controls *helm, asc_command command) {
    const float pointer_x = asc_input_pointer(helm->input).x;
    // In the tick of the press, the pointer may have come from anywhere.
    if (asc_input_held(helm->input, helm->drag) && !asc_input_pressed(helm->input, helm->drag)) {
        const float turn = (helm->pointer_x - pointer_x) * DRAG_TURN;
        asc_steering_face(helm->steering, helm->steering->yaw + turn, 0);
    }
    helm->pointer_x = pointer_x;
    command.yaw = helm->steering->yaw;
    return command;
}
