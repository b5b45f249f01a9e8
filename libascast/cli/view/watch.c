// Looks at files by name, ten times a second. That sees a save in place, by rename or through a
// link alike, on any system and over a network.
#include "watch.h"

#include <ascast/hash.h>
#include <ascast/image.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>

// A little under the viewer's own period at rest, so that each of its calls is a look.
#define LOOK_SECONDS 0.09
// Editors remove or empty a file on the way to saving it, so that is given longer to pass.
#define ABSENCE_SECONDS 1.0

// The coarsest file systems keep times to two seconds.
enum { FRESH_SECONDS = 3, BLOCK_BYTES = 16384 };

static uint64_t hash_content(const char *path) {
    FILE *file = fopen(path, "rb");
    if (file == NULL) {
        return 0;
    }
    char block[BLOCK_BYTES];
    uint64_t hash = 0;
    for (size_t total = 0, length;
         total <= ASC_IMAGE_MAX_BYTES && (length = fread(block, 1, sizeof block, file)) > 0;
         total += length) {
        hash = asc_hash(hash + 1, block, length);
    }
    fclose(file);
    return hash;
}

// Returns whether the content has changed.
static bool look_at(watched_file *file) {
    struct stat facts;
    if (stat(file->path, &facts) != 0 || !S_ISREG(facts.st_mode)) {
        facts = (struct stat){0};
    }
    const int64_t fields[] = {(int64_t)facts.st_ino, facts.st_size, facts.st_mtime, facts.st_ctime};
    const watched_file before = *file;
    file->facts = asc_hash(0, fields, sizeof fields);
    file->is_fresh = llabs(time(NULL) - facts.st_ctime) <= FRESH_SECONDS;
    if (before.is_fresh || file->facts != before.facts) {
        file->content = facts.st_size > 0 ? hash_content(file->path) : 0;
    }
    return file->content != before.content;
}

// Without the memory for it, a file is not watched.
void watch_add(void *user, const char *path) {
    watch *watcher = user;
    for (size_t index = 0; index < watcher->count; index++) {
        if (strcmp(watcher->files[index].path, path) == 0) {
            return;
        }
    }
    watched_file *files = realloc(watcher->files, (watcher->count + 1) * sizeof *files);
    if (files == NULL) {
        return;
    }
    watcher->files = files;
    files[watcher->count] = (watched_file){.path = strdup(path), .is_fresh = true};
    if (files[watcher->count].path != NULL) {
        look_at(&files[watcher->count++]);
    }
}

bool watch_is_due(watch *watcher, double now) {
    if (now - watcher->looked_at < LOOK_SECONDS) {
        return false;
    }
    watcher->looked_at = now;
    double patience = LOOK_SECONDS;
    for (size_t index = 0; index < watcher->count; index++) {
        if (look_at(&watcher->files[index])) {
            watcher->has_changed = true;
            watcher->changed_at = now;
        }
        patience = watcher->files[index].content == 0 ? ABSENCE_SECONDS : patience;
    }
    return watcher->has_changed && now - watcher->changed_at >= patience;
}

void watch_clear(watch *watcher) {
    for (size_t index = 0; index < watcher->count; index++) {
        free(watcher->files[index].path);
    }
    free(watcher->files);
    *watcher = (watch){0};
}
