// Times the renderer on the reference scene and in the mall.
#include "reference.h"
#include "row.h"
#include "timing.h"

#include <stdio.h>
#include <string.h>

enum { PASSES = 9, MAX_FRAMES = 1024, TURNS_AT_A_MARK = 8, MOST_LANES = 16, LEAST_LANES = 4 };

// Callgrind is slow, so instructions are counted at one grid. It cannot run AVX-512.
enum { COUNTED_CELLS = 300 * 84 };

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
    static double times[MAX_FRAMES * PASSES];
    const int32_t wanted =
        work->is_mall ? asc_map_mark_count(map) * TURNS_AT_A_MARK : REFERENCE_FRAMES;
    const int32_t frames = wanted < MAX_FRAMES ? wanted : MAX_FRAMES;
    const int32_t passes = row_passes(PASSES);
    asc_view view;
    asc_view_init(&view, sizeof view);
    view.features = work->features;
    view.cell_aspect =
        16.0F * (float)asc_cells_rows(cells) / (9.0F * (float)asc_cells_columns(cells));
    for (int32_t step = 0; step < passes * frames; step++) {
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
        times[step % frames * PASSES + step / frames] = cpu_milliseconds() - start;
    }
    row_tour_times(name, times, frames, PASSES);
    const int32_t cell_count = asc_cells_columns(cells) * asc_cells_rows(cells);
    if (!work->is_mall && cell_count == COUNTED_CELLS && strstr(name, "avx512") == NULL) {
        row_instructions(name, "asc_renderer_draw", (double)frames * cell_count);
    }
    return true;
}

static asc_map *load_map(const workload *work, asc_error *error) {
    return work->is_mall ? asc_level_load(SOURCE_ROOT "/game/data/mall.level", NULL, error)
                         : reference_map(error);
}

static bool run_grids(const workload *work, asc_renderer *renderer, asc_error *error) {
    asc_map *map = NULL;
    bool is_well = true;
    for (size_t i = 0; is_well && i < sizeof grids / sizeof *grids; i++) {
        char name[64];
        snprintf(name, sizeof name, "%s %dx%d %s", work->name, grids[i].columns, grids[i].rows,
                 asc_renderer_kernel(renderer));
        if (row_is_wanted(name)) {
            map = map != NULL ? map : load_map(work, error);
            asc_cells *cells =
                map != NULL ? asc_cells_create(grids[i].columns, grids[i].rows, NULL, error) : NULL;
            is_well = cells != NULL && time_tour(work, map, renderer, cells, name, error);
            asc_cells_destroy(cells);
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
        is_well =
            renderer != NULL && (strcmp(kernel, previous) == 0 || run_grids(work, renderer, error));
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
