// ascast-bench [WORD...]: times the rows whose names hold every word. docs/speed.md gives the
// method.
#include "crowd.h"
#include "reference.h"
#include "terminal.h"
#include "timing.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { PASSES = 9, MAX_FRAMES = 1024, TURNS_AT_A_MARK = 8, CROWD_TICKS = 600 };

#define EYE_HEIGHT 1.6F

typedef struct workload {
    const char *name;
    uint32_t features;
    bool is_mall;
    bool has_torch;
} workload;

static const workload workloads[] = {
    {"plain", 0, false, false},
    {"full", ASC_DRAW_LIGHT | ASC_DRAW_EDGES, false, false},
    {"mall", ASC_DRAW_ALL, true, false},
    {"torch", ASC_DRAW_ALL, true, true},
};

static const struct {
    int32_t columns, rows;
} grids[] = {{100, 28}, {200, 56}, {300, 84}, {480, 135}};

// The mall's tour turns on the spot at each of its marks.
static void mall_view(const asc_map *map, int32_t frame, asc_view *view) {
    const asc_mark *mark = asc_map_mark(map, frame / TURNS_AT_A_MARK);
    view->eye = (asc_vec3){mark->position.x, mark->position.y, mark->position.z + EYE_HEIGHT};
    view->yaw = mark->yaw + 6.2831853F * (float)(frame % TURNS_AT_A_MARK) / TURNS_AT_A_MARK;
    view->time = frame / 60.0;
}

static bool add_torch(asc_renderer *renderer, const asc_map *map, const asc_view *view,
                      asc_error *error) {
    asc_light torch;
    asc_light_init_torch(&torch, sizeof torch);
    return asc_light_hold(&torch, map, view->eye, view->yaw, view->pitch, error) == ASC_OK &&
           asc_renderer_add_light(renderer, &torch, error) == ASC_OK;
}

// A frame's time is its median over the passes, each of which draws the whole tour in order.
static bool time_tour(const workload *work, const asc_map *map, asc_renderer *renderer,
                      asc_cells *cells, const char *name, asc_error *error) {
    static double times[MAX_FRAMES][PASSES];
    const int32_t wanted =
        work->is_mall ? asc_map_mark_count(map) * TURNS_AT_A_MARK : REFERENCE_FRAMES;
    const int32_t frames = wanted < MAX_FRAMES ? wanted : MAX_FRAMES;
    asc_view view;
    asc_view_init(&view, sizeof view);
    view.features = work->features;
    view.cell_aspect =
        16.0F * (float)asc_cells_rows(cells) / (9.0F * (float)asc_cells_columns(cells));
    for (int32_t step = 0; step < PASSES * frames; step++) {
        if (work->is_mall) {
            mall_view(map, step % frames, &view);
        } else {
            reference_view(step % frames, &view);
        }
        const double start = cpu_milliseconds();
        if ((work->has_torch && !add_torch(renderer, map, &view, error)) ||
            asc_renderer_draw(renderer, map, &view, cells, error) != ASC_OK) {
            return false;
        }
        times[step % frames][step / frames] = cpu_milliseconds() - start;
    }
    double typical[MAX_FRAMES];
    for (int32_t frame = 0; frame < frames; frame++) {
        sort_times(times[frame], PASSES);
        typical[frame] = times[frame][PASSES / 2];
    }
    print_row(name, PASSES * frames, typical, frames);
    return true;
}

static bool is_wanted(const char *name, char *const *words) {
    while (*words != NULL && strstr(name, *words) != NULL) {
        words++;
    }
    return *words == NULL;
}

static asc_map *load_map(const workload *work, asc_error *error) {
    return work->is_mall ? asc_level_load(SOURCE_ROOT "/game/data/mall.level", NULL, error)
                         : reference_map(error);
}

// Returns how many rows it ran, or -1 on failure.
static int32_t run_rows(const workload *work, asc_renderer *renderer, char *const *words,
                        asc_error *error) {
    asc_map *map = NULL;
    int32_t ran = 0;
    for (size_t i = 0; ran >= 0 && i < sizeof grids / sizeof *grids; i++) {
        char name[64];
        snprintf(name, sizeof name, "%s %dx%d %s", work->name, grids[i].columns, grids[i].rows,
                 asc_renderer_kernel(renderer));
        if (is_wanted(name, words)) {
            map = map != NULL ? map : load_map(work, error);
            asc_cells *cells =
                map != NULL ? asc_cells_create(grids[i].columns, grids[i].rows, NULL, error) : NULL;
            ran =
                cells != NULL && time_tour(work, map, renderer, cells, name, error) ? ran + 1 : -1;
            asc_cells_destroy(cells);
        }
    }
    asc_map_destroy(map);
    return ran;
}

// A crowd's frames are its ticks. Returns how many rows it ran, or -1 on failure.
static int32_t run_crowds(char *const *words, asc_error *error) {
    static const int32_t sizes[] = {1000, 10000};
    int32_t ran = 0;
    for (size_t i = 0; i < sizeof sizes / sizeof *sizes; i++) {
        char name[64];
        snprintf(name, sizeof name, "crowd %d bodies", (int)sizes[i]);
        if (!is_wanted(name, words)) {
            continue;
        }
        crowd *walkers = crowd_create(sizes[i], error);
        double times[CROWD_TICKS];
        bool is_well = walkers != NULL;
        for (int32_t tick = 0; is_well && tick < CROWD_TICKS; tick++) {
            const double start = cpu_milliseconds();
            is_well = crowd_tick(walkers, error);
            times[tick] = cpu_milliseconds() - start;
        }
        crowd_destroy(walkers);
        if (!is_well) {
            return -1;
        }
        print_row(name, CROWD_TICKS, times, CROWD_TICKS);
        ran++;
    }
    return ran;
}

int main(int count, char **arguments) {
    (void)count;
    const bool has_two_kernels = strcmp(asc_renderer_kernel(NULL), "baseline") != 0;
    printf("%-24s %7s %9s %9s %9s\n", "ms of CPU a frame", "frames", "mean", "median", "99th");
    int32_t total = 0;
    asc_error error;
    for (size_t i = 0; i < sizeof workloads / sizeof *workloads; i++) {
        for (int32_t baseline = 0; baseline <= has_two_kernels; baseline++) {
            asc_renderer_options options;
            asc_renderer_options_init(&options, sizeof options);
            options.baseline_only = baseline == 1;
            asc_renderer *renderer = asc_renderer_create(&options, &error);
            const int32_t ran =
                renderer != NULL ? run_rows(&workloads[i], renderer, arguments + 1, &error) : -1;
            asc_renderer_destroy(renderer);
            if (ran < 0) {
                fprintf(stderr, "ascast-bench: %s\n", error.message);
                return EXIT_FAILURE;
            }
            total += ran;
        }
    }
    const int32_t crowds = run_crowds(arguments + 1, &error);
    if (crowds < 0) {
        fprintf(stderr, "ascast-bench: %s\n", error.message);
        return EXIT_FAILURE;
    }
    if (is_wanted(TERMINAL_ROW, arguments + 1)) {
        return run_terminal() ? EXIT_SUCCESS : EXIT_FAILURE;
    }
    if (total + crowds == 0) {
        fputs(
            "ascast-bench: no row has those words; a row is named like \"plain 300x84 baseline\"\n",
            stderr);
        return 2;
    }
    return EXIT_SUCCESS;
}
