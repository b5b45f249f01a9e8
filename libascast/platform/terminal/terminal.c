// The terminal display: opening it, following its size and waiting for the player.
#include "platform/terminal/terminal.h"

#include "base/memory.h"
#include "platform/system/clock.h"
#include "platform/terminal/custody.h"
#include "platform/terminal/tty.h"

#include <math.h>
#include <poll.h>
#include <unistd.h>

// The first frame waits this long for the terminal to say what it can do. Later answers still
// count.
#define FIRST_ANSWER_SECONDS 0.25

// A wait looks this often at the size, at signals, and at keys whose time is up.
#define LOOK_SECONDS 0.035

static void follow_size(asc_display *display) {
    const asc_terminal *terminal = display->own;
    const terminal_size size = asc_tty_size(terminal->device);
    if (size.columns != display->columns || size.rows != display->rows ||
        size.columns * size.cell_width != display->width ||
        size.rows * size.cell_height != display->height) {
        display->columns = size.columns;
        display->rows = size.rows;
        display->width = size.columns * size.cell_width;
        display->height = size.rows * size.cell_height;
        asc_terminal_repaint(display);
    }
}

// True if the terminal was away. Its answers, and the releases of keys, then went to the shell.
static bool follow_custody(asc_display *display, asc_input *input) {
    asc_terminal *terminal = display->own;
    const uint32_t news = asc_custody_look();
    if ((news & CUSTODY_ENDING) != 0) {
        asc_set_display_state(display, ASC_DISPLAY_IS_CLOSED, true);
    }
    if ((news & CUSTODY_RETAKEN) != 0) {
        terminal->output.frame_size = 0;
        terminal->output.question_size = 0;
        terminal->output.is_recounting = false;
        terminal->decoder = (terminal_decoder){0};
        asc_link_forget(&terminal->output.link);
        asc_terminal_release_keys(display, input);
        asc_terminal_repaint(display);
    }
    return (news & CUSTODY_RETAKEN) != 0;
}

static bool is_open(const asc_display *display) {
    return (display->state & ASC_DISPLAY_IS_CLOSED) == 0;
}

// Sends what it can, and returns the poll() events that are worth waking for.
static short keep_sending(asc_display *display) {
    return asc_terminal_send(display) ? POLLIN | POLLOUT : POLLIN;
}

static void poll_terminal(asc_display *display, asc_input *input, double wait_seconds) {
    const asc_terminal *terminal = display->own;
    const double deadline = asc_clock_seconds() + wait_seconds;
    const bool was_damaged = display->is_damaged;
    for (;;) {
        bool has_news = follow_custody(display, input);
        has_news |= is_open(display) && asc_terminal_read(display, input);
        // Ctrl-Z may have been among the keys.
        has_news |= follow_custody(display, input);
        if (!is_open(display)) {
            return;
        }
        follow_size(display);
        const short events = keep_sending(display);
        const double left = deadline - asc_clock_seconds();
        if (has_news || display->is_damaged != was_damaged || left <= 0) {
            return;
        }
        asc_tty_wait(terminal->device, events, fmin(left, LOOK_SECONDS));
    }
}

static void await_answers(asc_display *display) {
    asc_terminal *terminal = display->own;
    const double deadline = asc_clock_seconds() + FIRST_ANSWER_SECONDS;
    asc_terminal_ask(terminal);
    while (!terminal->has_answered && is_open(display) && asc_clock_seconds() < deadline) {
        asc_tty_wait(terminal->device, keep_sending(display), deadline - asc_clock_seconds());
        asc_terminal_read(display, NULL);
    }
}

static asc_status open_terminal(asc_display *display, const asc_display_options *options,
                                asc_error *error) {
    asc_terminal *terminal = asc_allocate(&display->allocator, 1, sizeof *terminal, error);
    if (terminal == NULL) {
        return ASC_ERROR_MEMORY;
    }
    display->own = terminal;
    terminal->click_captures = options->click_captures;
    terminal->device = asc_tty_open(error);
    if (terminal->device < 0 || asc_traits_read(&terminal->traits, error) != ASC_OK) {
        return ASC_ERROR_PLATFORM;
    }
    terminal->output.picture = asc_cells_create(1, 1, &display->allocator, error);
    const asc_status status = terminal->output.picture != NULL
                                  ? asc_custody_begin(terminal->device, error)
                                  : ASC_ERROR_MEMORY;
    if (status == ASC_OK) {
        terminal->has_custody = true;
        // The pointer is never taken from the player, so looking about need not wait for a click.
        asc_terminal_capture_mouse(display, options->click_captures);
        follow_size(display);
        await_answers(display);
    }
    return status;
}

static void close_terminal(asc_display *display) {
    asc_terminal *terminal = display->own;
    if (terminal == NULL) {
        return;
    }
    if (terminal->has_custody) {
        asc_terminal_cut_frame(terminal);
        asc_custody_end();
    }
    if (terminal->device >= 0) {
        close(terminal->device);
    }
    asc_ansi_destroy(terminal->output.encoder);
    asc_cells_destroy(terminal->output.picture);
    asc_release(&display->allocator, terminal);
}

static void ignore_full_screen(asc_display *display, bool full_screen) {
    (void)display;
    (void)full_screen;
}

const asc_backend asc_terminal_backend = {
    .open = open_terminal,
    .close = close_terminal,
    .poll = poll_terminal,
    .present = asc_terminal_present,
    .capture_mouse = asc_terminal_capture_mouse,
    .set_full_screen = ignore_full_screen,
    .key_label = asc_terminal_key_label,
    .has_audience = true,
};
