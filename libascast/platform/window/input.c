// Passes GLFW's keys, mouse, gamepads and focus on to an asc_input. GLFW names keys by their
// position on a US keyboard, as the engine does, and gives the printing keys the same codes.
#include "platform/window/window.h"

#include <ascast/gamepad.h>

#include <stdio.h>

// Runs of keys that are in the same order on both sides.
static const struct {
    int first, last;
    asc_key key;
} key_runs[] = {
    {GLFW_KEY_SPACE, GLFW_KEY_GRAVE_ACCENT, ASC_KEY_SPACE},
    {GLFW_KEY_ESCAPE, GLFW_KEY_DELETE, ASC_KEY_ESCAPE},
    {GLFW_KEY_HOME, GLFW_KEY_END, ASC_KEY_HOME},
    {GLFW_KEY_PAGE_UP, GLFW_KEY_PAGE_DOWN, ASC_KEY_PAGE_UP},
    {GLFW_KEY_LEFT, GLFW_KEY_LEFT, ASC_KEY_LEFT},
    {GLFW_KEY_RIGHT, GLFW_KEY_RIGHT, ASC_KEY_RIGHT},
    {GLFW_KEY_UP, GLFW_KEY_UP, ASC_KEY_UP},
    {GLFW_KEY_DOWN, GLFW_KEY_DOWN, ASC_KEY_DOWN},
    {GLFW_KEY_LEFT_SHIFT, GLFW_KEY_LEFT_SHIFT, ASC_KEY_LEFT_SHIFT},
    {GLFW_KEY_RIGHT_SHIFT, GLFW_KEY_RIGHT_SHIFT, ASC_KEY_RIGHT_SHIFT},
    {GLFW_KEY_LEFT_CONTROL, GLFW_KEY_LEFT_CONTROL, ASC_KEY_LEFT_CONTROL},
    {GLFW_KEY_RIGHT_CONTROL, GLFW_KEY_RIGHT_CONTROL, ASC_KEY_RIGHT_CONTROL},
    {GLFW_KEY_LEFT_ALT, GLFW_KEY_LEFT_ALT, ASC_KEY_LEFT_ALT},
    {GLFW_KEY_RIGHT_ALT, GLFW_KEY_RIGHT_ALT, ASC_KEY_RIGHT_ALT},
    {GLFW_KEY_CAPS_LOCK, GLFW_KEY_CAPS_LOCK, ASC_KEY_CAPS_LOCK},
    {GLFW_KEY_PAUSE, GLFW_KEY_PAUSE, ASC_KEY_PAUSE},
    {GLFW_KEY_F1, GLFW_KEY_F12, ASC_KEY_F1},
    {GLFW_KEY_KP_0, GLFW_KEY_KP_ENTER, ASC_KEYPAD_0},
};

static asc_key key_from_glfw(int code) {
    for (size_t run = 0; run < sizeof key_runs / sizeof *key_runs; run++) {
        if (code >= key_runs[run].first && code <= key_runs[run].last) {
            return key_runs[run].key + code - key_runs[run].first;
        }
    }
    return ASC_NONE;
}

static asc_window *window_of(GLFWwindow *handle) {
    const asc_display *display = glfwGetWindowUserPointer(handle);
    return display->own;
}

static void on_key(GLFWwindow *handle, int code, int scancode, int action, int modifiers) {
    (void)scancode;
    (void)modifiers;
    if (action != GLFW_REPEAT) {
        asc_input_set_key(window_of(handle)->input, key_from_glfw(code), action == GLFW_PRESS);
    }
}

static void point_at(asc_display *display, double x, double y) {
    const asc_window *window = display->own;
    int width = 0;
    int height = 0;
    glfwGetWindowSize(window->handle, &width, &height);
    const asc_vec2 pixel = {asc_cursor_to_pixels(x, width, display->width),
                            asc_cursor_to_pixels(y, height, display->height)};
    asc_input_set_pointer(window->input, (asc_vec2){pixel.x / (float)display->width,
                                                    pixel.y / (float)display->height});
}

static void on_button(GLFWwindow *handle, int button, int action, int modifiers) {
    (void)modifiers;
    asc_display *display = glfwGetWindowUserPointer(handle);
    const asc_window *window = display->own;
    const bool is_free_press =
        (display->state & ASC_DISPLAY_IS_MOUSE_FREE) != 0 && action == GLFW_PRESS;
    // A window may open under a mouse that then clicks without having moved.
    if (is_free_press && !window->knows_cursor) {
        double x = 0;
        double y = 0;
        glfwGetCursorPos(handle, &x, &y);
        point_at(display, x, y);
    }
    if (is_free_press && window->click_captures && !display->keeps_mouse_free) {
        asc_window_capture_mouse(display, true);
    } else if (button <= GLFW_MOUSE_BUTTON_5) {
        asc_input_set_key(window->input, ASC_MOUSE_LEFT + button, action == GLFW_PRESS);
    }
}

