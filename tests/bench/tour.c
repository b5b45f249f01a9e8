#define _POSIX_C_SOURCE 200809L

#include "tour.h"

#include "reference.h"
#include "row.h"
#include "timing.h"

#include <time.h>

#define EYE_HEIGHT 1.6F

void tour_aim_reference(const tour *route, int32_t frame, asc_view *view) {
    (void)route;
    reference_view(frame, view);
}

void tour_aim_at_marks(const tour *route, int32_t frame, asc_view *view) {
    const int32_t marks = asc_map_mark_count(route->map);
    const int32_t turns = (route->frames + marks - 1) / marks;
    const asc_mark *mark = asc_map_mark(route->map, frame / turns);
    view->eye = (asc_vec3){mark->position.x, mark->position.y, mark->position.z + EYE_HEIGHT};
    view->yaw = mark->yaw + asc_radians(360) * (float)(frame % turns) / (float)turns;
    view->time = frame / 60.0;
}

typedef struct easel {
    asc_renderer *renderer;
    asc_cells *cells;
    asc_view view;
} easel;

static bool time_frame(const tour *route, const easel *on, bool submits, double *time,
                       asc_error *error) {
    const clockid_t clock = route->is_by_the_clock ? CLOCK_MONOTONIC : CLOCK_THREAD_CPUTIME_ID;
    const double start = milliseconds_on(clock);
    const bool is_drawn =
        (!submits || route->submit(route, &on->view, on->renderer, error)) &&
        asc_renderer_draw(on->renderer, route->map, &on->view, on->cells, error) == ASC_OK;
    *time = milliseconds_on(clock) - start;
    return is_drawn;
}

static bool time_passes(const tour *route, easel *on, asc_error *error) {
    static double times[TOUR_MAX_FRAMES][TOUR_MAX_PASSES];
    const int32_t passes = row_passes(route->passes);
    for (int32_t pass = 0; pass < passes; pass++) {
        for (int32_t frame = 0; frame < route->frames; frame++) {
            route->aim(route, frame, &on->view);
            double bare = 0;
            if (!time_frame(route, on, route->submit != NULL, &times[frame][pass], error) ||
                (route->is_added_cost && !time_frame(route, on, false, &bare, error))) {
                return false;
            }
            times[frame][pass] -= bare;
        }
    }
    double typical[TOUR_MAX_FRAMES];
    for (int32_t frame = 0; frame < route->frames; frame++) {
        sort_times(times[frame], passes);
        typical[frame] = times[frame][passes / 2];
    }
    row_times(route->name, typical, route->frames);
    return true;
}

bool tour_time(const tour *route, asc_error *error) {
    if (route->frames > TOUR_MAX_FRAMES || route->passes > TOUR_MAX_PASSES) {
        return row_fail(error, "a tour passes a limit in tour.h");
    }
    easel on = {.renderer = asc_renderer_create(route->options, error)};
    on.cells =
        on.renderer != NULL ? asc_cells_create(route->columns, route->rows, NULL, error) : NULL;
    asc_view_init(&on.view, sizeof on.view);
    on.view.features = route->features;
    on.view.cell_aspect = 16.0F * (float)route->rows / (9.0F * (float)route->columns);
    const bool is_well = on.cells != NULL && time_passes(route, &on, error);
    asc_cells_destroy(on.cells);
    asc_renderer_destroy(on.renderer);
    return is_well;
}
