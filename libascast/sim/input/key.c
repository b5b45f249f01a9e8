// The names of keys, which also say which codes are keys at all.
#include <ascast/key.h>

// clang-format off
static const char *const names[ASC_KEY_LIMIT] = {
    [' '] = "Space",
    ['\''] = "'",
    [','] = ",", "-", ".", "/", "0", "1", "2", "3", "4", "5", "6", "7", "8", "9",
    [';'] = ";",
    ['='] = "=",
    ['A'] = "A", "B", "C", "D", "E", "F", "G", "H", "I", "J", "K", "L", "M",
            "N", "O", "P", "Q", "R", "S", "T", "U", "V", "W", "X", "Y", "Z", "[", "\\", "]",
    ['`'] = "`",
    [ASC_KEY_ESCAPE] = "Esc", "Enter", "Tab", "Backspace", "Insert", "Delete", "Home", "End",
                       "Page Up", "Page Down", "Left", "Right", "Up", "Down",
    [ASC_KEY_LEFT_SHIFT] = "Left Shift", "Right Shift", "Left Ctrl", "Right Ctrl", "Left Alt",
                           "Right Alt", "Caps Lock", "Pause",
    [ASC_KEY_F1] = "F1", "F2", "F3", "F4", "F5", "F6", "F7", "F8", "F9", "F10", "F11", "F12",
    [ASC_KEYPAD_0] = "Pad 0", "Pad 1", "Pad 2", "Pad 3", "Pad 4", "Pad 5", "Pad 6", "Pad 7",
                      "Pad 8", "Pad 9", "Pad .", "Pad /", "Pad *", "Pad -", "Pad +", "Pad Enter",
    [ASC_MOUSE_LEFT] = "Click", "Right Click", "Middle Click", "Mouse Back", "Mouse Forward",
                       "Wheel Up", "Wheel Down",
    [ASC_GAMEPAD_A] = "Button A", "Button B", "Button X", "Button Y", "Left Bumper", "Right Bumper",
                      "Select", "Start", "Guide", "L-Stick Click", "R-Stick Click",
    [ASC_GAMEPAD_UP] = "D-Pad Up", "D-Pad Right", "D-Pad Down", "D-Pad Left",
    [ASC_GAMEPAD_LEFT_TRIGGER] = "Left Trigger", "Right Trigger",
    [ASC_LEFT_STICK_UP] = "L-Stick Up", "L-Stick Right", "L-Stick Down", "L-Stick Left",
    [ASC_RIGHT_STICK_UP] = "R-Stick Up", "R-Stick Right", "R-Stick Down", "R-Stick Left",
};
// clang-format on

const char *asc_key_name(asc_key key) {
    return key >= 0 && key < ASC_KEY_LIMIT ? names[key] : NULL;
}

bool asc_key_is_gamepad(asc_key key) {
    return key >= ASC_GAMEPAD_A && key <= ASC_RIGHT_STICK_LEFT;
}
