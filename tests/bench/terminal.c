// Gives each frame of the tour to every printer in turn, and has libvterm check what they print.
#include "terminal.h"

#include "film.h"
#include "printer.h"
#include "support/emulator.h"
#include "timing.h"

#include <ascast/ansi.h>

#include <stdio.h>
#include <string.h>

enum { COLUMNS = 200, ROWS = 56, MAX_FRAMES = 4096 };
enum { OURS, PEER, EXACT, INDEXED_256, INDEXED_16, PLAIN, CONTESTANTS };

typedef struct contestant {
    printer printer;
    emulator *terminal; // NULL unless its error is measured
    double times[MAX_FRAMES], mean_time, bytes;
    int32_t worst_error;
} contestant;

static const char *print_frame(void *state, const asc_cells *cells, size_t *size) {
    return asc_ansi_frame(state, cells, size, NULL);
}

static void destroy_encoder(void *state) {
    asc_ansi_destroy(state);
}

static printer our_printer(const char *name, int32_t colours, bool is_exact) {
    asc_ansi_options options;
    asc_ansi_options_init(&options, sizeof options);
    options.colours = colours;
    options.tolerance = is_exact ? 0 : options.tolerance;
    return (printer){name, asc_ansi_create(&options, NULL), NULL, print_frame, destroy_encoder};
}

static void take_turn(contestant *entry, const asc_cells *cells, int32_t frame) {
    // Home, and a line feed that returns the carriage as a terminal's driver has it do.
    static const char home[] = "\033[H\033[20h";
    const printer *used = &entry->printer;
    if (used->prepare != NULL) {
        used->prepare(used->state, cells);
    }
    size_t size = 0;
    const double start = cpu_milliseconds();
    const char *bytes = used->print(used->state, cells, &size);
    entry->times[frame] = cpu_milliseconds() - start;
    entry->bytes += (double)size;
    if (entry->terminal != NULL) {
        emulator_feed(entry->terminal, home, strlen(home));
        emulator_feed(entry->terminal, bytes, size);
        const int32_t error = emulator_error(entry->terminal, cells);
        entry->worst_error = error > entry->worst_error ? error : entry->worst_error;
    }
}

// Returns how many frames there were, or 0 on failure.
static int32_t play(contestant *entries) {
    film *reel = film_open(COLUMNS, ROWS);
    if (reel == NULL) {
        return 0;
    }
    int32_t frames = 0;
    for (const asc_cells *cells; frames < MAX_FRAMES && (cells = film_next(reel)); frames++) {
        for (contestant *entry = entries; entry < entries + CONTESTANTS; entry++) {
            if (entry->printer.state != NULL) {
                take_turn(entry, cells, frames);
            }
        }
    }
    return film_close(reel) ? frames : 0;
}

static void report(contestant *entries, int32_t frames) {
    for (contestant *entry = entries; entry < entries + CONTESTANTS; entry++) {
        char name[64];
        snprintf(name, sizeof name, TERMINAL_ROW " %s", entry->printer.name);
        if (entry->printer.state == NULL) {
            printf("%-24s is not installed\n", name);
            continue;
        }
        entry->mean_time = print_row(name, frames, entry->times, frames);
        printf("  %.0f bytes a frame", entry->bytes / frames);
        if (entry->terminal != NULL) {
            printf(", worst error %d/255", entry->worst_error);
        }
        puts("");
    }
    if (entries[PEER].printer.state != NULL) {
        printf("24-bit against chafa: %.1f times as fast, with %.0f%% of the bytes\n",
               entries[PEER].mean_time / entries[OURS].mean_time,
               100 * entries[OURS].bytes / entries[PEER].bytes);
    }
}

bool run_terminal(void) {
    static contestant entries[CONTESTANTS];
    entries[OURS].printer = our_printer("24-bit", ASC_COLOURS_24_BIT, false);
    entries[PEER].printer = chafa_printer(COLUMNS, ROWS);
    entries[EXACT].printer = our_printer("exact", ASC_COLOURS_24_BIT, true);
    entries[INDEXED_256].printer = our_printer("256", ASC_COLOURS_256, false);
    entries[INDEXED_16].printer = our_printer("16", ASC_COLOURS_16, false);
    entries[PLAIN].printer = our_printer("none", ASC_COLOURS_NONE, false);
    entries[OURS].terminal = emulator_create(COLUMNS, ROWS);
    entries[PEER].terminal = emulator_create(COLUMNS, ROWS);
    const int32_t frames = play(entries);
    if (frames > 0) {
        report(entries, frames);
    } else {
        fputs("ascast-bench: the game did not play its tour\n", stderr);
    }
    emulator_destroy(entries[OURS].terminal);
    emulator_destroy(entries[PEER].terminal);
    for (contestant *entry = entries; entry < entries + CONTESTANTS; entry++) {
        if (entry->printer.state != NULL) {
            entry->printer.destroy(entry->printer.state);
        }
    }
    return frames > 0;
}
