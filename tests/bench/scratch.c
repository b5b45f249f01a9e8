#define _XOPEN_SOURCE 700

#include "scratch.h"

#include "support/remove_tree.h"

#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

static char folder[] = "/tmp/ascast-bench-XXXXXX";

static void remove_folder(void) {
    remove_tree(folder);
}

static void give_up(const char *path) {
    perror(path);
    exit(EXIT_FAILURE);
}

scratch_path scratch_file(const char *name) {
    static bool is_made;
    if (!is_made) {
        if (mkdtemp(folder) == NULL || atexit(remove_folder) != 0) {
            give_up(folder);
        }
        setenv("XDG_CONFIG_HOME", folder, 1);
        setenv("XDG_DATA_HOME", folder, 1);
        setenv("XDG_STATE_HOME", folder, 1);
        is_made = true;
    }
    scratch_path path;
    snprintf(path.text, sizeof path.text, "%s/%s", folder, name);
    return path;
}

scratch_path scratch_write(const char *name, const char *text) {
    const scratch_path path = scratch_file(name);
    FILE *file = fopen(path.text, "w");
    if (file == NULL || fputs(text, file) == EOF || fclose(file) != 0) {
        give_up(path.text);
    }
    return path;
}
