// take() and hand_back() are safe in a signal handler, and each undoes all of the other: the line's
// settings, the terminal's modes, the streams and the handlers.
#define _XOPEN_SOURCE 700

#include "platform/terminal/custody.h"

#include "base/error.h"
#include "platform/system/clock.h"
#include "platform/terminal/streams.h"
#include "platform/terminal/tty.h"

#include <errno.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <termios.h>
#include <unistd.h>

// Alternate screen, no cursor, no wrapping; reports of the mouse in SGR form, focus and pastes.
#define ENTER "\x1b[?1049h\x1b[?25l\x1b[?7l\x1b[?1003h\x1b[?1006h\x1b[?1004h\x1b[?2004h"
// It first ends the synchronised update of a frame that was cut short. The screen is cleared for
// terminals that have only one.
#define LEAVE                                                                                      \
    "\x1b[?2026l\x1b[?2004l\x1b[?1004l\x1b[?1003l\x1b[?1006l\x1b[m\x1b[H\x1b[J\x1b[?7h\x1b[?25h"   \
    "\x1b[?1049l"
// Unambiguous codes, releases, US positions, and all keys as sequences.
#define PUSH_KEY_FLAGS "\x1b[>15u\x1b[?u"
#define POP_KEY_FLAGS "\x1b[<u"

// How long the last answer is awaited from a terminal that has given others, and from any other.
#define ANSWER_SECONDS 5.0
#define UNLIKELY_ANSWER_SECONDS 0.3

// A request to end that is repeated after this long shows that the program is not listening.
#define GRACE_SECONDS 1.0

enum { SPARE_STACK_BYTES = 64 * 1024 };

typedef enum signal_kind {
    REQUEST,   // closes the display, so that the program can save and end
    FAULT,     // happens again when the handler returns
    INTRUSION, // ends or stops the program
    ACCIDENT,  // ends it too, but a program that handles one is only using it
    RESUMPTION,
} signal_kind;

static const struct {
    int number;
    signal_kind kind;
} signals[] = {
    {SIGINT, REQUEST},    {SIGTERM, REQUEST},   {SIGHUP, REQUEST},     {SIGSEGV, FAULT},
    {SIGBUS, FAULT},      {SIGFPE, FAULT},      {SIGILL, FAULT},       {SIGQUIT, INTRUSION},
    {SIGABRT, INTRUSION}, {SIGTSTP, INTRUSION}, {SIGTRAP, ACCIDENT},   {SIGSYS, ACCIDENT},
    {SIGPIPE, ACCIDENT},  {SIGALRM, ACCIDENT},  {SIGUSR1, ACCIDENT},   {SIGUSR2, ACCIDENT},
    {SIGXCPU, ACCIDENT},  {SIGXFSZ, ACCIDENT},  {SIGCONT, RESUMPTION},
};
enum { SIGNAL_COUNT = sizeof signals / sizeof *signals };

static struct {
    pid_t owner; // 0 with no custody. A forked child must leave the terminal alone.
    int device;
    struct termios found;
    struct sigaction hosts[SIGNAL_COUNT];
    held_streams streams;
    double request_time;
    volatile sig_atomic_t is_held, is_ending, was_retaken, was_resumed;
    volatile sig_atomic_t expects_answers, pushes_key_flags;
} custody;

static char spare_stack[SPARE_STACK_BYTES];

static void on_signal(int number, siginfo_t *details, void *context);

static bool say(const char *text) {
    return asc_tty_write(custody.device, text, strlen(text));
}

// All but the faults, which cannot wait, and SIGTTOU, which stops a program in the background.
static sigset_t deferred_signals(void) {
    sigset_t set;
    sigemptyset(&set);
    for (size_t row = 0; row < SIGNAL_COUNT; row++) {
        if (signals[row].kind != FAULT) {
            sigaddset(&set, signals[row].number);
        }
    }
    return set;
}

