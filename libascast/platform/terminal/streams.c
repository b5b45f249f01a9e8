// The streams go to a nameless file, which unlike a pipe never fills and blocks its writer.
#include "platform/terminal/streams.h"

#include "platform/terminal/tty.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

enum { CHUNK_BYTES = 1024 };

static bool is_same_terminal(int stream, int device) {
    struct stat first;
    struct stat second;
    if (!isatty(stream) || fstat(stream, &first) != 0 || fstat(device, &second) != 0) {
        return false;
    }
    // /dev/tty has a number of its own.
    return first.st_rdev == second.st_rdev || (tcgetpgrp(stream) >= 0 && tcgetpgrp(device) >= 0);
}

void asc_streams_open(held_streams *streams, int device) {
    streams->file = tmpfile();
    if (streams->file != NULL) {
        streams->store = fileno(streams->file);
        (void)fcntl(streams->store, F_SETFD, FD_CLOEXEC);
    }
    for (int index = 0; index < OUTPUT_STREAMS; index++) {
        const int stream = STDOUT_FILENO + index;
        streams->originals[index] = streams->file != NULL && is_same_terminal(stream, device)
                                        ? fcntl(stream, F_DUPFD_CLOEXEC, STDERR_FILENO + 1)
                                        : -1;
    }
}

void asc_streams_close(held_streams *streams) {
    for (int index = 0; index < OUTPUT_STREAMS; index++) {
        if (streams->originals[index] >= 0) {
            close(streams->originals[index]);
        }
    }
    if (streams->file != NULL) {
        (void)fclose(streams->file);
    }
}

void asc_streams_hold(const held_streams *streams) {
    for (int index = 0; index < OUTPUT_STREAMS; index++) {
        if (streams->originals[index] >= 0) {
            dup2(streams->store, STDOUT_FILENO + index);
        }
    }
}

void asc_streams_release(const held_streams *streams, int device) {
    for (int index = 0; index < OUTPUT_STREAMS; index++) {
        if (streams->originals[index] >= 0) {
            dup2(streams->originals[index], STDOUT_FILENO + index);
        }
    }
    if (streams->file == NULL) {
        return;
    }
    char chunk[CHUNK_BYTES];
    lseek(streams->store, 0, SEEK_SET);
    ssize_t count = read(streams->store, chunk, sizeof chunk);
    while (count > 0 && asc_tty_write(device, chunk, (size_t)count)) {
        count = read(streams->store, chunk, sizeof chunk);
    }
    if (ftruncate(streams->store, 0) == 0) {
        lseek(streams->store, 0, SEEK_SET);
    }
}
