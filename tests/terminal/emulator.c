// The guest has a parent in its session, without which the kernel would ignore Ctrl-Z.
#define _XOPEN_SOURCE 700

#include "terminal/emulator.h"

#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

enum { CHUNK_BYTES = 65536, PUMP_MILLISECONDS = 10, WRAPPING = 7, CURSOR = 25, LINE_BYTES = 4096 };

static void become_guest(int line, void (*guest)(void)) {
    setpgid(0, 0);
    tcsetpgrp(line, getpid());
    for (int number = 1; number < SIGRTMIN; number++) {
        signal(number, SIG_DFL);
    }
    for (int stream = 0; stream <= STDERR_FILENO; stream++) {
        dup2(line, stream);
    }
    setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
    static const char *const unset[] = {"DISPLAY", "WAYLAND_DISPLAY", "COLORTERM", "NO_COLOR",
                                        "LC_ALL",  "ASCAST_COLOURS",  "LC_CTYPE"};
    for (size_t index = 0; index < sizeof unset / sizeof *unset; index++) {
        unsetenv(unset[index]);
    }
    setenv("TERM", "xterm", 1);
    setenv("LANG", "C.UTF-8", 1);
    setenv("ALSOFT_DRIVERS", "null", 1);
    guest();
    _exit(0);
}

static void tell(int news, int number) {
    if (write(news, &number, sizeof number) != sizeof number) {
        _exit(1);
    }
}

// Reports the guest's id and then each change in it, until the test closes `orders` or dies.
static void lead_session(const char *name, int orders, int news, void (*guest)(void)) {
    setsid();
    signal(SIGTTOU, SIG_IGN);
    signal(SIGHUP, SIG_IGN);
    const int line = open(name, O_RDWR);
    ioctl(line, TIOCSCTTY, 0);
    pid_t child = fork();
    if (child == 0) {
        become_guest(line, guest);
    }
    tell(news, child);
    while (poll(&(struct pollfd){orders, POLLIN, 0}, 1, PUMP_MILLISECONDS) == 0) {
        int status = 0;
        if (child > 0 && waitpid(child, &status, WUNTRACED | WNOHANG) == child) {
            const int end = WIFEXITED(status) ? WEXITSTATUS(status) : SIGNALLED + WTERMSIG(status);
            tell(news, WIFSTOPPED(status) ? STOPPED : end);
            child = WIFSTOPPED(status) ? child : 0;
        }
    }
    if (child > 0) {
        kill(child, SIGKILL);
        waitpid(child, NULL, 0);
    }
    _exit(0);
}

void emulator_resize(emulator *term, int columns, int rows) {
    vterm_set_size(term->screen, rows, columns);
    const struct winsize size = {.ws_row = (unsigned short)rows, .ws_col = (unsigned short)columns};
    ck_assert_int_eq(ioctl(term->master, TIOCSWINSZ, &size), 0);
}

void emulator_start(emulator *term, void (*guest)(void)) {
    term->master = posix_openpt(O_RDWR | O_NOCTTY);
    ck_assert(term->master >= 0 && grantpt(term->master) == 0 && unlockpt(term->master) == 0);
    term->line = open(ptsname(term->master), O_RDWR | O_NOCTTY);
    ck_assert_int_eq(tcgetattr(term->line, &term->found), 0);
    term->screen = vterm_new(24, 80);
    vterm_set_utf8(term->screen, 1);
    vterm_screen_enable_altscreen(vterm_obtain_screen(term->screen), 1);
    vterm_screen_reset(vterm_obtain_screen(term->screen), 1);
    emulator_resize(term, 80, 24);
    term->modes[WRAPPING] = term->modes[CURSOR] = true;
    term->status = RUNNING;
    term->output = calloc(1, 1);
    int orders[2];
    int news[2];
    ck_assert(pipe(orders) == 0 && pipe(news) == 0);
    fflush(NULL);
    term->leader = fork();
    if (term->leader == 0) {
        const char *name = ptsname(term->master);
        close(term->master);
        close(orders[1]);
        lead_session(name, orders[0], news[1], guest);
    }
    close(orders[0]);
    close(news[1]);
    term->orders = orders[1];
    term->news = news[0];
    ck_assert_int_eq(read(term->news, &term->guest, sizeof term->guest), sizeof term->guest);
}

void emulator_free(emulator *term) {
    close(term->orders);
    waitpid(term->leader, NULL, 0);
    close(term->news);
    close(term->line);
    emulator_hang_up(term);
    vterm_free(term->screen);
    free(term->output);
}

void emulator_type(emulator *term, const char *bytes) {
    ck_assert_int_eq(write(term->master, bytes, strlen(bytes)), strlen(bytes));
}

