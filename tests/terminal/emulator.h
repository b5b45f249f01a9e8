// A pseudo-terminal with libvterm behind it, and a guest that runs on it as a shell's job would.
#ifndef TESTS_TERMINAL_EMULATOR_H
#define TESTS_TERMINAL_EMULATOR_H

#include <ascast/cells.h>

#include <check.h>
#include <sys/types.h>
#include <termios.h>
#include <vterm.h>

enum { RUNNING = -1, STOPPED = -2, SIGNALLED = 128 };

typedef struct emulator {
    // Set these first.
    bool speaks_kitty;
    bool is_mute;    // its answers are kept back
    bool is_stalled; // it reads nothing

    int master, line; // `line` is the guest's side, as a shell would have it
    int orders, news; // to and from the leader of the session
    pid_t leader, guest;
    int status; // one of the above, an exit status, or SIGNALLED plus a signal
    struct termios found;
    VTerm *screen;
    char *output; // all that the guest has written
    size_t size, scanned;
    int key_flags_pushed, frames;
    bool modes[2100]; // the private ones that are set
} emulator;

// Starts with 80 by 24 cells, TERM=xterm, a UTF-8 locale and no other display.
void emulator_start(emulator *term, void (*guest)(void));
void emulator_free(emulator *term);

// Waits briefly for output and news of the guest, and acts on them.
void emulator_pump(emulator *term);

// Fails once the guest has ended. Check's time limit ends any other wait that is in vain.
#define AWAIT(term, condition)                                                                     \
    while (!(condition)) {                                                                         \
        ck_assert_msg((term)->status < 0, "the guest ended with %d before %s", (term)->status,     \
                      #condition);                                                                 \
        emulator_pump(term);                                                                       \
    }

void emulator_type(emulator *term, const char *bytes);
void emulator_resize(emulator *term, int columns, int rows);
void emulator_continue(emulator *term);
void emulator_hang_up(emulator *term);

bool emulator_shows(const emulator *term, const char *text);

// The glyphs are the same, and the colours within `tolerance`.
bool emulator_matches(const emulator *term, const asc_cells *cells, int tolerance);

// The line's settings, the modes and the keyboard are as at the start, and no input is left over.
void emulator_assert_as_found(emulator *term);

#endif
