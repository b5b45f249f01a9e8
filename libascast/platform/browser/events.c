// Passes what page/input.js has queued on to an asc_input. A browser's `code` names a key by its
// position on a US keyboard, as the engine does.
#include "platform/browser/events.h"

#include <ascast/gamepad.h>

#include <emscripten.h>
#include <stdio.h>

enum { CODE_BYTES = 16, MOST_GAMEPADS = 4 };

// As in page/input.js.
enum { EVENT_KEY, EVENT_BUTTON, EVENT_WHEEL, EVENT_MOTION, EVENT_POINT, EVENT_FINGER, EVENT_BLUR };

typedef struct event {
    double kind, which, is_down, x, y;
} event;

// The W3C's standard gamepad.
enum { LEFT_TRIGGER = 6, RIGHT_TRIGGER = 7, PAD_BUTTONS = 17 };

typedef struct standard_pad {
    asc_vec2 left_stick, right_stick;
    float buttons[PAD_BUTTONS];
} standard_pad;

static const asc_key pad_keys[PAD_BUTTONS] = {
    ASC_GAMEPAD_A,
    ASC_GAMEPAD_B,
    ASC_GAMEPAD_X,
    ASC_GAMEPAD_Y,
    ASC_GAMEPAD_LEFT_BUMPER,
    ASC_GAMEPAD_RIGHT_BUMPER,
    ASC_GAMEPAD_LEFT_TRIGGER,
    ASC_GAMEPAD_RIGHT_TRIGGER,
    ASC_GAMEPAD_SELECT,
    ASC_GAMEPAD_START,
    ASC_GAMEPAD_LEFT_THUMB,
    ASC_GAMEPAD_RIGHT_THUMB,
    ASC_GAMEPAD_UP,
    ASC_GAMEPAD_DOWN,
    ASC_GAMEPAD_LEFT,
    ASC_GAMEPAD_RIGHT,
    ASC_GAMEPAD_GUIDE,
};

static const asc_key mouse_keys[] = {ASC_MOUSE_LEFT, ASC_MOUSE_MIDDLE, ASC_MOUSE_RIGHT,
                                     ASC_MOUSE_BACK, ASC_MOUSE_FORWARD};

// All but the letters, digits and function keys.
static const char *const codes[ASC_MOUSE_LEFT] = {
    [' '] = "Space",
    ['\''] = "Quote",
    [','] = "Comma",
    ['-'] = "Minus",
    ['.'] = "Period",
    ['/'] = "Slash",
    [';'] = "Semicolon",
    ['='] = "Equal",
    ['['] = "BracketLeft",
    ['\\'] = "Backslash",
    [']'] = "BracketRight",
    ['`'] = "Backquote",
    [ASC_KEY_ESCAPE] = "Escape",
    [ASC_KEY_ENTER] = "Enter",
    [ASC_KEY_TAB] = "Tab",
    [ASC_KEY_BACKSPACE] = "Backspace",
    [ASC_KEY_INSERT] = "Insert",
    [ASC_KEY_DELETE] = "Delete",
    [ASC_KEY_HOME] = "Home",
    [ASC_KEY_END] = "End",
    [ASC_KEY_PAGE_UP] = "PageUp",
    [ASC_KEY_PAGE_DOWN] = "PageDown",
    [ASC_KEY_LEFT] = "ArrowLeft",
    [ASC_KEY_RIGHT] = "ArrowRight",
    [ASC_KEY_UP] = "ArrowUp",
    [ASC_KEY_DOWN] = "ArrowDown",
    [ASC_KEY_LEFT_SHIFT] = "ShiftLeft",
    [ASC_KEY_RIGHT_SHIFT] = "ShiftRight",
    [ASC_KEY_LEFT_CONTROL] = "ControlLeft",
    [ASC_KEY_RIGHT_CONTROL] = "ControlRight",
    [ASC_KEY_LEFT_ALT] = "AltLeft",
    [ASC_KEY_RIGHT_ALT] = "AltRight",
    [ASC_KEY_CAPS_LOCK] = "CapsLock",
    [ASC_KEY_PAUSE] = "Pause",
    [ASC_KEYPAD_POINT] = "NumpadDecimal",
    [ASC_KEYPAD_DIVIDE] = "NumpadDivide",
    [ASC_KEYPAD_MULTIPLY] = "NumpadMultiply",
    [ASC_KEYPAD_MINUS] = "NumpadSubtract",
    [ASC_KEYPAD_PLUS] = "NumpadAdd",
    [ASC_KEYPAD_ENTER] = "NumpadEnter",
};

