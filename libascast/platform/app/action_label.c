// Names an action by what works it on the device that the player is using.
#include <ascast/app.h>

// A terminal may report no mouse.
static bool is_at_hand(asc_app *app, asc_key key) {
    asc_display *display = asc_app_display(app);
    const bool is_mouse = key >= ASC_MOUSE_LEFT && key <= ASC_MOUSE_WHEEL_DOWN;
    return asc_key_is_gamepad(key) == asc_key_is_gamepad(asc_input_last_key(asc_app_input(app))) &&
           !(is_mouse && asc_display_kind(display) == ASC_DISPLAY_TERMINAL) &&
           asc_display_key_label(display, key) != NULL;
}

static const char *key_label(asc_app *app, const char *name) {
    const asc_input *input = asc_app_input(app);
    const asc_id action = asc_input_find_action(input, name);
    int32_t index = 0;
    asc_key key = asc_input_binding(input, action, index);
    while (key != ASC_NONE && !is_at_hand(app, key)) {
        key = asc_input_binding(input, action, ++index);
    }
    if (key == ASC_KEY_LEFT || key == ASC_KEY_RIGHT) {
        return key == ASC_KEY_LEFT ? "←" : "→";
    }
    return asc_display_key_label(asc_app_display(app), key);
}

const char *asc_app_action_label(asc_app *app, const char *action) {
    const char *label = asc_input_uses_touch(asc_app_input(app))
                            ? asc_touch_label(asc_app_touch(app), action)
                            : key_label(app, action);
    return label != NULL ? label : "";
}
