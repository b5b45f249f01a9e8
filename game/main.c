// ascast-mall: does what the command line asks, and turns the outcome into an exit status.
#include "options.h"
#include "script/session.h"

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>

static int complain(const char *message, int exit_status) {
    (void)fprintf(stderr, PROGRAM_NAME ": %s\n", message);
    return exit_status;
}

// A fault in a file already starts with its place, which editors look for at the start of a line.
static int report(const asc_error *error, int exit_status) {
    if (error->status == ASC_ERROR_FORMAT) {
        (void)fprintf(stderr, "%s\n", error->message);
        return exit_status;
    }
    return complain(error->message, exit_status);
}

static int carry_out(const options *chosen) {
    if (chosen->wants_help) {
        (void)fputs(options_help, stdout);
        return EXIT_SUCCESS;
    }
    if (chosen->wants_version) {
        printf(PROGRAM_NAME " %s\n", asc_version());
        return EXIT_SUCCESS;
    }
    asc_error error = {0};
    const int exit_status = play_session(chosen, &error);
    return exit_status == EXIT_SUCCESS ? exit_status : report(&error, exit_status);
}

int main(int count, char **arguments) {
    options chosen;
    if (!options_read(&chosen, count, arguments)) {
        (void)fputs("Try '" PROGRAM_NAME " --help'.\n", stderr);
        return EXIT_USAGE;
    }
#ifdef SIGXFSZ
    // A limit on the size of files is then a failure to write, which play survives.
    (void)signal(SIGXFSZ, SIG_IGN);
#endif
    const int exit_status = carry_out(&chosen);
    if (fflush(stdout) != 0 || ferror(stdout)) {
        return complain("cannot write to standard output", EXIT_FAILURE);
    }
    return exit_status;
}
