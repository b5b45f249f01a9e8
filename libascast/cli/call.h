// What a command line asks for, and the subcommands that carry it out.
#ifndef ASCAST_CLI_CALL_H
#define ASCAST_CLI_CALL_H

#include <ascast/base.h>

enum { EXIT_USAGE = 2, MOST_OPERANDS = 2 };

// Bits, for the set that a subcommand takes and the set that was given.
enum {
    OPTION_HELP = 1 << 8, // above any character that getopt_long() returns
    OPTION_VERSION = 1 << 9,
    OPTION_STRICT = 1 << 10,
    OPTION_MARK = 1 << 11,
    OPTION_AT = 1 << 12,
    OPTION_YAW = 1 << 13,
    OPTION_PITCH = 1 << 14,
    OPTION_GRID = 1 << 15,
    OPTION_SIZE = 1 << 16,
    OPTION_COLUMNS = 1 << 17,
    OPTION_SCRIPT = 1 << 18,
    OPTION_DISPLAY = 1 << 19,
    CAMERA_OPTIONS = OPTION_MARK | OPTION_AT | OPTION_YAW | OPTION_PITCH,
    PICTURE_OPTIONS = OPTION_GRID | OPTION_SIZE | OPTION_COLUMNS,
};

typedef struct call {
    const char *program; // as it was started
    const char *operands[MOST_OPERANDS];
    uint32_t given;
    const char *mark;
    char *script, *display;
    asc_vec3 at;
    float yaw, pitch;      // radians
    int32_t columns, rows; // of --grid
    int32_t width, height; // of --size
    int32_t image_columns;
} call;

typedef struct subcommand {
    const char *name;
    const char *operands[MOST_OPERANDS]; // their names, then NULLs
    uint32_t options;
    const char *summary, *help;
    int (*run)(const call *asked); // returns the exit status
} subcommand;

extern const subcommand check_command, shot_command, view_command, new_command;

static inline bool call_has(const call *asked, uint32_t options) {
    return (asked->given & options) != 0;
}

// Reads the words that start with a subcommand's name. If they are wrong, it says why.
bool call_read(call *asked, const subcommand *command, int count, char **words);

// Prints the lines of help for a set of options.
void call_print_options(uint32_t options);

#endif
