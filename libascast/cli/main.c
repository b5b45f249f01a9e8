// The ascast command: finds the subcommand, and gives help, the version and the exit status.
#include "call.h"
#include "speech.h"

#include <ascast/version.h>

#include <signal.h>
#include <stdlib.h>
#include <string.h>

enum { SUMMARY_COLUMN = 18 };

static const subcommand *const commands[] = {&check_command, &shot_command, &view_command,
                                             &new_command, NULL};

// Returns how wide it is.
static int print_form(const subcommand *command) {
    int width = printf("%s", command->name);
    for (size_t index = 0; index < MOST_OPERANDS && command->operands[index] != NULL; index++) {
        width += printf(" %s", command->operands[index]);
    }
    return width;
}

static int print_overview(void) {
    puts("Usage: " PROGRAM_NAME " COMMAND [OPTIONS]\n"
         "Tools for games drawn in coloured ASCII by libascast.\n");
    for (const subcommand *const *command = commands; *command != NULL; command++) {
        fputs("  ", stdout);
        const int width = print_form(*command);
        printf("%*s%s\n", SUMMARY_COLUMN - width, "", (*command)->summary);
    }
    puts("\nFILE is a level, or a REXPaint or PNG image. Each command has its own --help.\n"
         "--version shows the version.\n\n"
         "Exit status: 0, 1 for bad input or a failure, 2 for a wrong call.");
    return EXIT_SUCCESS;
}

static int print_help(const subcommand *command) {
    fputs("Usage: " PROGRAM_NAME " ", stdout);
    print_form(command);
    printf("%s\n%s\n", command->options != 0 ? " [OPTIONS]" : "", command->help);
    call_print_options(command->options);
    return EXIT_SUCCESS;
}

static int print_version(void) {
    printf(PROGRAM_NAME " %s\n", asc_version());
    return EXIT_SUCCESS;
}

static int run(const subcommand *command, int count, char **arguments) {
    call asked = {.program = arguments[0]};
    int exit_status = EXIT_USAGE;
    if (call_read(&asked, command, count - 1, arguments + 1)) {
        if (call_has(&asked, OPTION_HELP | OPTION_VERSION)) {
            return call_has(&asked, OPTION_HELP) ? print_help(command) : print_version();
        }
        exit_status = command->run(&asked);
    }
    if (exit_status == EXIT_USAGE) {
        say(stderr, "Try '" PROGRAM_NAME " %s --help'.", command->name);
    }
    return exit_status;
}

static int carry_out(int count, char **arguments) {
    const char *word = count > 1 ? arguments[1] : "";
    for (const subcommand *const *command = commands; *command != NULL; command++) {
        if (strcmp(word, (*command)->name) == 0) {
            return run(*command, count, arguments);
        }
    }
    if (strcmp(word, "--help") == 0 || strcmp(word, "-h") == 0) {
        return print_overview();
    }
    if (strcmp(word, "--version") == 0) {
        return print_version();
    }
    if (count > 1) {
        complain("'%s' is not a command: choose check, shot, view or new", word);
    } else {
        complain("choose a command: check, shot, view or new");
    }
    say(stderr, "Try '" PROGRAM_NAME " --help'.");
    return EXIT_USAGE;
}

int main(int count, char **arguments) {
#ifdef SIGXFSZ
    // A limit on the size of files is then a failure to write, which can be cleared up after.
    (void)signal(SIGXFSZ, SIG_IGN);
#endif
    const int exit_status = carry_out(count, arguments);
    if (fflush(stdout) != 0 || ferror(stdout)) {
        complain("cannot write to standard output");
        return EXIT_FAILURE;
    }
    return exit_status;
}
