// Reads the command line that asc_main() gives every program.
#include "platform/program/command_line.h"

#include <ascast/display.h>
#include <ascast/file_path.h>
#include <ascast/folder.h>

#include "base/error.h"

#include <stdio.h>
#include <string.h>

const char asc_command_line_help[] =
    "Options:\n"
    "  --script FILE   Play a script flat out, then exit; - is standard input.\n"
    "  --display KIND  window, terminal or none. Default: a window if one opens, or\n"
    "                  else the terminal; none with --script.\n"
    "  --data FOLDER   Where the program's files are. Default: beside it.\n"
    "  --help          Print this.\n";

// Where the value goes of the option that the first `length` bytes of `word` name, or NULL.
static const char **find_option(asc_command_line *line, const char *word, size_t length) {
    const struct {
        const char *name;
        const char **value;
    } options[] = {
        {"--script", &line->script}, {"--display", &line->display}, {"--data", &line->data}};
    for (size_t index = 0; index < sizeof options / sizeof *options; index++) {
        if (strlen(options[index].name) == length &&
            strncmp(options[index].name, word, length) == 0) {
            return options[index].value;
        }
    }
    return NULL;
}

static bool choose_display(asc_command_line *line, asc_error *error) {
    const int32_t usual = line->script != NULL ? ASC_DISPLAY_NONE : ASC_DISPLAY_ANY;
    line->display_kind = line->display != NULL ? asc_display_find_kind(line->display) : usual;
    if (line->display_kind == ASC_NONE) {
        asc_fail(error, ASC_ERROR_ARGUMENT, "--display takes window, terminal or none, not '%.40s'",
                 line->display);
        return false;
    }
    if (line->display_kind == ASC_DISPLAY_NONE && line->script == NULL) {
        asc_fail(error, ASC_ERROR_ARGUMENT, "with --display none, only a --script can play");
        return false;
    }
    return true;
}

bool asc_command_line_read(asc_command_line *line, int count, char *const *arguments,
                           asc_error *error) {
    const char *path = count > 0 && arguments != NULL ? arguments[0] : "ascast";
    *line = (asc_command_line){.path = path,
                               .name = path + asc_file_path_folder_length(path),
                               .display_kind = ASC_DISPLAY_NONE};
    for (int index = 1; index < count && arguments != NULL; index++) {
        const char *word = arguments[index];
        const size_t length = strcspn(word, "=");
        const char **value = find_option(line, word, length);
        if (strcmp(word, "--help") == 0) {
            line->wants_help = true;
            return true;
        }
        if (value == NULL) {
            asc_fail(error, ASC_ERROR_ARGUMENT, "there is no option '%.40s'", word);
            return false;
        }
        if (word[length] == '=') {
            *value = word + length + 1;
        } else {
            *value = ++index < count ? arguments[index] : "";
        }
        if (**value == '\0') {
            asc_fail(error, ASC_ERROR_ARGUMENT, "%.*s needs a value", (int)length, word);
            return false;
        }
    }
    return choose_display(line, error);
}

bool asc_command_line_folder(const asc_command_line *line, char *folder, size_t size,
                             asc_error *error) {
    const char *path = line->data;
    size_t length = path != NULL ? strlen(path) : 0;
    char program[ASC_FILE_PATH_MAX_BYTES];
    if (path == NULL) {
        // The first argument has no folder if the shell searched for it, and the wrong one for a
        // link.
        path = asc_program_path(program, sizeof program, NULL) == ASC_OK ? program : line->path;
        path = asc_file_path_folder_length(path) > 0 ? path : "./";
        length = asc_file_path_folder_length(path) - 1;
    }
    if (length >= size) {
        asc_fail(error, ASC_ERROR_LIMIT, "the path of the program's folder is too long");
        return false;
    }
    (void)snprintf(folder, size, "%.*s", (int)length, path);
    return true;
}
