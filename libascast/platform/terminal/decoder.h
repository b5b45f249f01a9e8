// Turns the bytes that a terminal sends into events. It does no I/O and knows no clock, and takes
// one byte at a time, so it cannot matter how the bytes were split.
#ifndef ASC_PLATFORM_TERMINAL_DECODER_H
#define ASC_PLATFORM_TERMINAL_DECODER_H

#include "platform/terminal/report.h"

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
