// Gives each frame of the tour to every printer in turn, and has libvterm check what they print.
#include "film.h"
#include "printer.h"
#include "row.h"
#include "support/emulator.h"
#include "timing.h"

#include <ascast/ansi.h>

#include <string.h>

enum { COLUMNS = 200, ROWS = 56, MAX_FRAMES = 4096 };
enum { PEER, OURS, EXACT, INDEXED_256, INDEXED_16, PLAIN, CONTESTANTS };

typedef struct contestant {
    printer printer;
    emulator *terminal; // NULL unless its error is measured
    double times[MAX_FRAMES], bytes, still_bytes;
    int32_t worst_error;
    bool is_wanted;
} contestant;

static const char *print_frame(void *state, const asc_cells *cells, size_t *size) {
    return asc_ansi_encode(state, cells, size, NULL);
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
        used->print(used->state, cells, &size);
        entry->still_bytes += (double)size;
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
            if (entry->is_wanted && entry->printer.state != NULL) {
                take_turn(entry, cells, frames);
            }
        }
    }
    return film_close(reel) ? frames : 0;
}

static void report(contestant *entry, int32_t frames) {
    const char *name = entry->printer.name;
    if (entry->printer.state == NULL) {
        row_skip(name, "not installed");
        return;
    }
    row_times(name, entry->times, frames);
    row_figure(name, "bytes a frame", entry->bytes / frames);
    if (entry->terminal != NULL) {
        row_figure(name, "worst error", entry->worst_error);
        row_figure(name, "bytes when still", entry->still_bytes);
    }
}

bool terminal_rows(asc_error *error) {
    static contestant entries[CONTESTANTS];
    entries[PEER].printer = chafa_printer(COLUMNS, ROWS);
    entries[OURS].printer = our_printer("terminal 24-bit", ASC_COLOURS_24_BIT, false);
    entries[EXACT].printer = our_printer("terminal exact", ASC_COLOURS_24_BIT, true);
    entries[INDEXED_256].printer = our_printer("terminal 256 colours", ASC_COLOURS_256, false);
    entries[INDEXED_16].printer = our_printer("terminal 16 colours", ASC_COLOURS_16, false);
    entries[PLAIN].printer = our_printer("terminal no colours", ASC_COLOURS_NONE, false);
    entries[OURS].terminal = emulator_create(COLUMNS, ROWS);
    bool is_wanted = false;
    for (contestant *entry = entries; entry < entries + CONTESTANTS; entry++) {
        entry->is_wanted = row_is_wanted(entry->printer.name);
        is_wanted |= entry->is_wanted;
    }
    const int32_t frames = is_wanted ? play(entries) : 0;
    for (contestant *entry = entries; entry < entries + CONTESTANTS; entry++) {
        if (entry->is_wanted && frames > 0) {
            report(entry, frames);
        }
        if (entry->printer.state != NULL) {
            entry->printer.destroy(entry->printer.state);
        }
    }
    emulator_destroy(entries[OURS].terminal);
    return !is_wanted || frames > 0 || row_fail(error, "the game did not play its tour");
}
