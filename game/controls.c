// One table holds every control, in the order of the controls screen.
#include "controls.h"

#include "palette.h"

const control_row control_rows[] = {
    {"MOVING", "forward", "Forward", 0, {0}},
    {NULL, "back", "Back", 0, {0}},
    {NULL, "left", "Step left", 0, {0}},
    {NULL, "right", "Step right", 0, {0}},
    {NULL, "run", "Run", ASC_BUTTON_RUN, {0}},
    {NULL, "jump", "Jump", ASC_BUTTON_JUMP, {'C', ASC_MOUSE_RIGHT, ASC_GAMEPAD_A}},
    {"FIGHTING",
     "fire",
     "Fire",
     BUTTON_FIRE,
     {ASC_MOUSE_LEFT, ASC_KEY_SPACE, ASC_GAMEPAD_RIGHT_TRIGGER}},
    {NULL, "use", "Use", BUTTON_USE, {'E', ASC_GAMEPAD_X}},
    {NULL,
     "next-weapon",
     "Next weapon",
     BUTTON_NEXT_WEAPON,
     {ASC_MOUSE_WHEEL_DOWN, 'X', ASC_GAMEPAD_RIGHT_BUMPER}},
    {NULL,
     "previous-weapon",
     "Previous weapon",
     BUTTON_PREVIOUS_WEAPON,
     {ASC_MOUSE_WHEEL_UP, 'Z', ASC_GAMEPAD_LEFT_BUMPER}},
    {NULL, "weapon-1", "Price scanner", BUTTON_WEAPON << WEAPON_SCANNER, {'1', ASC_GAMEPAD_LEFT}},
    {NULL, "weapon-2", "Confetti cannon", BUTTON_WEAPON << WEAPON_CANNON, {'2', ASC_GAMEPAD_UP}},
    {NULL, "weapon-3", "Soda launcher", BUTTON_WEAPON << WEAPON_LAUNCHER, {'3', ASC_GAMEPAD_RIGHT}},
    {"LOOKING", "turn-left", "Turn left", 0, {0}},
    {NULL, "turn-right", "Turn right", 0, {0}},
    {NULL, "look-up", "Look up", 0, {0}},
    {NULL, "look-down", "Look down", 0, {0}},
    {"SCREEN", "map", "Floor plan", 0, {ASC_KEY_TAB, ASC_GAMEPAD_SELECT}},
    {NULL, "mini-map", "Mini-map", 0, {'M', ASC_GAMEPAD_DOWN}},
    {NULL, "quality", "Resolution", 0, {'R'}},
    {NULL, "full-screen", "Full screen", 0, {0}},
    {NULL, "pause", "Pause", 0, {ASC_KEY_ESCAPE, ASC_GAMEPAD_START}},
    {NULL, "restart", NULL, BUTTON_RESTART, {ASC_KEY_ENTER}},
    {NULL, NULL, NULL, 0, {0}},
};

static const asc_touch_button touch_buttons[] = {
    {"fire", NULL, ASC_TOUCH_MAIN},        {"use", NULL, ASC_TOUCH_THUMB},
    {"jump", NULL, ASC_TOUCH_THUMB},       {"next-weapon", "WEAPON", ASC_TOUCH_THUMB},
    {"pause", NULL, ASC_TOUCH_EDGE},       {"map", NULL, ASC_TOUCH_EDGE},
    {"menu-back", "BACK", ASC_TOUCH_MENU},
};

static bool add_control(asc_input *input, const control_row *row, asc_error *error) {
    asc_id action = asc_input_find_action(input, row->action);
    if (action == ASC_NONE) {
        action = asc_input_add_action(input, row->action, error);
    }
    while (row->keys[0] != 0 && asc_input_binding(input, action, 0) != ASC_NONE) {
        asc_input_unbind(input, action, asc_input_binding(input, action, 0));
    }
    for (int32_t index = 0; index < CONTROL_KEYS && row->keys[index] != 0; index++) {
        if (action == ASC_NONE ||
            asc_input_bind(input, action, row->keys[index], error) != ASC_OK) {
            return false;
        }
    }
    asc_input_set_button(input, action, row->button);
    return true;
}

bool controls_add(asc_input *input, asc_error *error) {
    for (const control_row *row = control_rows; row->action != NULL; row++) {
        if (!add_control(input, row, error)) {
            return false;
        }
    }
    asc_input_lock(input, asc_input_find_action(input, "pause"));
    asc_input_keep_defaults(input);
    return true;
}

bool controls_add_buttons(asc_touch *touch, asc_error *error) {
    asc_touch_set_colour(touch, brass);
    return asc_touch_set_buttons(touch, touch_buttons, sizeof touch_buttons / sizeof *touch_buttons,
                                 error) == ASC_OK;
}

void controls_show_buttons(asc_touch *touch, const run *played, bool shows_plan, bool can_go_back) {
    int32_t weapons_held = 0;
    for (weapon which = 0; which < WEAPON_COUNT; which++) {
        weapons_held += played->now.has_weapon[which];
    }
    const bool fights = !played->setup.is_peaceful && !shows_plan;
    asc_touch_show_button(touch, "forward", !shows_plan);
    asc_touch_show_button(touch, "use", !shows_plan);
    asc_touch_show_button(touch, "jump", !shows_plan);
    asc_touch_show_button(touch, "fire", fights);
    asc_touch_show_button(touch, "next-weapon", fights && weapons_held > 1);
    asc_touch_show_button(touch, "menu-back", can_go_back);
}

void controls_tune(asc_app *app, const asc_simulation *world, const settings *chosen) {
    asc_app_set_aim_help(app, world, chosen->values[SETTING_AIM_HELP]);
    asc_steering *steering = asc_app_steering(app);
    asc_steering usual;
    asc_steering_init(&usual, sizeof usual);
    const float across = setting_share(chosen, SETTING_SENSITIVITY);
    const float up = chosen->values[SETTING_INVERT] != 0 ? -across : across;
    steering->sensitivity = (asc_vec2){usual.sensitivity.x * across, usual.sensitivity.y * up};
    steering->key_speed = (asc_vec2){usual.key_speed.x * across, usual.key_speed.y * up};
}

bool control_pressed(asc_app *app, const char *action) {
    const asc_input *input = asc_app_input(app);
    return asc_input_pressed(input, asc_input_find_action(input, action));
}
