#define _POSIX_C_SOURCE 200809L

#include "screen.h"

#include "child.h"
#include "row.h"

#include <stdlib.h>
#include <string.h>

enum { NAME_BYTES = 16 };

static child server;

static void stop_server(void) {
    child_stop(&server);
}

bool screen_start(asc_error *error) {
    static const char *const arguments[] = {"Xvfb", "-displayfd",  "1",        "-screen",
                                            "0",    "1600x900x24", "-noreset", "-nolisten",
                                            "tcp",  NULL};
    static char name[NAME_BYTES] = ":";
    if (server.output == NULL) {
        // It writes the number that it picked once it is ready.
        if (child_start(&server, arguments) && atexit(stop_server) == 0 &&
            fgets(name + 1, sizeof name - 1, server.output) != NULL) {
            name[strcspn(name, "\n")] = '\0';
        }
        setenv("DISPLAY", name, 1);
        setenv("XDG_SESSION_TYPE", "x11", 1);
        setenv("SDL_VIDEODRIVER", "x11", 1);
        setenv("LIBGL_ALWAYS_SOFTWARE", "1", 1);
        unsetenv("WAYLAND_DISPLAY");
    }
    return name[1] != '\0' || row_fail(error, "Xvfb did not start");
}