static void install_handlers(void) {
    const struct sigaction ours = {.sa_sigaction = on_signal,
                                   .sa_mask = deferred_signals(),
                                   .sa_flags = SA_SIGINFO | SA_ONSTACK | SA_RESTART};
    for (size_t row = 0; row < SIGNAL_COUNT; row++) {
        struct sigaction *host = &custody.hosts[row];
        sigaction(signals[row].number, NULL, host);
        const bool is_routine = signals[row].kind == ACCIDENT || signals[row].kind == RESUMPTION;
        if (host->sa_handler == SIG_DFL || (host->sa_handler != SIG_IGN && !is_routine)) {
            sigaction(signals[row].number, &ours, NULL);
        }
    }
}

// A handler that the host has set in the meantime stays.
static void remove_handlers(void) {
    for (size_t row = 0; row < SIGNAL_COUNT; row++) {
        struct sigaction now;
        sigaction(signals[row].number, NULL, &now);
        if (now.sa_sigaction == on_signal) {
            sigaction(signals[row].number, &custody.hosts[row], NULL);
        }
    }
}

// Ctrl-C and Ctrl-\ stay signals, to reach a program that hangs. Ctrl-Z is read as a key, so that
// the terminal is handed back before a parent stops and the shell steps in.
static struct termios raw_settings(struct termios line) {
    line.c_iflag &= ~(tcflag_t)(BRKINT | ICRNL | INLCR | IGNCR | ISTRIP | IXON | PARMRK);
    line.c_oflag &= ~(tcflag_t)OPOST;
    line.c_lflag &= ~(tcflag_t)(ECHO | ECHONL | ICANON | IEXTEN);
    line.c_lflag |= NOFLSH;
    line.c_cc[VSUSP] = _POSIX_VDISABLE;
    line.c_cc[VMIN] = 1;
    line.c_cc[VTIME] = 0;
    return line;
}

static bool take(void) {
    // In the background this stops the program until it is in front again.
    while (tcdrain(custody.device) != 0 && errno == EINTR) {
    }
    sigset_t before;
    const sigset_t deferred = deferred_signals();
    sigprocmask(SIG_BLOCK, &deferred, &before);
    if (tcgetattr(custody.device, &custody.found) == 0) {
        const struct termios raw = raw_settings(custody.found);
        custody.is_held = tcsetattr(custody.device, TCSANOW, &raw) == 0;
    }
    if (custody.is_held) {
        install_handlers();
        asc_streams_hold(&custody.streams);
        say(custody.pushes_key_flags ? ENTER PUSH_KEY_FLAGS : ENTER);
    }
    sigprocmask(SIG_SETMASK, &before, NULL);
    return custody.is_held;
}

static void leave_screen(void) {
    const char *farewell = custody.pushes_key_flags ? POP_KEY_FLAGS LEAVE : LEAVE;
    if (say(farewell)) {
        asc_tty_drain(custody.device,
                      custody.expects_answers ? ANSWER_SECONDS : UNLIKELY_ANSWER_SECONDS);
    } else {
        // The link has stalled. With the picture thrown away there is room, for when it recovers.
        tcflush(custody.device, TCOFLUSH);
        say(farewell);
    }
}

static void hand_back(void) {
    sigset_t before;
    sigset_t deferred = deferred_signals();
    sigaddset(&deferred, SIGTTOU);
    sigaddset(&deferred, SIGTTIN);
    sigprocmask(SIG_BLOCK, &deferred, &before);
    if (custody.is_held && custody.owner == getpid()) {
        custody.is_held = false;
        leave_screen();
        tcflush(custody.device, TCIFLUSH);
        tcsetattr(custody.device, TCSANOW, &custody.found);
        asc_streams_release(&custody.streams, custody.device);
    }
    remove_handlers();
    sigprocmask(SIG_SETMASK, &before, NULL);
}

static void take_again(void) {
    if (custody.owner == getpid() && !take()) {
        custody.is_ending = true;
    }
    custody.was_retaken = true;
}

// A hang-up comes from both the kernel and the shell, so its repeat means nothing.
static bool is_granted(int number) {
    if (!custody.is_ending) {
        custody.request_time = asc_clock_seconds();
        custody.is_ending = true;
    }
    return number == SIGHUP || asc_clock_seconds() - custody.request_time < GRACE_SECONDS;
}

