// Times loading, baking, doors, paths and a frame, in the mall and in towns of several sizes.
#include "level_play.h"
#include "row.h"
#include "subject.h"
#include "timing.h"
#include "town.h"

#include <ascast/ascast.h>

#include <stdio.h>
#include <stdlib.h>

enum { LOADS = 7, LARGE_SIDE = 1024, LARGE_LOADS = 3 };
enum { FRAMES = 720, COLUMNS = 300, ROWS = 84 };

#define TOUR_RADIANS 19.0F

static int32_t loads_of(const subject *level) {
    return row_passes(level->side < LARGE_SIDE ? LOADS : LARGE_LOADS);
}

static bool time_load(subject *level, asc_error *error) {
    while (level->map != NULL && level->count < loads_of(level)) {
        asc_map_destroy(level->map);
        const double start = cpu_milliseconds();
        subject_load(level, error);
        note_time_since(level, start);
    }
    return level->map != NULL;
}

static bool time_bake(subject *level, asc_error *error) {
    bool is_well = true;
    while (is_well && level->count < loads_of(level)) {
        const double start = cpu_milliseconds();
        is_well = asc_map_build(level->map, error) == ASC_OK;
        note_time_since(level, start);
    }
    return is_well;
}

static bool time_frame(subject *level, asc_error *error) {
    asc_renderer *renderer = asc_renderer_create(NULL, error);
    asc_cells *cells = renderer != NULL ? asc_cells_create(COLUMNS, ROWS, NULL, error) : NULL;
    asc_view view;
    asc_view_init(&view, sizeof view);
    bool is_well = cells != NULL;
    while (is_well && level->count < FRAMES) {
        const float share = (float)level->count / FRAMES;
        view.eye = asc_vec3_add(town_centre(level), (asc_vec3){(share - 0.5F) * 10, 0, 1.6F});
        view.yaw = TOUR_RADIANS * share;
        const double start = cpu_milliseconds();
        is_well = asc_renderer_draw(renderer, level->map, &view, cells, error) == ASC_OK;
        note_time_since(level, start);
    }
    asc_cells_destroy(cells);
    asc_renderer_destroy(renderer);
    return is_well;
}

static const struct {
    const char *name;
    bool (*time)(subject *level, asc_error *error);
    bool needs_town;
} tasks[] = {
    {"load", time_load, false},
    {"bake", time_bake, false},
    {"frame", time_frame, true},
    {"door", time_door, false},
    {"busy doors", time_busy_doors, false},
    {"near path", time_near_paths, false},
    {"any path", time_any_paths, false},
    {"no path", time_missing_paths, true},
    {"routes", time_routes, false},
};

static void report(const char *name, subject *level, bool is_load) {
    row_times(name, level->times, level->count);
    if (is_load) {
        row_figure(name, "MB", (double)level->bytes / 1e6);
    }
    if (is_load && level->side > 0) {
        const double tiles = (double)level->side * level->side;
        row_figure(name, "ns a tile", level->times[level->count / 2] * 1e6 / tiles);
        row_figure(name, "bytes a tile", (double)level->bytes / tiles);
    }
}

static bool run_subject(subject *level, asc_error *error) {
    for (size_t i = 0; i < sizeof tasks / sizeof *tasks; i++) {
        char name[64];
        if (level->side > 0) {
            snprintf(name, sizeof name, "%s town %d", tasks[i].name, (int)level->side);
        } else {
            snprintf(name, sizeof name, "%s mall", tasks[i].name);
        }
        if ((tasks[i].needs_town && level->side == 0) || !row_is_wanted(name)) {
            continue;
        }
        level->count = 0;
        if ((level->map == NULL && !subject_load(level, error)) || !tasks[i].time(level, error)) {
            return false;
        }
        report(name, level, tasks[i].time == time_load);
    }
    return true;
}

bool level_rows(asc_error *error) {
    static const int32_t sides[] = {0, TOWN_PERIOD, 256, LARGE_SIDE};
    bool is_well = true;
    for (size_t i = 0; is_well && i < sizeof sides / sizeof *sides; i++) {
        subject level = {.side = sides[i]};
        is_well = run_subject(&level, error);
        asc_map_destroy(level.map);
        free(level.text);
    }
    return is_well;
}
