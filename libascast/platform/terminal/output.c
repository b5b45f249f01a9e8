// Sends the newest picture whenever the link has room. Those that come in between are dropped.
#include "platform/system/clock.h"
#include "platform/terminal/custody.h"
#include "platform/terminal/terminal.h"
#include "platform/terminal/tty.h"

#include <poll.h>
#include <string.h>
#include <sys/uio.h>

#define ASK_KEY_FLAGS "\x1b[?u"
#define ASK_STATUS "\x1b[5n"
#define ASK_ATTRIBUTES "\x1b[c"

// A pty takes a large frame in pieces, as fast as its reader empties it. Presenting waits this long
// for each piece and for them all, and leaves the rest to later polls.
#define PIECE_WAIT_SECONDS 0.008
#define FRAME_WAIT_SECONDS 0.025

// After this long the answers to frames may have been lost. If so, another kind comes at once.
#define OVERDUE_SECONDS 2.0

static void ask(terminal_output *output, const char *question) {
    output->question = question;
    output->question_size = strlen(question);
    output->asked_time = asc_clock_seconds();
}

// Every terminal answers the last, so by then the others have been answered or never will be.
void asc_terminal_ask(asc_terminal *terminal) {
    ask(&terminal->output, terminal->traits.is_guess
                               ? ASK_TRUE_COLOUR ASK_KEY_FLAGS ASK_STATUS ASK_ATTRIBUTES
                               : ASK_KEY_FLAGS ASK_STATUS ASK_ATTRIBUTES);
    asc_link_sent(&terminal->output.link, 0, terminal->output.asked_time);
}

static bool is_writing(const terminal_output *output) {
    return output->frame_size + output->question_size > 0;
}

// writev() only reads, though its type says otherwise.
static struct iovec part(const char *bytes, size_t size) {
    const union {
        const char *given;
        void *taken;
    } pointer = {bytes};
    return (struct iovec){.iov_base = pointer.taken, .iov_len = size};
}

static void write_some(asc_terminal *terminal) {
    terminal_output *output = &terminal->output;
    const struct iovec parts[] = {part(output->frame, output->frame_size),
                                  part(output->question, output->question_size)};
    const ssize_t count = writev(terminal->device, parts, 2);
    const size_t written = count > 0 ? (size_t)count : 0;
    const size_t of_frame = written < output->frame_size ? written : output->frame_size;
    if (of_frame > 0) {
        output->frame += of_frame;
        output->frame_size -= of_frame;
    }
    if (written > of_frame) {
        output->question += written - of_frame;
        output->question_size -= written - of_frame;
    }
}

static bool make_encoder(asc_display *display) {
    asc_terminal *terminal = display->own;
    terminal_output *output = &terminal->output;
    if (output->encoder == NULL || output->colours != terminal->traits.colours) {
        asc_ansi_options options;
        asc_ansi_options_init(&options, sizeof options);
        options.colours = output->colours = terminal->traits.colours;
        options.allocator = &display->allocator;
        asc_ansi_destroy(output->encoder);
        output->encoder = asc_ansi_create(&options, &output->failure);
    }
    return output->encoder != NULL;
}

static void begin_frame(asc_display *display) {
    asc_terminal *terminal = display->own;
    terminal_output *output = &terminal->output;
    output->is_owed = false;
    if (!terminal->traits.shows_unicode) {
        asc_reduce_to_ascii(output->picture);
    }
    size_t size = 0;
    output->frame = make_encoder(display)
                        ? asc_ansi_encode(output->encoder, output->picture, &size, &output->failure)
                        : NULL;
    output->frame_size = output->frame != NULL ? size : 0;
    if (output->frame_size > 0 && output->answers_status) {
        ask(output, ASK_STATUS);
        asc_link_sent(&output->link, size, output->asked_time);
    }
}

static void choose_what_to_write(asc_display *display) {
    asc_terminal *terminal = display->own;
    terminal_output *output = &terminal->output;
    if (terminal->knows_key_flags) {
        asc_custody_push_key_flags();
    }
    if (output->is_owed && !output->is_recounting && asc_link_has_room(&output->link)) {
        begin_frame(display);
    } else if (output->is_owed && asc_clock_seconds() - output->asked_time > OVERDUE_SECONDS) {
        output->is_recounting = true;
        ask(output, ASK_ATTRIBUTES);
    }
}

bool asc_terminal_send(asc_display *display) {
    asc_terminal *terminal = display->own;
    if (!is_writing(&terminal->output)) {
        choose_what_to_write(display);
    }
    if (is_writing(&terminal->output)) {
        write_some(terminal);
    }
    return is_writing(&terminal->output);
}

asc_status asc_terminal_present(asc_display *display, const asc_layer *layers, int32_t count,
                                asc_error *error) {
    asc_terminal *terminal = display->own;
    terminal_output *output = &terminal->output;
    asc_status status = asc_cells_resize(output->picture, display->columns, display->rows, error);
    if (status == ASC_OK) {
        status = asc_layers_flatten(layers, count, display->width, display->height, output->picture,
                                    error);
    }
    output->is_owed = status == ASC_OK;
    if (status != ASC_OK || (display->state & ASC_DISPLAY_IS_CLOSED) != 0) {
        return status;
    }
    const double deadline = asc_clock_seconds() + FRAME_WAIT_SECONDS;
    while (asc_terminal_send(display) && asc_clock_seconds() < deadline &&
           asc_tty_wait(terminal->device, POLLOUT, PIECE_WAIT_SECONDS)) {
    }
    if (output->failure.status != ASC_OK) {
        status = asc_error_set(error, output->failure.status, output->failure.message);
        output->failure.status = ASC_OK;
    }
    return status;
}

void asc_terminal_repaint(asc_display *display) {
    terminal_output *output = &((asc_terminal *)display->own)->output;
    asc_ansi_forget(output->encoder);
    output->is_owed = false;
    display->is_damaged = true;
}

void asc_terminal_cut_frame(asc_terminal *terminal) {
    terminal_output *output = &terminal->output;
    if (output->frame_size > 0) {
        asc_tty_write(terminal->device, output->frame, strcspn(output->frame, "\x1b"));
    } else if (output->question_size > 0) {
        asc_tty_write(terminal->device, output->question, output->question_size);
    }
    output->frame_size = 0;
    output->question_size = 0;
}
