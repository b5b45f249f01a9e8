// Times loading, baking, doors, paths and a frame, in the mall and in towns of several sizes.
#include "row.h"
#include "timing.h"
#include "town.h"

#include <ascast/ascast.h>

#include <stddef.h>
#include <stdio.h>
#include <stdlib.h>

enum { MOST_TIMES = 1200, LOADS = 7, LARGE_SIDE = 1024, LARGE_LOADS = 3 };
enum { DOOR_TICKS = ASC_TICKS_PER_SECOND, PATHS = 100, FRAMES = 720, COLUMNS = 300, ROWS = 84 };

#define DOOR_SECONDS 0.25F
#define NEAR_METRES 30.0F
#define TOUR_RADIANS 19.0F

// The mall, or a town of `side` tiles.
typedef struct subject {
    int32_t side;
    char *text;
    asc_map *map;
    size_t bytes; // that the map holds
    double times[MOST_TIMES];
    int32_t count;
} subject;

typedef union block_header {
    size_t size;
    max_align_t alignment;
} block_header;

static void *reallocate_counting(void *user, void *block, size_t size) {
    block_header *old = block != NULL ? (block_header *)block - 1 : NULL;
    size_t *held = user;
    const size_t old_size = old != NULL ? old->size : 0;
    if (size == 0) {
        *held -= old_size;
        free(old);
        return NULL;
    }
    block_header *made = realloc(old, sizeof *made + size);
    if (made == NULL) {
        return NULL;
    }
    *held += size - old_size;
    made->size = size;
    return made + 1;
}

static void note_time_since(subject *level, double start) {
    level->times[level->count++] = cpu_milliseconds() - start;
}

static bool load(subject *level, asc_error *error) {
    const asc_allocator counting = {reallocate_counting, &level->bytes};
    if (level->side == 0) {
        level->map = asc_level_load(SOURCE_ROOT "/game/data/mall.level", &counting, error);
        return level->map != NULL;
    }
    level->text = level->text != NULL ? level->text : town_text(level->side);
    asc_level_text source;
    asc_level_text_init(&source, sizeof source);
    source.text = level->text;
    source.allocator = &counting;
    level->map = asc_level_read(&source, error);
    return level->map != NULL;
}

static int32_t loads_of(const subject *level) {
    return row_passes(level->side < LARGE_SIDE ? LOADS : LARGE_LOADS);
}

static bool time_load(subject *level, asc_error *error) {
    while (level->map != NULL && level->count < loads_of(level)) {
        asc_map_destroy(level->map);
        const double start = cpu_milliseconds();
        load(level, error);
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

// A point in the street, at the same place in the middle block of any town.
static asc_vec3 town_centre(const subject *level) {
    const int32_t corner = level->side / 2 / TOWN_PERIOD * TOWN_PERIOD + TOWN_PERIOD / 2;
    return (asc_vec3){(float)corner + 1.5F, (float)corner + 1.5F, 0};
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

static asc_vec3 spawn_of(const subject *level) {
    return level->side > 0
               ? town_centre(level)
               : asc_map_mark(level->map, asc_map_find_mark(level->map, "spawn"))->position;
}

// Each second the next door opens or shuts. The times are of every tick.
static bool time_door(subject *level, asc_error *error) {
    asc_simulation *world = asc_simulation_create(level->map, NULL, error);
    bool is_well =
        world != NULL && asc_controller_teleport(asc_simulation_player(world), level->map,
                                                 spawn_of(level), 0, error) == ASC_OK;
    while (is_well && level->count < MOST_TIMES) {
        const double start = cpu_milliseconds();
        if (level->count % DOOR_TICKS == 0) {
            const asc_id door = level->count / DOOR_TICKS % asc_map_door_count(level->map);
            asc_door_motion motion;
            asc_door_motion_init(&motion, sizeof motion);
            motion.openness = asc_map_door(level->map, door)->openness < 1 ? 1 : 0;
            motion.seconds = DOOR_SECONDS;
            is_well = asc_simulation_move_door(world, door, &motion, error) == ASC_OK;
        }
        is_well = is_well && asc_simulation_step(world, &(asc_command){0}, error) == ASC_OK;
        note_time_since(level, start);
    }
    asc_simulation_destroy(world);
    return is_well;
}

// A mark of the mall, or the middle of a town's block, which is inside its shop.
static asc_vec3 any_place(const subject *level, uint64_t *random) {
    if (level->side == 0) {
        return asc_map_mark(level->map, asc_random_below(random, asc_map_mark_count(level->map)))
            ->position;
    }
    const int32_t x = asc_random_below(random, level->side / TOWN_BLOCK) * TOWN_BLOCK;
    const int32_t y = asc_random_below(random, level->side / TOWN_BLOCK) * TOWN_BLOCK;
    return (asc_vec3){(float)x + 11.5F, (float)y + 6.5F, 0};
}

// One navigator finds them all, so the first also pays for its survey of the map.
static bool time_paths(subject *level, float furthest, asc_error *error) {
    asc_navigator *navigator = asc_navigator_create(level->map, NULL, error);
    uint64_t random = 1;
    bool is_well = navigator != NULL;
    while (is_well && level->count < PATHS) {
        const asc_vec3 from = any_place(level, &random);
        const asc_vec3 to = any_place(level, &random);
        if (asc_vec3_distance(from, to) > 0 && asc_vec3_distance(from, to) < furthest) {
            asc_path path;
            const double start = cpu_milliseconds();
            is_well = asc_navigator_find_path(navigator, from, to, &path, error) == ASC_OK;
            note_time_since(level, start);
        }
    }
    asc_navigator_destroy(navigator);
    return is_well;
}

static bool time_near_paths(subject *level, asc_error *error) {
    return time_paths(level, NEAR_METRES, error);
}

static bool time_any_paths(subject *level, asc_error *error) {
    return time_paths(level, ASC_MAP_MAX_REACH, error);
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
    {"near path", time_near_paths, false},
    {"any path", time_any_paths, false},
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
        if ((level->map == NULL && !load(level, error)) || !tasks[i].time(level, error)) {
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
