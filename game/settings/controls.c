// One table holds every control, in the order of the controls screen.
#include "settings/controls.h"

#include "look/palette.h"

#define ARMED .scope = SCOPE_ARMED

const control_row control_rows[] = {
    {"forward", "Forward", .heading = "MOVING"},
    {"back", .title = "Back"},
    {"left", .title = "Step left"},
    {"right", .title = "Step right"},
    {"run", "Run", .button = ASC_BUTTON_RUN, .unarmed_title = "Hide, while held"},
    {"hide", "Stay hidden", .keys = {'Q', ASC_GAMEPAD_B}, .scope = SCOPE_UNARMED},
    {"jump", "Jump", ASC_BUTTON_JUMP, .keys = {'C', ASC_MOUSE_RIGHT, ASC_GAMEPAD_A}},
    {"fire",
     "Fire",
     BUTTON_FIRE,
     {ASC_MOUSE_LEFT, ASC_KEY_SPACE, ASC_GAMEPAD_RIGHT_TRIGGER},
     .heading = "HANDS",
     .unarmed_title = "Torch"},
    {"use", "Use", BUTTON_USE, .keys = {'E', ASC_GAMEPAD_X}},
    {"next-weapon",
     "Next weapon",
     BUTTON_NEXT_WEAPON,
     {ASC_MOUSE_WHEEL_DOWN, 'X', ASC_GAMEPAD_RIGHT_BUMPER},
     ARMED},
    {"previous-weapon",
     "Previous weapon",
     BUTTON_PREVIOUS_WEAPON,
     {ASC_MOUSE_WHEEL_UP, 'Z', ASC_GAMEPAD_LEFT_BUMPER},
     ARMED},
    {"weapon-1", "Price scanner", BUTTON_WEAPON << WEAPON_SCANNER, {'1', ASC_GAMEPAD_LEFT}, ARMED},
    {"weapon-2", "Confetti cannon", BUTTON_WEAPON << WEAPON_CANNON, {'2', ASC_GAMEPAD_UP}, ARMED},
    {"weapon-3",
     "Soda launcher",
     BUTTON_WEAPON << WEAPON_LAUNCHER,
     {'3', ASC_GAMEPAD_RIGHT},
     ARMED},
    {"turn-left", "Turn left", .heading = "LOOKING"},
    {"turn-right", .title = "Turn right"},
    {"look-up", .title = "Look up"},
    {"look-down", .title = "Look down"},
    {"map", "Floor plan", .keys = {ASC_KEY_TAB, ASC_GAMEPAD_SELECT}, .heading = "SCREEN"},
    {"mini-map", "Mini-map", .keys = {'M', ASC_GAMEPAD_DOWN}},
    {"quality", "Resolution", .keys = {'R'}, .scope = SCOPE_PIXELS},
    {"full-screen", "Full screen", .scope = SCOPE_PIXELS},
    {"pause", "Pause", .keys = {ASC_KEY_ESCAPE, ASC_GAMEPAD_START}},
    {"restart", .button = BUTTON_RESTART, .keys = {ASC_KEY_ENTER}},
    {.action = NULL},
};

static const asc_touch_button armed_buttons[] = {
    {"fire", NULL, ASC_TOUCH_MAIN},        {"use", NULL, ASC_TOUCH_THUMB},
    {"jump", NULL, ASC_TOUCH_THUMB},       {"next-weapon", "WEAPON", ASC_TOUCH_THUMB},
    {"pause", NULL, ASC_TOUCH_EDGE},       {"map", NULL, ASC_TOUCH_EDGE},
    {"menu-back", "BACK", ASC_TOUCH_MENU},
};

