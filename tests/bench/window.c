// Times a window in which every cell changes, beside libtcod if it is installed.
#include "noise.h"
#include "presenter.h"
#include "row.h"
#include "screen.h"
#include "timing.h"

#include <ascast/crt.h>
#include <ascast/display.h>

enum { COLUMNS = 300, ROWS = 84, WARMING_FRAMES = 5, FRAMES = 200 };

static void *open_plain(const asc_cells *cells, asc_error *error) {
    (void)cells;
    asc_display_options options;
    asc_display_options_init(&options, sizeof options);
    options.kind = ASC_DISPLAY_WINDOW;
    options.width = WINDOW_WIDTH;
    options.height = WINDOW_HEIGHT;
    return asc_display_create(&options, error);
}

static void *open_tube(const asc_cells *cells, asc_error *error) {
    asc_display *display = open_plain(cells, error);
    asc_crt crt;
    asc_crt_init(&crt, sizeof crt);
    asc_display_set_crt(display, &crt, NULL);
    return display;
}

static bool present(void *state, const asc_cells *cells, asc_error *error) {
    const asc_layer layer = {cells, asc_display_area(state)};
    return asc_display_present(state, &layer, 1, error) == ASC_OK;
}

static void close_display(void *state) {
    asc_display_destroy(state);
}

static bool time_window(const presenter *used, asc_cells *cells, asc_error *error) {
    void *state = used->open(cells, error);
    if (state == NULL) {
        return false;
    }
    double times[WARMING_FRAMES + FRAMES];
    const int32_t frames = row_passes(FRAMES);
    bool is_well = true;
    for (int32_t frame = 0; is_well && frame < WARMING_FRAMES + frames; frame++) {
        fill_with_noise(cells, (uint32_t)frame);
        if (used->prepare != NULL) {
            used->prepare(state, cells);
        }
        const double start = all_threads_milliseconds();
        is_well = used->present(state, cells, error);
        times[frame] = all_threads_milliseconds() - start;
    }
    used->close(state);
    if (is_well) {
        row_times(used->name, times + WARMING_FRAMES, frames);
    }
    return is_well;
}

bool window_rows(asc_error *error) {
    const presenter presenters[] = {
        tcod_presenter,
        {"window one layer", open_plain, NULL, present, close_display},
        {"window one layer, CRT", open_tube, NULL, present, close_display},
    };
    asc_cells *cells = asc_cells_create(COLUMNS, ROWS, NULL, error);
    bool is_well = cells != NULL;
    for (size_t index = 0; is_well && index < sizeof presenters / sizeof *presenters; index++) {
        const presenter *used = &presenters[index];
        if (!row_is_wanted(used->name)) {
            continue;
        }
        if (used->open == NULL) {
            row_skip(used->name, "not installed");
        } else {
            is_well = screen_start(error) && time_window(used, cells, error);
        }
    }
    asc_cells_destroy(cells);
    return is_well;
}
