// Makes a maze, stage by stage, and frees it.
#include "base/error.h"
#include "base/memory.h"
#include "base/options.h"
#include "world/maze/carve.h"
#include "world/maze/locks.h"

enum { LEAST_ROOM_CELLS = 4, WORK_ARRAYS = 3 };

void asc_maze_options_init(asc_maze_options *options, size_t size) {
    const asc_maze_options defaults = {.width = 8, .depth = 8, .max_room_side = 3};
    asc_options_fill(options, size, &defaults, sizeof defaults);
}

static bool valid_options(const asc_maze_options *given, asc_error *error) {
    const struct {
        const char *name;
        int32_t value, least, most;
    } ranges[] = {
        {"width", given->width, ASC_MAZE_MIN_SIDE, ASC_MAZE_MAX_SIDE},
        {"depth", given->depth, ASC_MAZE_MIN_SIDE, ASC_MAZE_MAX_SIDE},
        {"room_count", given->room_count, 0, INT32_MAX},
        {"max_room_side", given->max_room_side, 2, ASC_MAZE_MAX_ROOM_SIDE},
        {"loop_count", given->loop_count, 0, INT32_MAX},
        {"lock_count", given->lock_count, 0, ASC_MAZE_MAX_LOCKS},
        {"branch_percent", given->branch_percent, 0, 100},
    };
    for (size_t i = 0; i < sizeof ranges / sizeof *ranges; i++) {
        if (ranges[i].value < ranges[i].least || ranges[i].value > ranges[i].most) {
            asc_fail(error, ASC_ERROR_ARGUMENT, "a maze's %s must be from %d to %d, not %d",
                     ranges[i].name, ranges[i].least, ranges[i].most, ranges[i].value);
            return false;
        }
    }
    return true;
}

static void lay_out(maze_work *work) {
    asc_maze *maze = work->maze;
    const int32_t width = work->options.width;
    maze->layout = (asc_maze_layout){maze->cells, maze->rooms, maze->locks, .width = width,
                                     .depth = work->options.depth};
    for (asc_id cell = 0; cell < work->count; cell++) {
        maze->cells[cell] = (asc_maze_cell){cell % width, cell / width, .room = ASC_NONE};
    }
    asc_maze_carve(work);
    asc_maze_survey(work);
    asc_maze_add_locks(work);
    asc_maze_add_loops(work);
    asc_maze_survey(work);
}

asc_maze *asc_maze_create(const asc_maze_options *options, asc_error *error) {
    maze_work work = {0};
    asc_maze_options_init(&work.options, sizeof work.options);
    if ((options != NULL && !ASC_READ_OPTIONS(asc_maze_options, work.options, options, error)) ||
        !valid_options(&work.options, error)) {
        return NULL;
    }
    const asc_allocator allocator = asc_allocator_or_heap(work.options.allocator);
    asc_maze *maze = asc_allocate(&allocator, 1, sizeof *maze, error);
    if (maze == NULL) {
        return NULL;
    }
    work.maze = maze;
    work.random = work.options.seed;
    work.count = work.options.width * work.options.depth;
    if (work.options.room_count > work.count / LEAST_ROOM_CELLS) {
        work.options.room_count = work.count / LEAST_ROOM_CELLS;
    }
    const size_t count = (size_t)work.count;
    maze->allocator = allocator;
    maze->cells = asc_allocate(&allocator, count, sizeof *maze->cells, error);
    maze->rooms =
        asc_allocate(&allocator, (size_t)work.options.room_count, sizeof(asc_rect), error);
    work.order = asc_allocate(&allocator, WORK_ARRAYS * count, sizeof *work.order, error);
    if (maze->cells != NULL && maze->rooms != NULL && work.order != NULL) {
        work.parents = work.order + count;
        work.spare = work.parents + count;
        lay_out(&work);
    } else {
        asc_maze_destroy(maze);
        maze = NULL;
    }
    asc_release(&allocator, work.order);
    return maze;
}

void asc_maze_destroy(asc_maze *maze) {
    if (maze != NULL) {
        const asc_allocator allocator = maze->allocator;
        asc_release(&allocator, maze->cells);
        asc_release(&allocator, maze->rooms);
        asc_release(&allocator, maze);
    }
}

const asc_maze_layout *asc_maze_read_layout(const asc_maze *maze) {
    return maze != NULL ? &maze->layout : NULL;
}
