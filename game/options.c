// Reads the command line with getopt_long(), which reports unknown options itself.
#include "options.h"

#include "quality.h"

#include <ascast/cells.h>

#include <ctype.h>
#include <getopt.h>
#include <stdio.h>
#include <stdlib.h>
#include <strings.h>

enum { DISPLAY = 1, LEVEL, QUALITY, GRID, PEACEFUL, SCRIPT, VERSION, HELP = 'h' };
enum { DECIMAL = 10 };

const char options_help[] =
    "Usage: " PROGRAM_NAME " [OPTIONS]\n"
    "Walk through a shopping mall drawn in coloured ASCII.\n"
    "\n"
    "  --display window|none     where to draw; default a window, or none with --script\n"
    "  --level FILE              play this level in place of the mall\n"
    "  --quality low|high|ultra  28, 56 or 84 rows of characters; default high\n"
    "  --grid COLSxROWS          an exact grid for the 3D view, such as 160x45\n"
    "  --peaceful                explore with every door open\n"
    "  --script FILE             run its commands flat out, then exit; - is standard input\n"
    "  --help                    show this text\n"
    "  --version                 show the version\n"
    "\n"
    "Controls: WASD moves, the mouse looks (click first), Shift runs, C or right-click jumps,\n"
    "arrow keys steer, R changes the quality, F is full screen, Esc frees the mouse.\n"
    "\n"
    "Script commands: goto MARK, goto X Y Z YAW, turn DEGREES, pitch DEGREES,\n"
    "hold ACTION[+ACTION...] TICKS, tap ACTION, wait TICKS, shot FILE, state.\n"
    "\n"
    "Exit status: 0, 1 for bad input or a failure, 2 for a wrong call.\n";

static bool refuse(const char *option, const char *expected, const char *value) {
    (void)fprintf(stderr, PROGRAM_NAME ": %s takes %s, not '%s'\n", option, expected, value);
    return false;
}

static bool read_display(options *chosen, const char *value) {
    static const char *const names[] = {
        [DISPLAY_WINDOW] = "window", [DISPLAY_TERMINAL] = "terminal", [DISPLAY_NONE] = "none"};
    for (size_t index = 0; index < sizeof names / sizeof *names; index++) {
        if (strcasecmp(value, names[index]) == 0) {
            chosen->display = (display_choice)index;
            return true;
        }
    }
    return refuse("--display", "window or none", value);
}

static bool read_quality(options *chosen, const char *value) {
    for (int32_t index = 0; index < QUALITY_COUNT; index++) {
        if (strcasecmp(value, qualities[index].name) == 0) {
            chosen->quality = index;
            return true;
        }
    }
    return refuse("--quality", "low, high or ultra", value);
}

// One side of a grid, or 0 if it is none. Moves `*text` past it.
static int32_t read_side(const char **text) {
    if (!isdigit((unsigned char)**text)) {
        return 0;
    }
    char *end = NULL;
    const long side = strtol(*text, &end, DECIMAL);
    *text = end;
    return side <= ASC_CELLS_MAX_SIDE ? (int32_t)side : 0;
}

static bool read_grid(options *chosen, const char *value) {
    _Static_assert(ASC_CELLS_MAX_SIDE == 4096, "the message below gives the limit");
    const char *next = value;
    chosen->columns = read_side(&next);
    chosen->rows = 0;
    if (*next == 'x' || *next == 'X') {
        next++;
        chosen->rows = read_side(&next);
    }
    return (chosen->columns > 0 && chosen->rows > 0 && *next == '\0') ||
           refuse("--grid", "COLSxROWS, each from 1 to 4096", value);
}

static bool read_option(options *chosen, int code, const char *value) {
    switch (code) {
    case DISPLAY:
        return read_display(chosen, value);
    case QUALITY:
        return read_quality(chosen, value);
    case GRID:
        return read_grid(chosen, value);
    case LEVEL:
        chosen->level = value;
        return true;
    case SCRIPT:
        chosen->script = value;
        return true;
    case PEACEFUL:
        chosen->setup.is_peaceful = true;
        return true;
    case HELP:
        chosen->wants_help = true;
        return true;
    case VERSION:
        chosen->wants_version = true;
        return true;
    default:
        return false;
    }
}

bool options_read(options *chosen, int count, char **arguments) {
    static const struct option known[] = {
        {"display", required_argument, NULL, DISPLAY},
        {"level", required_argument, NULL, LEVEL},
        {"quality", required_argument, NULL, QUALITY},
        {"grid", required_argument, NULL, GRID},
        {"peaceful", no_argument, NULL, PEACEFUL},
        {"script", required_argument, NULL, SCRIPT},
        {"help", no_argument, NULL, HELP},
        {"version", no_argument, NULL, VERSION},
        {NULL, 0, NULL, 0},
    };
    *chosen = (options){.display = DISPLAY_WINDOW,
                        .quality = QUALITY_HIGH,
                        .setup = {.seed = 1, .difficulty = DIFFICULTY_NORMAL}};
    bool names_display = false;
    for (int code = getopt_long(count, arguments, "h", known, NULL); code != -1;
         code = getopt_long(count, arguments, "h", known, NULL)) {
        if (!read_option(chosen, code, optarg)) {
            return false;
        }
        names_display |= code == DISPLAY;
    }
    if (optind < count) {
        (void)fprintf(stderr, PROGRAM_NAME ": unexpected argument '%s'\n", arguments[optind]);
        return false;
    }
    if (chosen->script != NULL && !names_display) {
        chosen->display = DISPLAY_NONE;
    }
    return true;
}
