// The command line that asc_main() gives every program.
#ifndef ASC_PLATFORM_PROGRAM_COMMAND_LINE_H
#define ASC_PLATFORM_PROGRAM_COMMAND_LINE_H

#include <ascast/base.h>

// Its strings point into the arguments. An option that was not given is NULL.
typedef struct asc_command_line {
    const char *path; // of the executable, as it was called
    const char *name; // the same without its folder
    const char *script, *display, *data;
    int32_t display_kind;
    bool wants_help;
} asc_command_line;

extern const char asc_command_line_help[];

// False if the command line is wrong. The name is filled even then.
bool asc_command_line_read(asc_command_line *line, int count, char *const *arguments,
                           asc_error *error);

// Writes the folder that holds the program's files.
bool asc_command_line_folder(const asc_command_line *line, char *folder, size_t size,
                             asc_error *error);

#endif
