// Reads keys in the legacy and kitty forms, SGR mouse reports, and answers. A kitty key is
//
//     CSI code : shifted code : code on a US keyboard ; 1 + modifiers : change u
//
// and those that have a legacy form keep its number and final byte.
#include "platform/terminal/sequence.h"

#include <string.h>

enum { FIELDS = 3, PARTS = 3, LARGEST_NUMBER = 0x10FFFF, DECIMAL = 10 };
enum { DELETE = 0x7F, FIRST_PRIVATE_USE = 0xE000, LAST_PRIVATE_USE = 0xF8FF };
enum { MOUSE_BUTTON_BITS = 0xC3, MOUSE_MOVED = 32 };

typedef struct key_run {
    int32_t first, last;
    asc_key key; // of the first; the others follow it
} key_run;

// clang-format off
static const key_run coded_keys[] = {
    {'\b', '\b', ASC_KEY_BACKSPACE},       {DELETE, DELETE, ASC_KEY_BACKSPACE},
    {'\t', '\t', ASC_KEY_TAB},             {0x1B, 0x1B, ASC_KEY_ESCAPE},
    {'\r', '\r', ASC_KEY_ENTER},           {'\n', '\n', ASC_KEY_ENTER},
    {'a', 'z', 'A'},
    {57358, 57358, ASC_KEY_CAPS_LOCK},     {57362, 57362, ASC_KEY_PAUSE},
    {57399, 57414, ASC_KEYPAD_0},         {57417, 57420, ASC_KEY_LEFT},
    {57421, 57422, ASC_KEY_PAGE_UP},       {57423, 57424, ASC_KEY_HOME},
    {57425, 57426, ASC_KEY_INSERT},
    {57441, 57441, ASC_KEY_LEFT_SHIFT},    {57447, 57447, ASC_KEY_RIGHT_SHIFT},
    {57442, 57442, ASC_KEY_LEFT_CONTROL},  {57448, 57448, ASC_KEY_RIGHT_CONTROL},
    {57443, 57443, ASC_KEY_LEFT_ALT},      {57449, 57449, ASC_KEY_RIGHT_ALT},
    {0, 0, 0},
};

// CSI number ~
static const key_run numbered_keys[] = {
    {1, 1, ASC_KEY_HOME},    {2, 3, ASC_KEY_INSERT},   {4, 4, ASC_KEY_END},
    {5, 6, ASC_KEY_PAGE_UP}, {7, 8, ASC_KEY_HOME},     {11, 15, ASC_KEY_F1},
    {17, 21, ASC_KEY_F1 + 5}, {23, 24, ASC_KEY_F1 + 10},
    {0, 0, 0},
};

// CSI letter and SS3 letter. CSI R is left to cursor reports.
static const key_run lettered_keys[] = {
    {'A', 'B', ASC_KEY_UP},   {'C', 'C', ASC_KEY_RIGHT}, {'D', 'D', ASC_KEY_LEFT},
    {'H', 'H', ASC_KEY_HOME}, {'F', 'F', ASC_KEY_END},   {'P', 'S', ASC_KEY_F1},
    {0, 0, 0},
};

static const key_run mouse_buttons[] = {
    {0, 0, ASC_MOUSE_LEFT},       {1, 1, ASC_MOUSE_MIDDLE}, {2, 2, ASC_MOUSE_RIGHT},
    {64, 65, ASC_MOUSE_WHEEL_UP}, {128, 129, ASC_MOUSE_BACK},
    {0, 0, 0},
};
// clang-format on

// A US keyboard's signs, with Shift and without.
static const char shifted_signs[] = "~!@#$%^&*()_+{}|:\"<>?";
static const char plain_signs[] = "`1234567890-=[]\\;',./";

static const terminal_report nothing = {0};

static asc_key look_up(const key_run *runs, int32_t code) {
    for (; runs->key != 0; runs++) {
        if (code >= runs->first && code <= runs->last) {
            return runs->key + code - runs->first;
        }
    }
    return ASC_NONE;
}

static asc_key key_for_code(int32_t code) {
    const asc_key key = look_up(coded_keys, code);
    return key == ASC_NONE && code < DELETE && asc_key_name(code) != NULL ? code : key;
}

static terminal_report press(asc_key key) {
    return key != ASC_NONE
               ? (terminal_report){.kind = REPORT_KEY, .key = key, .change = KEY_PRESSED}
               : nothing;
}

static bool prints(int32_t code) {
    enum { LAST_CONTROL = 0x9F };
    return code > ' ' && (code < DELETE || code > LAST_CONTROL) &&
           (code < FIRST_PRIVATE_USE || code > LAST_PRIVATE_USE);
}

