// ascast new: makes a folder with a game in it, or else leaves all as it was.
#include "call.h"
#include "making.h"
#include "project.h"
#include "quoting.h"
#include "speech.h"

#include <ascast/file_path.h>
#include <ascast/folder.h>

#include <dirent.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

typedef struct site {
    char path[ASC_FILE_PATH_MAX_BYTES];
    bool was_made[ASC_FILE_PATH_MAX_BYTES]; // whether the folder that this much of the path names
                                            // is new
} site;

static bool make_folders(site *place, asc_error *error) {
    const size_t length = strlen(place->path);
    for (size_t end = 1; end <= length; end++) {
        const char next = place->path[end];
        if (next != '\0' && strchr(path_slashes, next) == NULL) {
            continue;
        }
        place->path[end] = '\0';
        place->was_made[end] = make_folder(place->path);
        const int cause = errno;
        if (!place->was_made[end] && access(place->path, F_OK) != 0) {
            return fail(error, ASC_ERROR_FILE, "cannot make '%.300s': %s", place->path,
                        strerror(cause));
        }
        place->path[end] = next;
    }
    return true;
}

static void remove_folders(site *place) {
    for (size_t end = ASC_FILE_PATH_MAX_BYTES - 1; end > 0; end--) {
        if (place->was_made[end]) {
            place->path[end] = '\0';
            rmdir(place->path);
        }
    }
}

static bool is_empty(const char *path, asc_error *error) {
    DIR *folder = opendir(path);
    if (folder == NULL) {
        return fail(error, ASC_ERROR_FILE, "cannot use '%.300s': %s", path, strerror(errno));
    }
    bool has_entry = false;
    for (const struct dirent *entry; !has_entry && (entry = readdir(folder)) != NULL;) {
        has_entry = strcmp(entry->d_name, ".") != 0 && strcmp(entry->d_name, "..") != 0;
    }
    closedir(folder);
    return !has_entry || fail(error, ASC_ERROR_FILE,
                              "'%.300s' is not empty; choose a new folder or an empty one", path);
}

// Finds the pkg-config files of the library that this command came with: those of the build folder
// that it is in, or those under its prefix.
static bool find_library(char folder[2 * ASC_FILE_PATH_MAX_BYTES], const char *program) {
    static const char *const places[][2] = {{"meson-uninstalled", "ascast-platform-uninstalled.pc"},
                                            {LIBRARY_FOLDER "/pkgconfig", "ascast-platform.pc"}};
    char above[ASC_FILE_PATH_MAX_BYTES];
    if (asc_program_path(above, sizeof above, NULL) != ASC_OK &&
        asc_file_path_resolve(program, above, sizeof above, NULL) != ASC_OK) {
        return false;
    }
    for (char *slash = strrchr(above, '/'); slash != NULL; slash = strrchr(above, '/')) {
        *slash = '\0';
        for (size_t row = 0; row < sizeof places / sizeof *places; row++) {
            char file[3 * ASC_FILE_PATH_MAX_BYTES];
            snprintf(folder, (size_t)2 * ASC_FILE_PATH_MAX_BYTES, "%s/%s", above, places[row][0]);
            snprintf(file, sizeof file, "%s/%s", folder, places[row][1]);
            if (access(file, R_OK) == 0) {
                // pkg-config looks under the system's own prefix unasked.
                return strcmp(above, "/usr") != 0;
            }
        }
    }
    return false;
}

// The name comes from the real path, so that "." and a final slash give one too.
static bool fill_folder(const char *folder, const char *library, asc_error *error) {
    char real[ASC_FILE_PATH_MAX_BYTES];
    return asc_file_path_resolve(folder, real, sizeof real, error) == ASC_OK &&
           project_write(folder, real + asc_file_path_folder_length(real), library, error);
}

// Meson heeds the project's own pkg-config path only if the environment has none.
static void print_setup(const char *library) {
    if (library == NULL || getenv("PKG_CONFIG_PATH") == NULL) {
        puts("  meson setup build");
        return;
    }
    char quoted[QUOTED_BYTES];
    quote_path(quoted, library);
    say(stdout, "  PKG_CONFIG_PATH=%s:$PKG_CONFIG_PATH meson setup build", quoted);
}

static void print_next_steps(const call *asked, const char *library) {
    char folder[QUOTED_BYTES], program[QUOTED_BYTES], real[ASC_FILE_PATH_MAX_BYTES];
    quote_path(folder, asked->operands[0]);
    // A command that was started by a path may not be one that the shell can find.
    const bool has_path = asc_file_path_folder_length(asked->program) > 0 &&
                          asc_file_path_resolve(asked->program, real, sizeof real, NULL) == ASC_OK;
    quote_path(program, has_path ? real : PROGRAM_NAME);
    say(stdout, "Made a game in %s. To build and play it:", folder);
    putchar('\n');
    say(stdout, "  cd %s", folder);
    print_setup(library);
    puts("  meson compile -C build\n"
         "  build/game\n\n"
         "Its rules are in game.c. To walk its level while you edit game.level:\n");
    say(stdout, "  %s view game.level", program);
}

static int make_project(const call *asked) {
    site place = {0};
    if (snprintf(place.path, sizeof place.path, "%s", asked->operands[0]) >=
        ASC_FILE_PATH_MAX_BYTES) {
        complain("the folder's path is too long");
        return EXIT_FAILURE;
    }
    char found[2 * ASC_FILE_PATH_MAX_BYTES];
    const char *library = find_library(found, asked->program) ? found : NULL;
    asc_error error;
    if (!make_folders(&place, &error) || !is_empty(place.path, &error) ||
        !fill_folder(asked->operands[0], library, &error)) {
        remove_folders(&place);
        return report(&error);
    }
    print_next_steps(asked, library);
    return EXIT_SUCCESS;
}

const subcommand new_command = {
    .name = "new",
    .operands = {"DIR"},
    .summary = "start a game: a Meson project with a level, enemies and a gun",
    .help = "Start a game in DIR, which must be new or empty: a Meson project, named after DIR,\n"
            "with a level, enemies and a gun. It builds and plays as it is, against the libascast\n"
            "that this command came with, installed or not.\n",
    .run = make_project,
};
