// A maze's cells, and the moves among them that each stage of making it needs.
#ifndef ASC_WORLD_MAZE_GRID_H
#define ASC_WORLD_MAZE_GRID_H

#include <ascast/maze.h>

struct asc_maze {
    asc_allocator allocator;
    asc_maze_layout layout;
    asc_maze_cell *cells;
    asc_rect *rooms;
    asc_maze_lock locks[ASC_MAZE_MAX_LOCKS];
};

// What is needed only while a maze is made. Each array has an entry for each cell.
typedef struct maze_work {
    asc_maze *maze;
    asc_maze_options options;
    uint64_t random;
    int32_t count;   // of cells
    asc_id *order;   // the search's stack; after a survey, the cells from near to far
    asc_id *parents; // after a survey, the cell one step nearer to the start
    int32_t *spare;
} maze_work;

// The cell on that side, wall or no wall; ASC_NONE off the grid.
asc_id asc_maze_beside(const asc_maze *maze, asc_id cell, int32_t side);

// Takes away the wall on that side, which must lead to a cell.
void asc_maze_open(asc_maze *maze, asc_id cell, int32_t side);

// Works out each cell's distance, and the order and the parents.
void asc_maze_survey(maze_work *work);

#endif
