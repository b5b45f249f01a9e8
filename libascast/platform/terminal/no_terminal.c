// The terminal display of a system that has no termios: it never opens.
#include "base/error.h"
#include "platform/display/display.h"

static asc_status refuse(asc_display *display, const asc_display_options *options,
                         asc_error *error) {
    (void)display;
    (void)options;
    return asc_fail(error, ASC_ERROR_PLATFORM,
                    "cannot use a terminal: this system has no terminal display");
}

static void close_nothing(asc_display *display) {
    (void)display;
}

const asc_backend asc_terminal_backend = {.open = refuse, .close = close_nothing};
