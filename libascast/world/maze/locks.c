// Locks stand along the one way through the tree, and each key as far off that way as its region
// allows.
#include "world/maze/locks.h"

static asc_id farthest_dead_end(const maze_work *work) {
    int32_t place = work->count - 1;
    while (work->maze->cells[work->order[place]].ways != 1) {
        place--;
    }
    return work->order[place];
}

// Whether the step into this cell could take a lock: not inside a room, and not straight after the
// start, where no cell would be left for the key.
static bool is_lockable(const maze_work *work, asc_id cell) {
    const asc_maze_cell *here = &work->maze->cells[cell];
    return here->distance > 1 &&
           (here->room == ASC_NONE || here->room != work->maze->cells[work->parents[cell]].room);
}

static int32_t side_towards(const asc_maze *maze, asc_id cell, asc_id next) {
    int32_t side = 0;
    while (asc_maze_neighbour(maze, cell, side) != next) {
        side++;
    }
    return side;
}

// The last region gets half the share of the way that the others do, having no key to look for. A
// cell just past a lock is left with a `region` of 1.
static void place_locks(maze_work *work) {
    asc_maze *maze = work->maze;
    int32_t places = 0;
    for (asc_id cell = maze->layout.exit; cell != ASC_NONE; cell = work->parents[cell]) {
        work->spare[places] = cell;
        places += is_lockable(work, cell);
    }
    const int32_t count = work->options.lock_count < places ? work->options.lock_count : places;
    for (int32_t index = 0; index < count; index++) {
        const asc_id past =
            work->spare[(2 * (count - 1 - index) + 1) * (places - count) / (2 * count + 1) +
                        (count - 1 - index)];
        const asc_id cell = work->parents[past];
        maze->locks[index] = (asc_maze_lock){cell, side_towards(maze, cell, past), cell};
        maze->cells[past].region = 1;
    }
    maze->layout.lock_count = count;
}

static void place_keys(maze_work *work) {
    asc_maze *maze = work->maze;
    int32_t *detours = work->spare; // steps off the way to the exit
    for (asc_id cell = 0; cell < work->count; cell++) {
        detours[cell] = ASC_NONE;
    }
    for (asc_id cell = maze->layout.exit; cell != ASC_NONE; cell = work->parents[cell]) {
        detours[cell] = 0;
    }
    for (int32_t place = 1; place < work->count; place++) {
        const asc_id cell = work->order[place];
        const int32_t region = maze->cells[cell].region + maze->cells[work->parents[cell]].region;
        maze->cells[cell].region = region;
        detours[cell] = detours[cell] == 0 ? 0 : detours[work->parents[cell]] + 1;
        if (region < maze->layout.lock_count && detours[cell] > detours[maze->locks[region].key]) {
            maze->locks[region].key = cell;
        }
    }
}

void asc_maze_add_locks(maze_work *work) {
    work->maze->layout.exit = farthest_dead_end(work);
    place_locks(work);
    place_keys(work);
}
