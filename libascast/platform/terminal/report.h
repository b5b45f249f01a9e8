// One whole thing that a terminal has sent: a key, the mouse, the focus or an answer.
#ifndef ASC_PLATFORM_TERMINAL_REPORT_H
#define ASC_PLATFORM_TERMINAL_REPORT_H

#include <ascast/key.h>

typedef enum report_kind {
    REPORT_NOTHING,
    REPORT_KEY,
    REPORT_MOUSE, // `key` is ASC_NONE for a motion
    REPORT_FOCUS, // `value` is 1 if it was gained
    // Answers to questions:
    REPORT_KEY_FLAGS,  // `value` holds the kitty protocol's flags in force
    REPORT_STATUS,     // to CSI 5 n
    REPORT_ATTRIBUTES, // to CSI c
    REPORT_TRUE_COLOUR // to ASK_TRUE_COLOUR, if the terminal kept the colour
} report_kind;

// Sets a 24-bit colour and asks what the colour now is.
#define ASK_TRUE_COLOUR "\x1b[48;2;1;2;3m\x1bP$qm\x1b\\\x1b[m"

// As the kitty protocol numbers them.
enum { KEY_PRESSED = 1, KEY_REPEATED, KEY_RELEASED };
enum { WITH_SHIFT = 1, WITH_ALT = 2, WITH_CONTROL = 4 };

typedef struct terminal_report {
    report_kind kind;
    asc_key key;         // or ASC_NONE, if the engine has no code for it
    int32_t character;   // what the key prints, in lower case if it is ASCII; or 0
    int32_t change;      // a KEY_ value
    int32_t modifiers;   // WITH_ bits
    int32_t column, row; // from 0
    int32_t value;
} terminal_report;

#endif
