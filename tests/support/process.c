// A program's streams are temporary files, so that neither side can block the other.
#define _POSIX_C_SOURCE 200809L

#include "support/process.h"

#include <check.h>
#include <signal.h>
#include <spawn.h>
#include <stdio.h>
#include <string.h>
#include <sys/wait.h>

enum { STREAM_COUNT = 3, SIGNALLED = 128 };

extern char **environ;

static pid_t spawn(const char *const *arguments, const posix_spawn_file_actions_t *streams) {
    pid_t process = 0;
    const int failure =
        posix_spawnp(&process, arguments[0], streams, NULL, (char *const *)arguments, environ);
    ck_assert_msg(failure == 0, "cannot run %s: %s", arguments[0], strerror(failure));
    return process;
}

static int wait_for(pid_t process) {
    int status = 0;
    ck_assert_int_eq(waitpid(process, &status, 0), process);
    return WIFEXITED(status) ? WEXITSTATUS(status) : SIGNALLED + WTERMSIG(status);
}

static void read_back(FILE *file, char text[PROCESS_TEXT_BYTES]) {
    rewind(file);
    const size_t length = fread(text, 1, PROCESS_TEXT_BYTES, file);
    ck_assert_msg(length < PROCESS_TEXT_BYTES, "a program wrote more than a test keeps");
    text[length] = '\0';
}

void process_run(process_result *result, const char *const *arguments, const char *input) {
    FILE *files[STREAM_COUNT];
    posix_spawn_file_actions_t streams;
    posix_spawn_file_actions_init(&streams);
    for (int stream = 0; stream < STREAM_COUNT; stream++) {
        files[stream] = tmpfile();
        ck_assert_ptr_nonnull(files[stream]);
        posix_spawn_file_actions_adddup2(&streams, fileno(files[stream]), stream);
    }
    fputs(input, files[0]);
    rewind(files[0]);
    result->exit_status = wait_for(spawn(arguments, &streams));
    read_back(files[1], result->output);
    read_back(files[2], result->errors);
    posix_spawn_file_actions_destroy(&streams);
    for (int stream = 0; stream < STREAM_COUNT; stream++) {
        fclose(files[stream]);
    }
}

pid_t process_start(const char *const *arguments) {
    return spawn(arguments, NULL);
}

void process_stop(pid_t process) {
    kill(process, SIGTERM);
    wait_for(process);
}
