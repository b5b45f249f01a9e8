#include "world/maze/grid.h"

asc_id asc_maze_beside(const asc_maze *maze, asc_id cell, int32_t side) {
    const int32_t x = maze->cells[cell].x + (side == ASC_MAZE_EAST) - (side == ASC_MAZE_WEST);
    const int32_t y = maze->cells[cell].y + (side == ASC_MAZE_NORTH) - (side == ASC_MAZE_SOUTH);
    const bool is_inside = x >= 0 && y >= 0 && x < maze->layout.width && y < maze->layout.depth;
    return is_inside ? y * maze->layout.width + x : ASC_NONE;
}

asc_id asc_maze_neighbour(const asc_maze *maze, asc_id cell, int32_t side) {
    const bool is_open = maze != NULL && cell >= 0 &&
                         cell < maze->layout.width * maze->layout.depth && side >= 0 &&
                         side < ASC_MAZE_SIDES && (maze->cells[cell].open >> side & 1U) != 0;
    return is_open ? asc_maze_beside(maze, cell, side) : ASC_NONE;
}

void asc_maze_open(asc_maze *maze, asc_id cell, int32_t side) {
    asc_maze_cell *here = &maze->cells[cell];
    asc_maze_cell *there = &maze->cells[asc_maze_beside(maze, cell, side)];
    here->open |= 1U << side;
    here->ways++;
    there->open |= 1U << (side + 2) % ASC_MAZE_SIDES;
    there->ways++;
}

void asc_maze_survey(maze_work *work) {
    asc_maze_cell *cells = work->maze->cells;
    const asc_id start = work->maze->layout.start;
    for (asc_id cell = 0; cell < work->count; cell++) {
        cells[cell].distance = cell == start ? 0 : ASC_NONE;
    }
    work->order[0] = start;
    work->parents[start] = ASC_NONE;
    for (int32_t done = 0, found = 1; done < found; done++) {
        const asc_id cell = work->order[done];
        for (int32_t side = 0; side < ASC_MAZE_SIDES; side++) {
            const asc_id next = asc_maze_neighbour(work->maze, cell, side);
            if (next != ASC_NONE && cells[next].distance == ASC_NONE) {
                cells[next].distance = cells[cell].distance + 1;
                work->parents[next] = cell;
                work->order[found++] = next;
            }
        }
    }
}