static const asc_touch_button unarmed_buttons[] = {
    {"fire", "TORCH", ASC_TOUCH_MAIN},     {"run", "HIDE", ASC_TOUCH_THUMB},
    {"use", NULL, ASC_TOUCH_THUMB},        {"jump", NULL, ASC_TOUCH_THUMB},
    {"pause", NULL, ASC_TOUCH_EDGE},       {"map", NULL, ASC_TOUCH_EDGE},
    {"menu-back", "BACK", ASC_TOUCH_MENU},
};

// By whether the mode is armed. Where running hides, the stick must not run.
static const struct {
    const asc_touch_button *buttons;
    int32_t count;
    uint32_t gestures;
} touch_layouts[] = {
    [false] = {unarmed_buttons, sizeof unarmed_buttons / sizeof *unarmed_buttons,
               ASC_GESTURE_WALK | ASC_GESTURE_LOOK},
    [true] = {armed_buttons, sizeof armed_buttons / sizeof *armed_buttons,
              ASC_GESTURE_WALK | ASC_GESTURE_LOOK | ASC_GESTURE_RUN},
};

static const char *const walks[] = {"forward", "back", "left", "right"};

static const char *const digit_actions[] = {"digit-0", "digit-1", "digit-2", "digit-3", "digit-4",
                                            "digit-5", "digit-6", "digit-7", "digit-8", "digit-9"};

enum { DIGIT_COUNT = sizeof digit_actions / sizeof *digit_actions };

static bool add_control(asc_input *input, const control_row *row, asc_error *error) {
    asc_id action = asc_input_find_action(input, row->action);
    if (action == ASC_NONE) {
        action = asc_input_add_actions(input, &(asc_action){.name = row->action}, 1, error);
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
    for (int32_t digit = 0; digit < DIGIT_COUNT; digit++) {
        const control_row row = {digit_actions[digit], .keys = {'0' + digit, ASC_KEYPAD_0 + digit}};
        if (!add_control(input, &row, error)) {
            return false;
        }
    }
    asc_input_lock(input, asc_input_find_action(input, "pause"));
    asc_input_keep_defaults(input);
    return true;
}

bool controls_add_buttons(asc_touch *touch, game_mode mode, asc_error *error) {
    const bool is_armed = modes[mode].is_armed;
    asc_touch_set_colour(touch, brass);
    asc_touch_set_gestures(touch, touch_layouts[is_armed].gestures);
    return asc_touch_set_buttons(touch, touch_layouts[is_armed].buttons,
                                 touch_layouts[is_armed].count, error) == ASC_OK;
}

void controls_show_buttons(asc_touch *touch, const run *played, bool shows_plan, bool can_go_back) {
    const bool fights = !played->setup.is_peaceful && !shows_plan;
    asc_touch_show_button(touch, "forward", !shows_plan);
    asc_touch_show_button(touch, "use", !shows_plan);
    asc_touch_show_button(touch, "jump", !shows_plan);
    asc_touch_show_button(touch, "run", fights);
    asc_touch_show_button(touch, "fire", modes[played->setup.mode].is_armed ? fights : !shows_plan);
    asc_touch_show_button(touch, "next-weapon", fights);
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
    return asc_input_was_pressed(input, asc_input_find_action(input, action));
}

bool controls_walk(asc_app *app) {
    const asc_input *input = asc_app_input(app);
    bool walks_on = false;
    for (size_t way = 0; way < sizeof walks / sizeof *walks; way++) {
        walks_on = walks_on || asc_input_is_held(input, asc_input_find_action(input, walks[way]));
    }
    return walks_on;
}

bool controls_stir(asc_app *app) {
    bool stirs = control_pressed(app, "fire") || control_pressed(app, "jump");
    for (size_t way = 0; way < sizeof walks / sizeof *walks; way++) {
        stirs = stirs || control_pressed(app, walks[way]);
    }
    return stirs;
}

int32_t controls_digit(asc_app *app) {
    for (int32_t digit = 0; digit < DIGIT_COUNT; digit++) {
        if (control_pressed(app, digit_actions[digit])) {
            return digit;
        }
    }
    return ASC_NONE;
}
