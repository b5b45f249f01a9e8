// The window of a build without GLFW: it never opens.
#include "base/error.h"
#include "platform/display/display.h"

static asc_status refuse(asc_display *display, const asc_display_options *options,
                         asc_error *error) {
    (void)display;
    (void)options;
    return asc_fail(error, ASC_ERROR_PLATFORM,
                    "cannot open a window: ascast-platform was built without one");
}

static void close_nothing(asc_display *display) {
    (void)display;
}

const asc_backend asc_window_backend = {.open = refuse, .close = close_nothing};
