// Fills in the templates, and the small shooter from the examples, for one project.
#include "project.h"

#include "making.h"
#include "quoting.h"
#include "speech.h"
#include "templates.h"

#include <ascast/file_path.h>

#include <errno.h>
#include <stdlib.h>
#include <string.h>

enum { FILE_COUNT = sizeof templates / sizeof *templates };

// In the order of the templates in meson.build.
static const char *const file_names[] = {"game.c", "game.level", "meson.build", "README.md",
                                         ".gitignore"};
_Static_assert(sizeof file_names / sizeof *file_names == FILE_COUNT, "each template has a name");

enum { LEVEL_NAME, TITLE, MESON_NAME, MARKDOWN_NAME, LIBRARY_OPTION, BLANK_COUNT };

static const char *const blanks[BLANK_COUNT] = {
    [LEVEL_NAME] = "shooter.level",        [TITLE] = "\"Crypt\"",
    [MESON_NAME] = "@MESON_NAME@",         [MARKDOWN_NAME] = "@MARKDOWN_NAME@",
    [LIBRARY_OPTION] = "@LIBRARY_OPTION@",
};

typedef struct fillings {
    char text[BLANK_COUNT][2 * QUOTED_BYTES];
} fillings;

static void fill_in(fillings *filled, const char *name, const char *library) {
    char once[QUOTED_BYTES], twice[QUOTED_BYTES];
    snprintf(filled->text[LEVEL_NAME], sizeof *filled->text, "%s", file_names[1]);
    // Two question marks could start a trigraph.
    escape(once, name, "\"\\?");
    snprintf(filled->text[TITLE], sizeof *filled->text, "\"%s\"", once);
    escape(filled->text[MARKDOWN_NAME], name, "\\`*_[]<>#&~");
    escape(filled->text[MESON_NAME], name, "'\\");
    // Meson refuses a colon in a project's name.
    for (char *colon; (colon = strchr(filled->text[MESON_NAME], ':')) != NULL;) {
        *colon = '-';
    }
    if (library != NULL) {
        // As a list within a string, since Meson would split a plain value at its commas.
        escape(once, library, "\"\\");
        escape(twice, once, "'\\");
        snprintf(
            filled->text[LIBRARY_OPTION], sizeof *filled->text,
            "    # Where libascast was when this project was made. PKG_CONFIG_PATH overrides it.\n"
            "    'pkg_config_path=[\"%s\"]',\n",
            twice);
    }
}

// In one pass, so that a name which looks like a blank is left alone.
static void write_filled(FILE *file, const char *text, const fillings *filled) {
    while (*text != '\0') {
        size_t blank = 0;
        while (blank < BLANK_COUNT && strncmp(text, blanks[blank], strlen(blanks[blank])) != 0) {
            blank++;
        }
        if (blank < BLANK_COUNT) {
            fputs(filled->text[blank], file);
            text += strlen(blanks[blank]);
        } else {
            putc(*text++, file);
        }
    }
}

// It never replaces a file, and removes its own if that is incomplete.
static bool write_file(const char *path, const char *text, const fillings *filled,
                       asc_error *error) {
    FILE *file = make_file(path);
    if (file != NULL) {
        write_filled(file, text, filled);
        const bool has_failed = ferror(file) != 0;
        if (fclose(file) == 0 && !has_failed) {
            return true;
        }
    }
    fail(error, ASC_ERROR_FILE, "cannot write '%.300s': %s", path, strerror(errno));
    if (file != NULL) {
        remove(path);
    }
    return false;
}

bool project_write(const char *folder, const char *name, const char *library, asc_error *error) {
    fillings *filled = calloc(1, sizeof *filled);
    if (filled == NULL) {
        return fail(error, ASC_ERROR_MEMORY, "out of memory");
    }
    fill_in(filled, name, library);
    char path[2 * ASC_FILE_PATH_MAX_BYTES];
    size_t written = 0;
    for (; written < FILE_COUNT; written++) {
        snprintf(path, sizeof path, "%s/%s", folder, file_names[written]);
        if (!write_file(path, templates[written].bytes, filled, error)) {
            break;
        }
    }
    free(filled);
    for (size_t index = 0; written < FILE_COUNT && index < written; index++) {
        snprintf(path, sizeof path, "%s/%s", folder, file_names[index]);
        remove(path);
    }
    return written == FILE_COUNT;
}
