// The terminal's device, opened afresh so that making it non-blocking does not touch the shell's.
#ifndef ASC_PLATFORM_TERMINAL_TTY_H
#define ASC_PLATFORM_TERMINAL_TTY_H

#include <ascast/base.h>

typedef struct terminal_size {
    int32_t columns, rows;
    int32_t cell_width, cell_height; // in pixels
} terminal_size;

// Opens the terminal that one of the standard streams is. Returns its descriptor, or -1.
int asc_tty_open(asc_error *error);

// Within the engine's limits on grids and screens, whatever the terminal says.
terminal_size asc_tty_size(int device);

// These are safe in a signal handler.

// Waits for poll() events, a hang-up or a signal. False if the time ran out.
bool asc_tty_wait(int device, short events, double seconds);

// Writes it all, unless the terminal is gone or takes nothing for seconds on end.
bool asc_tty_write(int device, const char *bytes, size_t size);

// Throws input away up to the answer to a last question, so that none is left for the shell.
void asc_tty_drain(int device, double seconds);

#endif