terminal_report asc_read_character(int32_t character) {
    const char *sign =
        character > 0 && character < DELETE ? strchr(shifted_signs, character) : NULL;
    int32_t code = character;
    int32_t modifiers = 0;
    if (character < ' ' && key_for_code(character) == ASC_NONE) {
        code = character + '@';
        modifiers = WITH_CONTROL;
    } else if (sign != NULL || (character >= 'A' && character <= 'Z')) {
        code = sign != NULL ? plain_signs[sign - shifted_signs] : character;
        modifiers = WITH_SHIFT;
    }
    code += code >= 'A' && code <= 'Z' ? 'a' - 'A' : 0;
    return (terminal_report){.kind = REPORT_KEY,
                             .key = code <= DELETE ? key_for_code(code) : ASC_NONE,
                             .character = prints(code) ? code : 0,
                             .change = KEY_PRESSED,
                             .modifiers = modifiers};
}

// Fields are parted by semicolons and their parts by colons. What is left out is 0.
static bool read_numbers(const char *text, int32_t numbers[FIELDS][PARTS]) {
    int32_t field = 0;
    int32_t part = 0;
    for (; *text != '\0'; text++) {
        if (*text == ';' || *text == ':') {
            field += *text == ';';
            part = *text == ';' ? 0 : part + 1;
        } else if (*text < '0' || *text > '9') {
            return false;
        } else if (field < FIELDS && part < PARTS) {
            numbers[field][part] = numbers[field][part] * DECIMAL + (*text - '0');
            if (numbers[field][part] > LARGEST_NUMBER) {
                return false;
            }
        }
    }
    return true;
}

static terminal_report read_key(int32_t numbers[FIELDS][PARTS], char final) {
    const int32_t code = numbers[0][0];
    terminal_report report = nothing;
    if (final == 'u' && code != 0) {
        report.kind = REPORT_KEY;
        report.key = key_for_code(numbers[0][2] != 0 ? numbers[0][2] : code);
        report.character = prints(code) ? code : 0;
    } else if (final == '~') {
        report = press(look_up(numbered_keys, code));
    } else if (code <= 1 && final != 'R') {
        report = press(look_up(lettered_keys, final));
    }
    if (report.kind == REPORT_NOTHING || numbers[1][1] > KEY_RELEASED) {
        return nothing;
    }
    report.change = numbers[1][1] != 0 ? numbers[1][1] : KEY_PRESSED;
    report.modifiers =
        numbers[1][0] != 0 ? (numbers[1][0] - 1) & (WITH_SHIFT | WITH_ALT | WITH_CONTROL) : 0;
    return report;
}

static terminal_report read_mouse(int32_t numbers[FIELDS][PARTS], char final) {
    const int32_t code = numbers[0][0];
    if ((final != 'M' && final != 'm') || numbers[1][0] < 1 || numbers[2][0] < 1) {
        return nothing;
    }
    return (terminal_report){.kind = REPORT_MOUSE,
                             .key = (code & MOUSE_MOVED) != 0
                                        ? ASC_NONE
                                        : look_up(mouse_buttons, code & MOUSE_BUTTON_BITS),
                             .change = final == 'M' ? KEY_PRESSED : KEY_RELEASED,
                             .column = numbers[1][0] - 1,
                             .row = numbers[2][0] - 1};
}

terminal_report asc_read_csi(const char *text, char final) {
    int32_t numbers[FIELDS][PARTS] = {{0}};
    if (!read_numbers(text + (*text == '<' || *text == '?'), numbers)) {
        return nothing;
    }
    if (*text == '<') {
        return read_mouse(numbers, final);
    }
    if (*text == '?' && final == 'u') {
        return (terminal_report){.kind = REPORT_KEY_FLAGS, .value = numbers[0][0]};
    }
    if (*text == '?') {
        return final == 'c' ? (terminal_report){.kind = REPORT_ATTRIBUTES} : nothing;
    }
    if (*text == '\0' && (final == 'I' || final == 'O')) {
        return (terminal_report){.kind = REPORT_FOCUS, .value = final == 'I'};
    }
    return final == 'n' ? (terminal_report){.kind = REPORT_STATUS} : read_key(numbers, final);
}

terminal_report asc_read_ss3(char final) {
    return press(final == 'M' ? ASC_KEY_ENTER : look_up(lettered_keys, final));
}

terminal_report asc_read_console_key(char final) {
    return press(final >= 'A' && final <= 'E' ? ASC_KEY_F1 + final - 'A' : ASC_NONE);
}

terminal_report asc_read_string(const char *text) {
    static const char valid_setting[] = "P1$r";
    const bool has_kept_colour = strncmp(text, valid_setting, sizeof valid_setting - 1) == 0 &&
                                 (strstr(text, ":1:2:3") != NULL || strstr(text, ";1;2;3") != NULL);
    return has_kept_colour ? (terminal_report){.kind = REPORT_TRUE_COLOUR} : nothing;
}
