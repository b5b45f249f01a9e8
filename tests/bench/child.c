#define _DEFAULT_SOURCE

#include "child.h"

#include "timing.h"

#include <math.h>
#include <signal.h>
#include <spawn.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

enum { KILOBYTES_PER_MEGABYTE = 1024, LINE_BYTES = 256 };

#define PEAK_LABEL "VmHWM:"

extern char **environ;

bool child_start(child *started, const char *const *arguments) {
    *started = (child){.errors = tmpfile()};
    int ends[2];
    if (started->errors == NULL || pipe(ends) != 0) {
        perror("ascast-bench");
        exit(EXIT_FAILURE);
    }
    posix_spawn_file_actions_t streams;
    posix_spawn_file_actions_init(&streams);
    posix_spawn_file_actions_adddup2(&streams, ends[1], STDOUT_FILENO);
    posix_spawn_file_actions_adddup2(&streams, fileno(started->errors), STDERR_FILENO);
    posix_spawn_file_actions_addclose(&streams, ends[0]);
    posix_spawn_file_actions_addclose(&streams, ends[1]);
    const int failure = posix_spawnp(&started->process, arguments[0], &streams, NULL,
                                     (char *const *)arguments, environ);
    posix_spawn_file_actions_destroy(&streams);
    close(ends[1]);
    started->output = failure == 0 ? fdopen(ends[0], "r") : NULL;
    if (started->output == NULL) {
        close(ends[0]);
        fclose(started->errors);
    }
    return started->output != NULL;
}

static double milliseconds_of(struct timeval time) {
    return (double)time.tv_sec * 1e3 + (double)time.tv_usec / 1e3;
}

static void close_streams(child *ended, bool has_failed) {
    rewind(ended->errors);
    for (char line[LINE_BYTES]; has_failed && fgets(line, sizeof line, ended->errors) != NULL;) {
        fputs(line, stderr);
    }
    fclose(ended->errors);
    fclose(ended->output);
}

bool child_finish(child *started) {
    while (getc(started->output) != EOF) {
    }
    int status = -1;
    struct rusage usage = {0};
    wait4(started->process, &status, 0, &usage);
    started->milliseconds = milliseconds_of(usage.ru_utime) + milliseconds_of(usage.ru_stime);
    close_streams(started, status != 0);
    return status == 0;
}

bool child_run(child *started, const char *const *arguments) {
    return child_start(started, arguments) && child_finish(started);
}

bool child_stop(child *started) {
    const bool was_running = waitpid(started->process, NULL, WNOHANG) == 0;
    if (was_running) {
        kill(started->process, SIGTERM);
        waitpid(started->process, NULL, 0);
    }
    close_streams(started, !was_running);
    return was_running;
}

double child_milliseconds(const child *started) {
    clockid_t clock = 0;
    return clock_getcpuclockid(started->process, &clock) == 0 ? milliseconds_on(clock) : NAN;
}

// The figure that wait4() gives would count this program's memory, from before the exec.
double child_peak_megabytes(const child *started) {
    char line[LINE_BYTES];
    snprintf(line, sizeof line, "/proc/%ld/status", (long)started->process);
    FILE *status = fopen(line, "r");
    if (status == NULL) {
        return NAN;
    }
    double kilobytes = NAN;
    while (fgets(line, sizeof line, status) != NULL) {
        if (strncmp(line, PEAK_LABEL, strlen(PEAK_LABEL)) == 0) {
            kilobytes = strtod(line + strlen(PEAK_LABEL), NULL);
        }
    }
    fclose(status);
    return kilobytes / KILOBYTES_PER_MEGABYTE;
}
