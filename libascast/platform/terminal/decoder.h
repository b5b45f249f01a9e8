// Turns the bytes that a terminal sends into events. It does no I/O and knows no clock, and takes
// one byte at a time, so it cannot matter how the bytes were split.
#ifndef ASC_PLATFORM_TERMINAL_DECODER_H
#define ASC_PLATFORM_TERMINAL_DECODER_H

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

// Longer sequences are skipped. A byte can end a lone Esc and be a key itself.
enum { LONGEST_SEQUENCE = 64, MOST_REPORTS_A_BYTE = 2 };

typedef enum decoder_state {
    IN_TEXT,
    IN_CHARACTER,
    AFTER_ESCAPE,
    IN_CSI,
    IN_SS3,
    IN_CONSOLE_KEY, // CSI [, which starts F1 to F5 on the Linux console
    IN_OLD_MOUSE,   // CSI M and three bytes, from a terminal without SGR reports
    IN_STRING,
    AFTER_STRING_ESCAPE,
    IN_PASTE,
} decoder_state;

// Starts as all zeroes.
typedef struct terminal_decoder {
    decoder_state state;
    char text[LONGEST_SEQUENCE + 1];
    int32_t length; // of `text`, or one over the most; in a paste, of the end mark so far
    int32_t character, bytes_to_come;
} terminal_decoder;

// Returns how many reports the byte completes.
int32_t asc_decode_byte(terminal_decoder *decoder, uint8_t byte,
                        terminal_report reports[MOST_REPORTS_A_BYTE]);

// How many seconds of silence show that what has begun will not be finished; 0 if nothing has.
double asc_decoder_patience(const terminal_decoder *decoder);

// Ends what has begun, after that silence. A lone Esc is then the key.
terminal_report asc_decoder_give_up(terminal_decoder *decoder);

#endif
