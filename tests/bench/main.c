// The benchmark's command line, and the order of its rows. docs/speed.md gives the method.
#include "choice.h"
#include "result.h"
#include "row.h"

#include <errno.h>
#include <getopt.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { EXIT_USAGE = 2, GO_ON = -1 };

static row_group *const groups[] = {
    // The renderer.
    renderer_rows,
    scene_rows,
    sprite_rows,
    thread_rows,
    // The world.
    crowd_rows,
    level_rows,
    // Displays.
    terminal_rows,
    window_rows,
    game_rows,
    // The other features.
    cells_rows,
    stage_rows,
    mixer_rows,
    formats_rows,
    command_rows,
};

static const char usage[] =
    "usage: ascast-bench [OPTION...] [WORD...]\n"
    "Times the rows whose names hold every word, and prints them with their targets.\n"
    "  --list       name the rows, and time nothing\n"
    "  --row NAME   choose only the row with just this name\n"
    "  --json FILE  write the figures there too\n"
    "  --once       make one pass and count no instructions, as for a profiler\n"
    "  --help       print this\n";

choice chosen;

// An exit status, or GO_ON.
static int read_options(int count, char **arguments) {
    static const struct option options[] = {
        {"list", no_argument, NULL, 'l'},       {"row", required_argument, NULL, 'r'},
        {"json", required_argument, NULL, 'j'}, {"once", no_argument, NULL, 'o'},
        {"help", no_argument, NULL, 'h'},       {0}};
    for (int option; (option = getopt_long(count, arguments, "", options, NULL)) != -1;) {
        if (option == 'h' || option == '?') {
            fputs(usage, option == 'h' ? stdout : stderr);
            return option == 'h' ? EXIT_SUCCESS : EXIT_USAGE;
        }
        chosen.is_listing |= option == 'l';
        chosen.is_once |= option == 'o';
        chosen.row = option == 'r' ? optarg : chosen.row;
        chosen.json_path = option == 'j' ? optarg : chosen.json_path;
    }
    chosen.program = arguments[0];
    chosen.words = arguments + optind;
    if (chosen.is_listing && chosen.json_path != NULL) {
        fputs("ascast-bench: --list has no figures for --json\n", stderr);
        return EXIT_USAGE;
    }
    return GO_ON;
}

static bool save_results(void) {
    if (chosen.json_path != NULL && result_at(0) != NULL && !json_write(chosen.json_path)) {
        fprintf(stderr, "ascast-bench: cannot write %s: %s\n", chosen.json_path, strerror(errno));
        return false;
    }
    return true;
}

int main(int count, char **arguments) {
    const int status = read_options(count, arguments);
    if (status != GO_ON) {
        return status;
    }
    bool is_well = true;
    for (size_t index = 0; index < sizeof groups / sizeof *groups; index++) {
        asc_error error = {0};
        const bool has_run = groups[index](&error);
        table_print();
        if (!has_run) {
            fprintf(stderr, "ascast-bench: %s\n", error.message);
            is_well = false;
        }
    }
    if (is_well && chosen.matched_rows == 0) {
        fputs("ascast-bench: there is no such row; --list names them\n", stderr);
        return EXIT_USAGE;
    }
    table_print_summary();
    return save_results() && is_well ? EXIT_SUCCESS : EXIT_FAILURE;
}
