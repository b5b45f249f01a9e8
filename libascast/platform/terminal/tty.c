// Opening, measuring and waiting for the terminal.
#include "platform/terminal/tty.h"

#include <ascast/layer.h>

#include "base/error.h"
#include "base/integers.h"
#include "platform/system/clock.h"

#include <errno.h>
#include <fcntl.h>
#include <math.h>
#include <poll.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/select.h>
#include <unistd.h>

#define STALLED_SECONDS 2.0
#define MICROSECONDS_PER_SECOND 1000000

enum { USUAL_COLUMNS = 80, USUAL_ROWS = 24, USUAL_CELL_WIDTH = 8, USUAL_CELL_HEIGHT = 16 };

static int open_stream(int stream, asc_error *error) {
    const int flags = O_RDWR | O_NOCTTY | O_NONBLOCK | O_CLOEXEC;
    const char *name = ttyname(stream);
    int device = name != NULL ? open(name, flags) : -1;
    // After `su` the device belongs to someone else, and only this name opens it.
    if (device < 0 && tcgetpgrp(stream) >= 0) {
        device = open("/dev/tty", flags);
    }
    if (device >= FD_SETSIZE) {
        close(device);
        device = -1;
        errno = EMFILE;
    }
    if (device < 0) {
        asc_fail(error, ASC_ERROR_PLATFORM, "cannot use a terminal: %s", strerror(errno));
    }
    return device;
}

int asc_tty_open(asc_error *error) {
    static const int streams[] = {STDOUT_FILENO, STDERR_FILENO, STDIN_FILENO};
    for (size_t index = 0; index < sizeof streams / sizeof *streams; index++) {
        if (isatty(streams[index])) {
            return open_stream(streams[index], error);
        }
    }
    asc_fail(error, ASC_ERROR_PLATFORM,
             "cannot use a terminal: no standard stream is one (ssh needs -t to run a command)");
    return -1;
}

terminal_size asc_tty_size(int device) {
    struct winsize told = {0};
    terminal_size size = {USUAL_COLUMNS, USUAL_ROWS, USUAL_CELL_WIDTH, USUAL_CELL_HEIGHT};
    if (ioctl(device, TIOCGWINSZ, &told) != 0 || told.ws_col == 0 || told.ws_row == 0) {
        return size;
    }
    size.columns = int_min(told.ws_col, ASC_CELLS_MAX_SIDE);
    size.rows = int_min(told.ws_row, ASC_CELLS_MAX_SIDE);
    // Some clients send a made-up size in pixels, which gives cells of no font's shape.
    const int32_t width = told.ws_xpixel / told.ws_col;
    const int32_t height = told.ws_ypixel / told.ws_row;
    if (width > 0 && height >= width && height <= 3 * width) {
        size.cell_width = width;
        size.cell_height = height;
    }
    size.cell_width = int_min(size.cell_width, ASC_SCREEN_MAX_SIDE / size.columns);
    size.cell_height = int_min(size.cell_height, ASC_SCREEN_MAX_SIDE / size.rows);
    return size;
}

// macOS's poll() does not work on terminals.
bool asc_tty_wait(int device, short events, double seconds) {
    fd_set only;
    FD_ZERO(&only);
    FD_SET(device, &only);
    fd_set readable = only;
    fd_set writable = only;
    const int64_t wait = seconds > 0 ? (int64_t)ceil(seconds * MICROSECONDS_PER_SECOND) : 0;
    struct timeval limit = {.tv_sec = (time_t)(wait / MICROSECONDS_PER_SECOND),
                            .tv_usec = (suseconds_t)(wait % MICROSECONDS_PER_SECOND)};
    return select(device + 1, (events & POLLIN) != 0 ? &readable : NULL,
                  (events & POLLOUT) != 0 ? &writable : NULL, NULL, &limit) != 0;
}

bool asc_tty_write(int device, const char *bytes, size_t size) {
    while (size > 0) {
        const ssize_t count = write(device, bytes, size);
        if (count > 0) {
            bytes += count;
            size -= (size_t)count;
        } else if ((errno != EAGAIN && errno != EINTR) ||
                   !asc_tty_wait(device, POLLOUT, STALLED_SECONDS)) {
            return false;
        }
    }
    return true;
}

// Nothing else asks where the cursor is, so its answer, CSI row ; column R, is the last of all.
void asc_tty_drain(int device, double seconds) {
    static const char question[] = "\x1b[6n";
    if (!asc_tty_write(device, question, sizeof question - 1)) {
        return;
    }
    const double deadline = asc_clock_seconds() + seconds;
    bool is_in_sequence = false;
    while (asc_clock_seconds() < deadline &&
           asc_tty_wait(device, POLLIN, deadline - asc_clock_seconds())) {
        char byte = 0;
        const ssize_t count = read(device, &byte, 1);
        if (count == 0 || (count < 0 && errno != EAGAIN && errno != EINTR) ||
            (is_in_sequence && byte == 'R')) {
            return;
        }
        is_in_sequence = byte == '\x1b' || (is_in_sequence && strchr("[0123456789;", byte) != NULL);
    }
}
