// ascast-mall: does what the command line asks, and turns the outcome into an exit status.
#include "options/options.h"
#include "script/session.h"

#include <signal.h>
#include <stdio.h>

static int carry_out(const options *chosen) {
    if (chosen->wants_help) {
        (void)fputs(options_help, stdout);
    } else if (chosen->wants_version) {
        printf(PROGRAM_NAME " %s\n", asc_version());
    } else {
        return play_session(chosen);
    }
    return exit_status_for(&(asc_error){0});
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
    return carry_out(&chosen);
}
