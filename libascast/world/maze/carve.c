// A randomised depth-first search. The corner opposite the start is left out of it and joined on
// last, so that there is always a far dead end.
#include "world/maze/carve.h"

#include <ascast/random.h>

enum {
    TRIES_PER_ROOM = 12,
    // A wall between cells whose distances differ by less would mostly make a loop round one post.
    LEAST_SHORT_CUT = 3,
};

static asc_id far_corner(const maze_work *work) {
    return work->count - 1 - work->maze->layout.start;
}

static asc_id cell_in(const maze_work *work, asc_rect area, int32_t index) {
    return (area.y + index / area.width) * work->options.width + area.x + index % area.width;
}

static bool is_free(const maze_work *work, asc_rect area) {
    for (int32_t index = 0; index < area.width * area.height; index++) {
        const asc_id cell = cell_in(work, area, index);
        if (work->maze->cells[cell].room != ASC_NONE || cell == work->maze->layout.start ||
            cell == far_corner(work)) {
            return false;
        }
    }
    return true;
}

static int32_t draw_side(maze_work *work, int32_t grid_side) {
    const int32_t most = work->options.max_room_side;
    return 2 + asc_random_below(&work->random, (most < grid_side ? most : grid_side) - 1);
}

static void try_room(maze_work *work) {
    asc_maze *maze = work->maze;
    asc_rect area;
    area.width = draw_side(work, work->options.width);
    area.height = draw_side(work, work->options.depth);
    area.x = asc_random_below(&work->random, work->options.width - area.width + 1);
    area.y = asc_random_below(&work->random, work->options.depth - area.height + 1);
    if (!is_free(work, area)) {
        return;
    }
    for (int32_t index = 0; index < area.width * area.height; index++) {
        const asc_id cell = cell_in(work, area, index);
        maze->cells[cell].room = maze->layout.room_count;
        if (index % area.width > 0) {
            asc_maze_open(maze, cell, ASC_MAZE_WEST);
        }
        if (index >= area.width) {
            asc_maze_open(maze, cell, ASC_MAZE_SOUTH);
        }
    }
    maze->rooms[maze->layout.room_count++] = area;
}

static void swap_top(maze_work *work, int32_t height, int32_t among) {
    const int32_t other = height - 1 - asc_random_below(&work->random, among);
    const asc_id top = work->order[height - 1];
    work->order[height - 1] = work->order[other];
    work->order[other] = top;
}

// Puts a cell on the stack, or all of its room in a random order. Returns the stack's new height.
static int32_t visit(maze_work *work, asc_id cell, int32_t height) {
    const asc_maze_cell *entered = &work->maze->cells[cell];
    const asc_rect area = entered->room != ASC_NONE ? work->maze->rooms[entered->room]
                                                    : (asc_rect){entered->x, entered->y, 1, 1};
    for (int32_t index = 0; index < area.width * area.height; index++) {
        work->order[height++] = cell_in(work, area, index);
        work->spare[cell_in(work, area, index)] = true;
        swap_top(work, height, index + 1);
    }
    return height;
}

// A side with a cell beyond it whose `spare` is `is_visited`, or ASC_NONE.
static int32_t draw_way(maze_work *work, asc_id cell, bool is_visited) {
    int32_t sides[ASC_MAZE_SIDES];
    int32_t count = 0;
    for (int32_t side = 0; side < ASC_MAZE_SIDES; side++) {
        const asc_id next = asc_maze_beside(work->maze, cell, side);
        if (next != ASC_NONE && work->spare[next] == is_visited) {
            sides[count++] = side;
        }
    }
    return count > 0 ? sides[asc_random_below(&work->random, count)] : ASC_NONE;
}

static void search(maze_work *work) {
    asc_maze *maze = work->maze;
    const asc_id start = maze->layout.start;
    work->spare[start] = work->spare[far_corner(work)] = true;
    const int32_t first = draw_way(work, start, false);
    asc_maze_open(maze, start, first);
    for (int32_t height = visit(work, asc_maze_beside(maze, start, first), 0); height > 0;) {
        if (asc_random_below(&work->random, 100) < work->options.branch_percent) {
            swap_top(work, height, height);
        }
        const asc_id cell = work->order[height - 1];
        const int32_t side = draw_way(work, cell, false);
        if (side == ASC_NONE) {
            height--;
        } else {
            asc_maze_open(maze, cell, side);
            height = visit(work, asc_maze_beside(maze, cell, side), height);
        }
    }
    asc_maze_open(maze, far_corner(work), draw_way(work, far_corner(work), true));
}

void asc_maze_carve(maze_work *work) {
    asc_maze_layout *layout = &work->maze->layout;
    const int32_t corner = asc_random_below(&work->random, 4);
    layout->start = corner / 2 * (work->count - layout->width) + corner % 2 * (layout->width - 1);
    const int32_t wanted = work->options.room_count;
    for (int32_t tries = wanted * TRIES_PER_ROOM; tries > 0 && layout->room_count < wanted;
         tries--) {
        try_room(work);
    }
    search(work);
}

// The start, the exit and the keys' dead ends stay dead ends.
static bool is_kept(const asc_maze *maze, asc_id cell) {
    const asc_maze_cell *here = &maze->cells[cell];
    return cell == maze->layout.start || cell == maze->layout.exit ||
           (here->ways == 1 && here->region < maze->layout.lock_count &&
            maze->locks[here->region].key == cell);
}

static bool can_loop(const asc_maze *maze, asc_id cell, int32_t side) {
    const asc_id next = asc_maze_beside(maze, cell, side);
    if (next == ASC_NONE || asc_maze_neighbour(maze, cell, side) != ASC_NONE) {
        return false;
    }
    const int32_t saved = maze->cells[cell].distance - maze->cells[next].distance;
    return maze->cells[cell].region == maze->cells[next].region &&
           (saved >= LEAST_SHORT_CUT || saved <= -LEAST_SHORT_CUT) && !is_kept(maze, cell) &&
           !is_kept(maze, next);
}

// A tree has fewer inner walls than cells, so the candidates fit in `spare`.
void asc_maze_add_loops(maze_work *work) {
    int32_t *walls = work->spare;
    int32_t count = 0;
    for (int32_t wall = 0; wall < 2 * work->count; wall++) {
        if (can_loop(work->maze, wall / 2, wall % 2)) {
            walls[count++] = wall;
        }
    }
    for (int32_t opened = 0; opened < work->options.loop_count && count > 0; opened++) {
        const int32_t drawn = asc_random_below(&work->random, count);
        asc_maze_open(work->maze, walls[drawn] / 2, walls[drawn] % 2);
        walls[drawn] = walls[--count];
    }
}
