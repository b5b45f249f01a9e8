// Reads a subcommand's options and operands. The program never sets a locale, so numbers take a
// decimal point.
#include "call.h"

#include "speech.h"

#include <ascast/art.h>
#include <ascast/display.h>
#include <ascast/map.h>
#include <ascast/vector.h>

#include <ctype.h>
#include <getopt.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#define WHOLE_TURN_DEGREES 360.0F

enum { DECIMAL = 10, HELP_COLUMN = 24 };

_Static_assert(ASC_CELLS_MAX_SIDE == 4096 && ASC_SCREEN_MAX_SIDE == 16384 &&
                   ASC_ART_MAX_SIDE == 256,
               "the table below gives the limits");

static const struct {
    int code;
    const char *name, *value, *expected, *help;
} known[] = {
    {OPTION_STRICT, "strict", NULL, NULL, "exit with status 1 after a warning too"},
    {OPTION_MARK, "mark", "NAME", NULL, "stand on this mark"},
    {OPTION_AT, "at", "X,Y[@Z]", "X,Y or X,Y@Z in metres, within the largest map",
     "put the feet here, in metres; z defaults to 0"},
    {OPTION_YAW, "yaw", "ANGLE", "degrees, east, north, west or south",
     "face this way: degrees from east, or east, north, west, south"},
    {OPTION_PITCH, "pitch", "DEGREES", "degrees from -55 to 55", "look up or down, from -55 to 55"},
    {OPTION_GRID, "grid", "COLSxROWS", "COLSxROWS, each from 1 to 4096",
     "the picture's size in characters, such as 80x24"},
    {OPTION_SIZE, "size", "WIDTHxHEIGHT", "WIDTHxHEIGHT, each from 1 to 16384",
     "its size in pixels, such as 1920x1080"},
    {OPTION_COLUMNS, "columns", "N", "a whole number from 1 to 256",
     "reduce a PNG image to this many columns of characters"},
    {OPTION_SCRIPT, "script", "FILE", NULL, "play a script with no window; - is standard input"},
    {OPTION_DISPLAY, "display", "KIND", "window, terminal or none",
     "window or terminal; by default, the first that opens"},
    {OPTION_HELP, "help", NULL, NULL, "show this text"},
    {OPTION_VERSION, "version", NULL, NULL, "show the version"},
};
enum { KNOWN_COUNT = sizeof known / sizeof *known };

void call_print_options(uint32_t options) {
    for (size_t row = 0; row < KNOWN_COUNT; row++) {
        if (((options | OPTION_HELP | OPTION_VERSION) & known[row].code) != 0) {
            const int width = printf("  --%s %s", known[row].name,
                                     known[row].value != NULL ? known[row].value : "");
            printf("%*s%s\n", HELP_COLUMN - width, "", known[row].help);
        }
    }
}

// Like the next, it moves `*text` past what it reads.
static bool read_count(const char **text, int32_t most, int32_t *count) {
    char *end = NULL;
    const long number = strtol(*text, &end, DECIMAL);
    const bool is_good = isdigit((unsigned char)**text) && number >= 1 && number <= most;
    *count = is_good ? (int32_t)number : 0;
    *text = end;
    return is_good;
}

static bool read_number(const char **text, float most, float *number) {
    char *end = NULL;
    *number = strtof(*text, &end);
    const bool is_good = end != *text && fabsf(*number) <= most;
    *text = end;
    return is_good;
}

static bool read_sides(const char *text, int32_t most, int32_t *across, int32_t *down) {
    return read_count(&text, most, across) && tolower((unsigned char)*text++) == 'x' &&
           read_count(&text, most, down) && *text == '\0';
}

static bool read_position(const char *text, asc_vec3 *at) {
    at->z = 0;
    return read_number(&text, ASC_MAP_MAX_REACH, &at->x) && *text++ == ',' &&
           read_number(&text, ASC_MAP_MAX_REACH, &at->y) &&
           (*text == '\0' ||
            (*text++ == '@' && read_number(&text, ASC_MAP_MAX_REACH, &at->z) && *text == '\0'));
}