// Lets the signal do what it would have done, to a terminal that is as it was found.
static void pass_on(int number) {
    sigset_t only;
    sigemptyset(&only);
    sigaddset(&only, number);
    hand_back();
    sigprocmask(SIG_UNBLOCK, &only, NULL);
    raise(number);
    // abort() goes on to end the program even if a handler returns.
    if (number != SIGABRT) {
        take_again();
    }
}

static void on_signal(int number, siginfo_t *details, void *context) {
    (void)context;
    const int cause = errno;
    size_t row = 0;
    while (signals[row].number != number) {
        row++;
    }
    const signal_kind kind = signals[row].kind;
    const bool is_ours = custody.hosts[row].sa_handler == SIG_DFL && custody.owner == getpid();
    if (kind == RESUMPTION) {
        custody.was_resumed = true;
    } else if (kind == FAULT && details->si_code > 0 && details->si_code != SI_USER) {
        hand_back();
    } else if (kind != REQUEST || !is_ours || !is_granted(number)) {
        pass_on(number);
    }
    errno = cause;
}

// A handler for a blown stack needs another to run on. One that the host has set will do.
static void set_spare_stack(bool is_wanted) {
    stack_t now;
    sigaltstack(NULL, &now);
    if (is_wanted ? (now.ss_flags & SS_DISABLE) != 0 : now.ss_sp == spare_stack) {
        const stack_t spare = {.ss_sp = spare_stack,
                               .ss_size = sizeof spare_stack,
                               .ss_flags = is_wanted ? 0 : SS_DISABLE};
        sigaltstack(&spare, NULL);
    }
}

asc_status asc_custody_begin(int device, asc_error *error) {
    static bool runs_at_exit = false;
    if (custody.owner != 0) {
        return asc_fail(error, ASC_ERROR_STATE, "the terminal is already in use: close it first");
    }
    runs_at_exit = runs_at_exit || atexit(asc_custody_end) == 0;
    memset(&custody, 0, sizeof custody);
    custody.owner = getpid();
    custody.device = device;
    (void)fflush(stdout);
    asc_streams_open(&custody.streams, device);
    set_spare_stack(true);
    if (!take()) {
        asc_fail(error, ASC_ERROR_PLATFORM, "cannot use a terminal: %s", strerror(errno));
        asc_custody_end();
        return ASC_ERROR_PLATFORM;
    }
    return ASC_OK;
}

void asc_custody_end(void) {
    if (custody.owner == getpid()) {
        (void)fflush(stdout);
        hand_back();
        set_spare_stack(false);
        asc_streams_close(&custody.streams);
        custody.owner = 0;
    }
}

uint32_t asc_custody_look(void) {
    // SIGSTOP cannot be caught, and meanwhile the shell has put its own settings on the line.
    if (custody.was_resumed && !custody.is_ending) {
        custody.was_resumed = false;
        tcdrain(custody.device);
        const struct termios raw = raw_settings(custody.found);
        tcsetattr(custody.device, TCSANOW, &raw);
        hand_back();
    }
    if (!custody.is_held && !custody.is_ending) {
        take_again();
    }
    const bool was_retaken = custody.was_retaken;
    if (was_retaken) {
        custody.was_retaken = false;
    }
    return (custody.is_ending ? CUSTODY_ENDING : 0) | (was_retaken ? CUSTODY_RETAKEN : 0);
}

void asc_custody_expect_answers(void) {
    custody.expects_answers = true;
}

void asc_custody_push_key_flags(void) {
    if (!custody.pushes_key_flags) {
        custody.pushes_key_flags = true;
        say(PUSH_KEY_FLAGS);
    }
}

void asc_custody_signal(int number) {
    // The next look takes the terminal again.
    if (number == SIGTSTP) {
        hand_back();
    }
    kill(tcgetpgrp(custody.device) == getpgrp() ? 0 : getpid(), number);
}
