// Times the reference scene's full frame on one thread and on two, by the clock on the wall.
#define _POSIX_C_SOURCE 200809L

#include "reference.h"
#include "row.h"
#include "support/crew.h"
#include "timing.h"

#include <time.h>

enum { COLUMNS = 960, ROWS = 270, PASSES = 5, THREADS = 2, TASKS_A_THREAD = 2 };

static const char *const names[THREADS] = {"threads 1 960x270", "threads 2 960x270"};

static double wall_milliseconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

static bool time_tour(const char *name, asc_renderer *renderer, const asc_map *map,
                      asc_cells *cells, asc_error *error) {
    static double times[REFERENCE_FRAMES * PASSES];
    const int32_t passes = row_passes(PASSES);
    asc_view view;
    asc_view_init(&view, sizeof view);
    view.features = ASC_DRAW_LIGHT | ASC_DRAW_EDGES;
    view.cell_aspect = 16.0F * ROWS / (9.0F * COLUMNS);
    for (int32_t step = 0; step < passes * REFERENCE_FRAMES; step++) {
        reference_view(step % REFERENCE_FRAMES, &view);
        const double start = wall_milliseconds();
        if (asc_renderer_draw(renderer, map, &view, cells, error) != ASC_OK) {
            return false;
        }
        times[step % REFERENCE_FRAMES * PASSES + step / REFERENCE_FRAMES] =
            wall_milliseconds() - start;
    }
    row_tour_times(name, times, REFERENCE_FRAMES, PASSES);
    return true;
}

static bool run_row(int32_t thread_count, asc_error *error) {
    crew *threads = crew_create(thread_count);
    if (threads == NULL) {
        return row_fail(error, "cannot start a thread");
    }
    asc_renderer_options options;
    asc_renderer_options_init(&options, sizeof options);
    options.run_tasks = thread_count > 1 ? crew_run : NULL;
    options.user = threads;
    options.task_count = thread_count * TASKS_A_THREAD;
    asc_map *map = reference_map(error);
    asc_renderer *renderer = map != NULL ? asc_renderer_create(&options, error) : NULL;
    asc_cells *cells = renderer != NULL ? asc_cells_create(COLUMNS, ROWS, NULL, error) : NULL;
    const bool is_well =
        cells != NULL && time_tour(names[thread_count - 1], renderer, map, cells, error);
    asc_cells_destroy(cells);
    asc_renderer_destroy(renderer);
    asc_map_destroy(map);
    crew_destroy(threads);
    return is_well;
}

bool thread_rows(asc_error *error) {
    bool is_well = true;
    for (int32_t count = 1; is_well && count <= THREADS; count++) {
        is_well = !row_is_wanted(names[count - 1]) || run_row(count, error);
    }
    return is_well;
}
