// Finds the player's files, and turns whatever goes wrong with them into notices.
#include "files/shelf.h"

#include "options/options.h"

#include <ascast/file_path.h>
#include <ascast/folder.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { NOTICE_BYTES = 80 };

static const struct {
    const char *title, *name, *kind;
    int32_t folder, version;
} rows[FILE_COUNT] = {
    [FILE_SETTINGS] = {"settings", PROGRAM_NAME "/settings.txt", "mall-settings",
                       ASC_FOLDER_CONFIGURATION, 1},
    [FILE_PROGRESS] = {"progress", PROGRAM_NAME "/progress.txt", "mall-progress", ASC_FOLDER_DATA,
                       1},
    [FILE_SCORES] = {"scores", PROGRAM_NAME "/scores.txt", "mall-scores", ASC_FOLDER_DATA, 1},
};

typedef enum trouble {
    TROUBLE_DAMAGED,
    TROUBLE_NEWER,
    TROUBLE_UNREAD,
    TROUBLE_UNSAVED,
    TROUBLE_COUNT
} trouble;

static const char *const troubles[TROUBLE_COUNT] = {
    [TROUBLE_DAMAGED] = "was damaged; the original has been kept",
    [TROUBLE_NEWER] = "is from a newer release, so it is left alone",
    [TROUBLE_UNREAD] = "cannot be read",
    [TROUBLE_UNSAVED] = "cannot be saved",
};

typedef struct kept_file {
    asc_store *store;
    char path[ASC_FILE_PATH_MAX_BYTES];
    asc_error last_causes[TROUBLE_COUNT]; // so that one fault is told once
    bool is_untold[TROUBLE_COUNT];
} kept_file;

struct files {
    kept_file each[FILE_COUNT];
    char notice[NOTICE_BYTES];
    known_settings known;
};

known_settings *shelf_known_settings(files *kept) {
    return &kept->known;
}

files *files_open(void) {
    files *kept = calloc(1, sizeof *kept);
    for (file_kind which = 0; kept != NULL && which < FILE_COUNT; which++) {
        kept->each[which].store =
            asc_store_create(rows[which].kind, rows[which].version, NULL, NULL);
        if (kept->each[which].store == NULL) {
            files_close(kept);
            return NULL;
        }
    }
    return kept;
}

void files_close(files *kept) {
    for (file_kind which = 0; kept != NULL && which < FILE_COUNT; which++) {
        asc_store_destroy(kept->each[which].store);
    }
    free(kept);
}

static void write_notice(char notice[NOTICE_BYTES], file_kind which, trouble what) {
    (void)snprintf(notice, NOTICE_BYTES, "Your %s file %s", rows[which].title, troubles[what]);
}

static void report(files *kept, file_kind which, trouble what, const asc_error *cause) {
    kept_file *file = &kept->each[which];
    if (strcmp(file->last_causes[what].message, cause->message) != 0) {
        file->last_causes[what] = *cause;
        file->is_untold[what] = true;
        char notice[NOTICE_BYTES];
        write_notice(notice, which, what);
        (void)fprintf(stderr, PROGRAM_NAME ": %s.\n%s\n", notice, cause->message);
    }
}

const char *files_take_notice(files *kept) {
    for (file_kind which = 0; kept != NULL && which < FILE_COUNT; which++) {
        for (trouble what = 0; what < TROUBLE_COUNT; what++) {
            if (kept->each[which].is_untold[what]) {
                kept->each[which].is_untold[what] = false;
                write_notice(kept->notice, which, what);
                return kept->notice;
            }
        }
    }
    return NULL;
}

asc_store *shelf_fetch(files *kept, file_kind which) {
    if (kept == NULL) {
        return NULL;
    }
    kept_file *file = &kept->each[which];
    asc_error cause = {0};
    if (asc_user_path(rows[which].folder, rows[which].name, file->path, sizeof file->path,
                      &cause) != ASC_OK) {
        report(kept, which, TROUBLE_UNSAVED, &cause);
        return NULL;
    }
    // A disk that has no locks, or a copy that is stuck with one, must not stop this one saving.
    asc_store_lock(file->store, file->path, NULL);
    if (asc_store_load_into(file->store, file->path, &cause) != ASC_OK) {
        shelf_release(kept, which);
        report(kept, which, cause.status == ASC_ERROR_STATE ? TROUBLE_NEWER : TROUBLE_UNREAD,
               &cause);
        return NULL;
    }
    return file->store;
}

void shelf_release(files *kept, file_kind which) {
    if (kept != NULL) {
        asc_store_unlock(kept->each[which].store);
    }
}

void shelf_mend(files *kept, file_kind which) {
    kept_file *file = &kept->each[which];
    asc_error cause = {0};
    if (asc_store_mend(file->store, file->path, &cause) != ASC_OK) {
        report(kept, which, TROUBLE_DAMAGED, &cause);
    }
}

bool shelf_put_back(files *kept, file_kind which, const asc_error *set_failure) {
    kept_file *file = &kept->each[which];
    asc_error cause = *set_failure;
    if (cause.status != ASC_OK || asc_store_save(file->store, file->path, &cause) != ASC_OK) {
        report(kept, which, TROUBLE_UNSAVED, &cause);
        return false;
    }
    memset(file->last_causes, 0, sizeof file->last_causes);
    return true;
}