static void follow_sequence(emulator *term, const char *text, char final) {
    const long number = strtol(text + 1, NULL, 10);
    if (*text == '?' && (final == 'h' || final == 'l')) {
        ck_assert_int_lt(number, sizeof term->modes);
        term->modes[number] = final == 'h';
        term->frames += number == 2026 && final == 'l';
    } else if (final == 'u' && *text == '?' && term->speaks_kitty) {
        emulator_type(term, term->key_flags_pushed > 0 ? "\x1b[?15u" : "\x1b[?0u");
    } else if (final == 'u' && *text != '?') {
        ck_assert_msg(term->speaks_kitty && term->modes[1049], "key flags changed out of turn");
        term->key_flags_pushed += *text == '>' ? 1 : -1;
    }
}

// libvterm keeps its modes to itself, and has no kitty protocol.
static void follow_sequences(emulator *term) {
    for (const char *next = NULL; (next = strstr(term->output + term->scanned, "\x1b[")) != NULL;) {
        const char *final = next + 2 + strspn(next + 2, "0123456789;:<>?");
        if (*final == '\0') {
            return;
        }
        follow_sequence(term, next + 2, *final);
        term->scanned = (size_t)(final - term->output);
    }
}

static bool take_output(emulator *term, int milliseconds) {
    static char chunk[CHUNK_BYTES];
    struct pollfd master = {term->is_stalled ? -1 : term->master, POLLIN, 0};
    const ssize_t count =
        poll(&master, 1, milliseconds) > 0 ? read(term->master, chunk, sizeof chunk) : 0;
    if (count > 0) {
        char *grown = realloc(term->output, term->size + (size_t)count + 1);
        ck_assert_ptr_nonnull(grown);
        term->output = grown;
        memcpy(term->output + term->size, chunk, (size_t)count);
        term->size += (size_t)count;
        term->output[term->size] = '\0';
        follow_sequences(term);
        vterm_input_write(term->screen, chunk, (size_t)count);
    }
    if (!term->is_mute && term->master >= 0) {
        chunk[vterm_output_read(term->screen, chunk, sizeof chunk - 1)] = '\0';
        emulator_type(term, chunk);
    }
    return count > 0;
}

void emulator_pump(emulator *term) {
    take_output(term, PUMP_MILLISECONDS);
    if (poll(&(struct pollfd){term->news, POLLIN, 0}, 1, 0) > 0) {
        ck_assert_int_eq(read(term->news, &term->status, sizeof(int)), sizeof(int));
        while (take_output(term, 0)) {
        }
    }
}

void emulator_continue(emulator *term) {
    term->status = RUNNING;
    kill(term->guest, SIGCONT);
}

void emulator_hang_up(emulator *term) {
    if (term->master >= 0) {
        close(term->master);
    }
    term->master = -1;
}

bool emulator_shows(const emulator *term, const char *text) {
    int rows = 0;
    int columns = 0;
    vterm_get_size(term->screen, &rows, &columns);
    for (int row = 0; row < rows; row++) {
        char line[LINE_BYTES] = {0};
        vterm_screen_get_text(vterm_obtain_screen(term->screen), line, sizeof line - 1,
                              (VTermRect){row, row + 1, 0, columns});
        if (strstr(line, text) != NULL) {
            return true;
        }
    }
    return false;
}

static bool is_near(VTermColor shown, asc_colour wanted, int tolerance) {
    return VTERM_COLOR_IS_RGB(&shown) && abs(shown.rgb.red - wanted.r) <= tolerance &&
           abs(shown.rgb.green - wanted.g) <= tolerance &&
           abs(shown.rgb.blue - wanted.b) <= tolerance;
}

bool emulator_matches(const emulator *term, const asc_cells *cells, int tolerance) {
    const asc_cell *wanted = asc_cells_read_data(cells);
    for (int row = 0; row < asc_cells_rows(cells); row++) {
        for (int column = 0; column < asc_cells_columns(cells); column++, wanted++) {
            VTermScreenCell shown;
            vterm_screen_get_cell(vterm_obtain_screen(term->screen), (VTermPos){row, column},
                                  &shown);
            if (shown.chars[0] != wanted->glyph ||
                !is_near(shown.fg, wanted->foreground, tolerance) ||
                !is_near(shown.bg, wanted->background, tolerance)) {
                return false;
            }
        }
    }
    return true;
}

void emulator_assert_as_found(emulator *term) {
    struct termios now;
    ck_assert_int_eq(tcgetattr(term->line, &now), 0);
    ck_assert(now.c_iflag == term->found.c_iflag && now.c_oflag == term->found.c_oflag &&
              now.c_lflag == term->found.c_lflag && now.c_cflag == term->found.c_cflag);
    ck_assert_mem_eq(now.c_cc, term->found.c_cc, sizeof now.c_cc);
    for (size_t mode = 0; mode < sizeof term->modes; mode++) {
        ck_assert_msg(term->modes[mode] == (mode == WRAPPING || mode == CURSOR), "mode %zu", mode);
    }
    ck_assert_int_eq(term->key_flags_pushed, 0);
    char line[LINE_BYTES];
    emulator_type(term, "\n");
    ck_assert_int_eq(read(term->line, line, sizeof line), 1);
}
