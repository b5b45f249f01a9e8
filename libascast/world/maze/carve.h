// Opens a maze's walls.
#ifndef ASC_WORLD_MAZE_CARVE_H
#define ASC_WORLD_MAZE_CARVE_H

#include "world/maze/grid.h"

// Chooses the start, lays the rooms and joins all into a tree, in which a room is one node.
void asc_maze_carve(maze_work *work);

// Opens walls within regions, so that no lock is bypassed. It needs the locks and a survey.
void asc_maze_add_loops(maze_work *work);

#endif
