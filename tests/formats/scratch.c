// Check keeps its own notes in files, so no assertion may stand between fill_disk() and
// free_disk().
#define _XOPEN_SOURCE 700

#include "formats/scratch.h"

#include "support/remove_tree.h"

#include <check.h>
#include <glob.h>
#include <limits.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <unistd.h>

enum { TEXT_BYTES = 1 << 20 };

static char folder[PATH_MAX];
static struct rlimit usual_limit;

const char *scratch_enter(void) {
    char name[] = "scratch-XXXXXX";
    ck_assert(mkdtemp(name) != NULL && chdir(name) == 0 && getcwd(folder, sizeof folder) != NULL);
    return folder;
}

void scratch_leave(void) {
    ck_assert(chdir(folder) == 0 && chdir("..") == 0);
    ck_assert(remove_tree(folder));
}

void put_file(const char *path, const char *text) {
    FILE *file = fopen(path, "wb");
    ck_assert_msg(file != NULL, "cannot write %s", path);
    fputs(text, file);
    ck_assert_int_eq(fclose(file), 0);
}

const char *file_text(const char *path) {
    static char text[TEXT_BYTES];
    FILE *file = fopen(path, "rb");
    if (file == NULL) {
        return "(missing)";
    }
    text[fread(text, 1, sizeof text - 1, file)] = '\0';
    fclose(file);
    return text;
}

int count_files(const char *pattern) {
    glob_t found = {0};
    const int count = glob(pattern, 0, NULL, &found) == 0 ? (int)found.gl_pathc : 0;
    globfree(&found);
    return count;
}

void fill_disk(size_t bytes) {
    signal(SIGXFSZ, SIG_IGN);
    getrlimit(RLIMIT_FSIZE, &usual_limit);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){bytes, usual_limit.rlim_max});
}

void free_disk(void) {
    setrlimit(RLIMIT_FSIZE, &usual_limit);
}
