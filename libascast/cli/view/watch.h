// Tells when the files that a load read have been saved.
#ifndef ASCAST_CLI_WATCH_H
#define ASCAST_CLI_WATCH_H

#include <ascast/base.h>

typedef struct watched_file {
    char *path;
    uint64_t facts;   // a hash of what stat() said
    uint64_t content; // a hash, or 0 if it is missing or empty
    bool is_fresh;    // so new that it could change again and keep its facts
} watched_file;

// Starts as all zeroes.
typedef struct watch {
    watched_file *files;
    size_t count;
    double looked_at, changed_at; // seconds, on the caller's clock
    bool has_changed;
} watch;

// An asc_watch_callback whose `user` is a watch. It takes the file as it is now.
void watch_add(void *user, const char *path);

// Whether a file has changed since it was added, and the save seems to be over. Call it often.
bool watch_is_due(watch *watcher, double now);

// Forgets all the files.
void watch_clear(watch *watcher);

#endif
