// Times the renderer on the reference scene and in the mall.
#include "reference.h"
#include "row.h"
#include "tour.h"

#include <stdio.h>
#include <string.h>

enum { TURNS_AT_A_MARK = 8, MOST_LANES = 16, LEAST_LANES = 4 };

// Callgrind is slow, so instructions are counted at one grid. It cannot run AVX-512.
enum { COUNTED_CELLS = 300 * 84 };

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

static bool add_torch(const tour *route, const asc_view *view, asc_renderer *renderer,
                      asc_error *error) {
    asc_light torch;
    asc_light_init_torch(&torch, sizeof torch);
    return asc_light_hold(&torch, route->map, view->eye, view->yaw, view->pitch, error) == ASC_OK &&
           asc_renderer_add_light(renderer, &torch, error) == ASC_OK;
}

// `route` has its name, map, grid and options.
static bool run_row(const workload *work, tour route, asc_error *error) {
    route.features = work->features;
    route.frames =
        work->is_mall ? asc_map_mark_count(route.map) * TURNS_AT_A_MARK : REFERENCE_FRAMES;
    route.passes = TOUR_MAX_PASSES;
    route.aim = work->is_mall ? tour_aim_at_marks : tour_aim_reference;
    route.submit = work->has_torch ? add_torch : NULL;
    if (!tour_time(&route, error)) {
        return false;
    }
    if (!work->is_mall && route.columns * route.rows == COUNTED_CELLS &&
        strstr(route.name, "avx512") == NULL) {
        row_instructions(route.name, "asc_renderer_draw", (double)route.frames * COUNTED_CELLS);
    }
    return true;
}

static asc_map *load_map(const workload *work, asc_error *error) {
    return work->is_mall ? asc_level_load(SOURCE_ROOT "/game/data/mall.level", NULL, error)
                         : reference_map(error);
}

static bool run_grids(const workload *work, const asc_renderer_options *options, const char *kernel,
                      asc_error *error) {
    asc_map *map = NULL;
    bool is_well = true;
    for (size_t i = 0; is_well && i < sizeof grids / sizeof *grids; i++) {
        char name[64];
        snprintf(name, sizeof name, "%s %dx%d %s", work->name, grids[i].columns, grids[i].rows,
                 kernel);
        if (row_is_wanted(name)) {
            map = map != NULL ? map : load_map(work, error);
            const tour route = {.name = name,
                                .map = map,
                                .columns = grids[i].columns,
                                .rows = grids[i].rows,
                                .options = options};
            is_well = map != NULL && run_row(work, route, error);
        }
    }
    asc_map_destroy(map);
    return is_well;
}

// From the widest kernel that the processor has, down to the baseline.
static bool run_kernels(const workload *work, asc_error *error) {
    bool is_well = true;
    const char *previous = "";
    for (int32_t lanes = MOST_LANES; is_well && lanes >= LEAST_LANES; lanes /= 2) {
        asc_renderer_options options;
        asc_renderer_options_init(&options, sizeof options);
        options.max_lanes = lanes;
        asc_renderer *renderer = asc_renderer_create(&options, error);
        const char *kernel = asc_renderer_kernel(renderer);
        is_well = renderer != NULL &&
                  (strcmp(kernel, previous) == 0 || run_grids(work, &options, kernel, error));
        previous = kernel;
        asc_renderer_destroy(renderer);
    }
    return is_well;
}

bool renderer_rows(asc_error *error) {
    bool is_well = true;
    for (size_t i = 0; is_well && i < sizeof workloads / sizeof *workloads; i++) {
        is_well = run_kernels(&workloads[i], error);
    }
    return is_well;
}
