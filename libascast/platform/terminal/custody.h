// Borrows the terminal, and sees that it is handed back however the program ends or stops. Signal
// handlers need its state, so there is one custody in a process.
#ifndef ASC_PLATFORM_TERMINAL_CUSTODY_H
#define ASC_PLATFORM_TERMINAL_CUSTODY_H

#include <ascast/base.h>

// Bits for what has happened since the last look.
enum {
    CUSTODY_ENDING = 1,  // the program has been asked to end, or has lost the terminal
    CUSTODY_RETAKEN = 2, // the shell has had the terminal, so the picture and held keys are gone
};

asc_status asc_custody_begin(int device, asc_error *error);
void asc_custody_end(void);

uint32_t asc_custody_look(void);

// Says that the terminal answers questions, so that its last answer is worth waiting for.
void asc_custody_expect_answers(void);

// Turns the kitty keyboard protocol on, now and whenever the terminal is taken again, and asks
// which of its flags took effect. No frame may be partly written.
void asc_custody_push_key_flags(void);

// Does what the terminal's driver does for Ctrl-C, Ctrl-\ and Ctrl-Z.
void asc_custody_signal(int number);

#endif