static bool read_angle(const char *text, float most_degrees, float *radians) {
    float degrees = 0;
    if (!read_number(&text, most_degrees, &degrees) || *text != '\0' || isinf(degrees)) {
        return false;
    }
    *radians = asc_radians(fmodf(degrees, WHOLE_TURN_DEGREES));
    return true;
}

static bool read_yaw(const char *text, float *yaw) {
    static const char *const compass[][2] = {
        {"east", "0"}, {"north", "90"}, {"west", "180"}, {"south", "270"}};
    for (size_t point = 0; point < sizeof compass / sizeof *compass; point++) {
        text = strcmp(text, compass[point][0]) == 0 ? compass[point][1] : text;
    }
    return read_angle(text, INFINITY, yaw);
}

static bool read_value(call *asked, int code, char *value) {
    const char *text = value;
    switch (code) {
    case OPTION_MARK:
        asked->mark = value;
        return true;
    case OPTION_SCRIPT:
        asked->script = value;
        return true;
    case OPTION_DISPLAY:
        asked->display = value;
        return asc_display_find_kind(value) != ASC_NONE;
    case OPTION_AT:
        return read_position(value, &asked->at);
    case OPTION_YAW:
        return read_yaw(value, &asked->yaw);
    case OPTION_PITCH:
        return read_angle(value, ASC_PITCH_MAX_DEGREES, &asked->pitch);
    case OPTION_GRID:
        return read_sides(value, ASC_CELLS_MAX_SIDE, &asked->columns, &asked->rows);
    case OPTION_SIZE:
        return read_sides(value, ASC_SCREEN_MAX_SIDE, &asked->width, &asked->height);
    case OPTION_COLUMNS:
        return read_count(&text, ASC_ART_MAX_SIDE, &asked->image_columns) && *text == '\0';
    default:
        return true;
    }
}

static bool read_option(call *asked, const subcommand *command, size_t row) {
    const int code = known[row].code;
    if (((command->options | OPTION_HELP | OPTION_VERSION) & code) == 0) {
        complain("%s has no option --%s", command->name, known[row].name);
        return false;
    }
    if (!read_value(asked, code, optarg)) {
        complain("--%s takes %s, not '%s'", known[row].name, known[row].expected, optarg);
        return false;
    }
    asked->given |= code;
    return true;
}

static bool read_options(call *asked, const subcommand *command, int count, char **words) {
    struct option options[KNOWN_COUNT + 1] = {0};
    for (size_t row = 0; row < KNOWN_COUNT; row++) {
        options[row] =
            (struct option){known[row].name, known[row].value != NULL, NULL, known[row].code};
    }
    for (int code, row = 0; (code = getopt_long(count, words, ":h", options, &row)) != -1;) {
        if (code == 'h') {
            asked->given |= OPTION_HELP;
        } else if (code == '?' && optopt != 0 && optopt < OPTION_HELP) {
            complain("unknown option '-%c'", optopt);
            return false;
        } else if (code == '?' || code == ':') {
            complain(code == '?' ? "unknown option '%s'" : "%s needs a value", words[optind - 1]);
            return false;
        } else if (!read_option(asked, command, (size_t)row)) {
            return false;
        }
    }
    return true;
}

bool call_read(call *asked, const subcommand *command, int count, char **words) {
    if (!read_options(asked, command, count, words)) {
        return false;
    }
    if (call_has(asked, OPTION_HELP | OPTION_VERSION)) {
        return true;
    }
    for (size_t index = 0; index < MOST_OPERANDS && command->operands[index] != NULL; index++) {
        if (optind == count || words[optind][0] == '\0') {
            complain("%s needs %s", command->name, command->operands[index]);
            return false;
        }
        asked->operands[index] = words[optind++];
    }
    if (optind < count) {
        complain("unexpected argument '%s'", words[optind]);
        return false;
    }
    if (call_has(asked, OPTION_MARK) && call_has(asked, OPTION_AT)) {
        complain("--mark cannot go with --at: each says where to stand");
        return false;
    }
    return true;
}
