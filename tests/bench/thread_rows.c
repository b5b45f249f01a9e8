// Times the reference scene's full frame on one thread and on two, by the clock on the wall.
#include "reference.h"
#include "row.h"
#include "support/crew.h"
#include "tour.h"

enum { THREADS = 2, TASKS_A_THREAD = 2 };

static const char *const names[THREADS] = {"threads 1 960x270", "threads 2 960x270"};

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
    const tour route = {.name = names[thread_count - 1],
                        .map = map,
                        .columns = 960,
                        .rows = 270,
                        .features = ASC_DRAW_LIGHT | ASC_DRAW_EDGES,
                        .frames = REFERENCE_FRAMES,
                        .passes = 5,
                        .aim = tour_aim_reference,
                        .is_by_the_clock = true,
                        .options = &options};
    const bool is_well = map != NULL && tour_time(&route, error);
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