static void on_wheel(GLFWwindow *handle, double across, double away) {
    (void)across;
    if (away != 0) {
        const asc_key notch = away > 0 ? ASC_MOUSE_WHEEL_UP : ASC_MOUSE_WHEEL_DOWN;
        asc_input_set_key(window_of(handle)->input, notch, true);
        asc_input_set_key(window_of(handle)->input, notch, false);
    }
}

static void on_cursor(GLFWwindow *handle, double x, double y) {
    asc_display *display = glfwGetWindowUserPointer(handle);
    asc_window *window = display->own;
    if ((display->state & ASC_DISPLAY_IS_MOUSE_FREE) != 0) {
        point_at(display, x, y);
    } else if (window->knows_cursor) {
        asc_input_add_motion(window->input, (asc_vec2){(float)(x - window->cursor_x),
                                                       (float)(y - window->cursor_y)});
    }
    window->knows_cursor = true;
    window->cursor_x = x;
    window->cursor_y = y;
}

static void on_focus(GLFWwindow *handle, int is_focused) {
    asc_display *display = glfwGetWindowUserPointer(handle);
    asc_window *window = display->own;
    asc_set_display_state(display, ASC_DISPLAY_IS_UNFOCUSED, !is_focused);
    window->knows_cursor = false;
    if (!is_focused) {
        asc_window_capture_mouse(display, false);
        asc_input_release_all(window->input);
    }
}

void asc_window_listen(asc_display *display) {
    GLFWwindow *handle = ((asc_window *)display->own)->handle;
    glfwSetWindowUserPointer(handle, display);
    glfwSetKeyCallback(handle, on_key);
    glfwSetMouseButtonCallback(handle, on_button);
    glfwSetScrollCallback(handle, on_wheel);
    glfwSetCursorPosCallback(handle, on_cursor);
    glfwSetWindowFocusCallback(handle, on_focus);
    // It takes effect only while the mouse is captured.
    if (glfwRawMouseMotionSupported()) {
        glfwSetInputMode(handle, GLFW_RAW_MOUSE_MOTION, GLFW_TRUE);
    }
    asc_set_display_state(display, ASC_DISPLAY_IS_MOUSE_FREE, true);
}

// GLFW's buttons are in the order of the engine's codes.
static asc_gamepad gamepad_from_glfw(const GLFWgamepadstate *state) {
    const float *axes = state->axes;
    asc_gamepad pad = {
        .left_stick = {axes[GLFW_GAMEPAD_AXIS_LEFT_X], axes[GLFW_GAMEPAD_AXIS_LEFT_Y]},
        .right_stick = {axes[GLFW_GAMEPAD_AXIS_RIGHT_X], axes[GLFW_GAMEPAD_AXIS_RIGHT_Y]},
        .left_trigger = axes[GLFW_GAMEPAD_AXIS_LEFT_TRIGGER],
        .right_trigger = axes[GLFW_GAMEPAD_AXIS_RIGHT_TRIGGER],
    };
    for (int button = 0; button <= GLFW_GAMEPAD_BUTTON_LAST; button++) {
        pad.buttons |= (uint32_t)(state->buttons[button] == GLFW_PRESS) << button;
    }
    return pad;
}

void asc_window_read_gamepads(const asc_display *display, asc_input *input) {
    asc_gamepad pads[GLFW_JOYSTICK_LAST + 1];
    int32_t count = 0;
    const bool has_focus = (display->state & ASC_DISPLAY_IS_UNFOCUSED) == 0;
    for (int joystick = 0; has_focus && joystick <= GLFW_JOYSTICK_LAST; joystick++) {
        GLFWgamepadstate state;
        if (glfwGetGamepadState(joystick, &state)) {
            pads[count++] = gamepad_from_glfw(&state);
        }
    }
    asc_input_set_gamepads(input, pads, count);
}

void asc_window_capture_mouse(asc_display *display, bool captured) {
    asc_window *window = display->own;
    if (captured == ((display->state & ASC_DISPLAY_IS_MOUSE_FREE) != 0)) {
        glfwSetInputMode(window->handle, GLFW_CURSOR,
                         captured ? GLFW_CURSOR_DISABLED : GLFW_CURSOR_NORMAL);
        asc_set_display_state(display, ASC_DISPLAY_IS_MOUSE_FREE, !captured);
        window->knows_cursor = false;
    }
}

const char *asc_window_key_label(asc_display *display, asc_key key) {
    asc_window *window = display->own;
    const char *printed = key < ASC_KEY_ESCAPE ? glfwGetKeyName(key, 0) : NULL;
    if (printed == NULL) {
        return asc_key_name(key);
    }
    (void)snprintf(window->label, sizeof window->label, "%s", printed);
    if (printed[0] >= 'a' && printed[0] <= 'z') {
        window->label[0] = (char)(printed[0] - 'a' + 'A');
    }
    return window->label;
}