EM_JS(void, asc_page_name_key, (const char *code, asc_key key),
      { page.keyboard.name(UTF8ToString(code), key); })
EM_JS(int, asc_page_label, (asc_key key, char *label, int size),
      { return stringToUTF8(page.keyboard.label(key), label, size); })
EM_JS(void, asc_page_begin_poll, (bool click_captures), { page.mouse.poll(click_captures); })
EM_JS(bool, asc_page_next_event, (event * into), { return page.events.take(HEAPF64, into / 8); })
EM_JS(bool, asc_page_gamepad, (int index, standard_pad *into),
      { return page.readGamepad(index, HEAPF32, into / 4); })

// NULL for a number that is no key's.
static const char *code_of(asc_key key, char code[CODE_BYTES]) {
    if (key >= 'A' && key <= 'Z') {
        (void)snprintf(code, CODE_BYTES, "Key%c", (char)key);
    } else if (key >= '0' && key <= '9') {
        (void)snprintf(code, CODE_BYTES, "Digit%c", (char)key);
    } else if (key >= ASC_KEY_F1 && key <= ASC_KEY_F12) {
        (void)snprintf(code, CODE_BYTES, "F%d", (int)(key - ASC_KEY_F1 + 1));
    } else if (key >= ASC_KEYPAD_0 && key <= ASC_KEYPAD_9) {
        (void)snprintf(code, CODE_BYTES, "Numpad%d", (int)(key - ASC_KEYPAD_0));
    } else {
        return codes[key];
    }
    return code;
}

void asc_browser_name_keys(void) {
    for (asc_key key = 0; key < ASC_MOUSE_LEFT; key++) {
        char room[CODE_BYTES];
        const char *code = code_of(key, room);
        if (code != NULL) {
            asc_page_name_key(code, key);
        }
    }
}

const char *asc_browser_key_label(asc_key key, char label[ASC_BROWSER_LABEL_BYTES]) {
    const bool prints = key > ASC_KEY_SPACE && key < ASC_KEY_ESCAPE;
    return prints && asc_page_label(key, label, ASC_BROWSER_LABEL_BYTES) > 0 ? label
                                                                             : asc_key_name(key);
}

static void pass_event(asc_input *input, const event *next) {
    const int32_t which = (int32_t)next->which;
    const bool is_down = next->is_down != 0;
    const asc_vec2 place = {(float)next->x, (float)next->y};
    const asc_key notch = is_down ? ASC_MOUSE_WHEEL_DOWN : ASC_MOUSE_WHEEL_UP;
    switch ((int)next->kind) {
    case EVENT_KEY:
        asc_input_set_key(input, which, is_down);
        break;
    case EVENT_BUTTON:
        if ((size_t)which < sizeof mouse_keys / sizeof *mouse_keys) {
            asc_input_set_key(input, mouse_keys[which], is_down);
        }
        break;
    case EVENT_WHEEL:
        asc_input_set_key(input, notch, true);
        asc_input_set_key(input, notch, false);
        break;
    case EVENT_MOTION:
        asc_input_add_motion(input, place);
        break;
    case EVENT_POINT:
        asc_input_set_pointer(input, place);
        break;
    case EVENT_FINGER:
        asc_input_set_finger(input, which, place, is_down);
        break;
    default:
        asc_input_release_all(input);
    }
}

static asc_gamepad gamepad_from(const standard_pad *read) {
    asc_gamepad pad = {.left_stick = read->left_stick,
                       .right_stick = read->right_stick,
                       .left_trigger = 2 * read->buttons[LEFT_TRIGGER] - 1,
                       .right_trigger = 2 * read->buttons[RIGHT_TRIGGER] - 1};
    for (int32_t index = 0; index < PAD_BUTTONS; index++) {
        if (pad_keys[index] <= ASC_GAMEPAD_LEFT && read->buttons[index] > 0.5F) {
            pad.buttons |= 1U << (pad_keys[index] - ASC_GAMEPAD_A);
        }
    }
    return pad;
}

void asc_browser_pass_events(asc_input *input, bool click_captures) {
    asc_page_begin_poll(click_captures);
    event next = {0};
    while (asc_page_next_event(&next)) {
        pass_event(input, &next);
    }
    asc_gamepad pads[MOST_GAMEPADS];
    int32_t count = 0;
    standard_pad read = {0};
    while (count < MOST_GAMEPADS && asc_page_gamepad(count, &read)) {
        pads[count++] = gamepad_from(&read);
    }
    asc_input_set_gamepads(input, pads, count);
}
