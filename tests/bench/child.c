#define _DEFAULT_SOURCE

#include "child.h"

#include <spawn.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

enum { KILOBYTES_PER_MEGABYTE = 1024 };

extern char **environ;

bool child_start(child *started, const char *const *arguments) {
    int ends[2];
    if (pipe(ends) != 0) {
        return false;
    }
    posix_spawn_file_actions_t streams;
    posix_spawn_file_actions_init(&streams);
    posix_spawn_file_actions_adddup2(&streams, ends[1], STDOUT_FILENO);
    posix_spawn_file_actions_addclose(&streams, ends[0]);
    posix_spawn_file_actions_addclose(&streams, ends[1]);
    *started = (child){0};
    const int failure = posix_spawnp(&started->process, arguments[0], &streams, NULL,
                                     (char *const *)arguments, environ);
    posix_spawn_file_actions_destroy(&streams);
    close(ends[1]);
    started->output = failure == 0 ? fdopen(ends[0], "r") : NULL;
    if (started->output == NULL) {
        close(ends[0]);
    }
    return started->output != NULL;
}

static double milliseconds_of(struct timeval time) {
    return (double)time.tv_sec * 1e3 + (double)time.tv_usec / 1e3;
}

bool child_finish(child *started) {
    while (getc(started->output) != EOF) {
    }
    fclose(started->output);
    int status = -1;
    struct rusage usage = {0};
    wait4(started->process, &status, 0, &usage);
    started->milliseconds = milliseconds_of(usage.ru_utime) + milliseconds_of(usage.ru_stime);
    started->megabytes = (double)usage.ru_maxrss / KILOBYTES_PER_MEGABYTE;
    return status == 0;
}
