// ascast-mall: does what the command line asks, and turns the outcome into an exit status.
#include "game.h"
#include "options.h"
#include "script/scripting.h"

#include <stdio.h>
#include <stdlib.h>

static int complain(const char *message, int exit_status) {
    (void)fprintf(stderr, PROGRAM_NAME ": %s\n", message);
    return exit_status;
}

// A fault in a file already starts with its place, which editors look for at the start of a line.
static int report(const asc_error *error) {
    if (error->status == ASC_ERROR_FORMAT) {
        (void)fprintf(stderr, "%s\n", error->message);
        return EXIT_FAILURE;
    }
    return complain(error->message, EXIT_FAILURE);
}

static int play(game *played, const options *chosen) {
    asc_error error = {0};
    if (chosen->script != NULL) {
        return play_script(played, chosen->script, &error) ? EXIT_SUCCESS : report(&error);
    }
    if (chosen->display == DISPLAY_NONE) {
        return complain("--display none has no input, so it needs --script", EXIT_USAGE);
    }
    return asc_app_run(game_app(played), &error) == ASC_OK ? EXIT_SUCCESS : report(&error);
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
    if (chosen->display == DISPLAY_TERMINAL) {
        return complain("the terminal display is not available in this version; use --display "
                        "window or --display none",
                        EXIT_FAILURE);
    }
    asc_error error = {0};
    game *played = game_create(chosen, &error);
    const int exit_status = played != NULL ? play(played, chosen) : report(&error);
    game_destroy(played);
    return exit_status;
}

int main(int count, char **arguments) {
    options chosen;
    if (!options_read(&chosen, count, arguments)) {
        (void)fputs("Try '" PROGRAM_NAME " --help'.\n", stderr);
        return EXIT_USAGE;
    }
    const int exit_status = carry_out(&chosen);
    if (fflush(stdout) != 0 || ferror(stdout)) {
        return complain("cannot write to standard output", EXIT_FAILURE);
    }
    return exit_status;
}
